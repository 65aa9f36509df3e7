//! Shows a player the props and the characters of their room.

use rungstone_core::goods::inventory::item;
use rungstone_core::model::minecraft::{DVec3, EntityKind, ItemKind, Quat, RgbColor, Vec3};
use rungstone_core::prelude::*;
use rungstone_core::view::outbox;
use rungstone_core::view::props::{Lighting, Pose, Prop, PropEvent, PropKind};

use super::actor_state::ActorState;
use super::route::Stance;
use super::visit::{self, Visit};
use crate::scripts::config::{Actor, Appearance, Frame, RoomPart, Switch};
use crate::scripts::params::EffectParams;
use crate::scripts::time::now;

const GROUP: &str = "scripts.room";
/// An actor has a body, and either a hitbox or a name tag.
const PROPS_PER_ACTOR: u32 = 2;
/// How often moving actors are drawn. The client glides from one frame to the next.
pub(super) const FRAME_TICKS: u32 = 2;
const TEXT_LINE_HEIGHT: f32 = 0.25;
const NAME_TAG_HEIGHT: f64 = 2.1;
const WHITE: RgbColor = RgbColor::new(255, 255, 255);

/// The actor that a click was on, if it was on one.
pub(crate) fn clicked_actor(world: &World, click: &PropEvent) -> Option<RoomPart> {
    if click.group != GROUP {
        return None;
    }
    let room = visit::current(world, click.player)?;
    let index = click.id / PROPS_PER_ACTOR;
    let (id, _) = room.actors.get_index(index as usize)?;
    Some(RoomPart::new(&room, id))
}

pub(super) fn draw_actors(world: &mut World, player: Player) {
    let now = now(world);
    let props = match world.get::<Visit>(player.entity()) {
        Some(visit) => visible_props(world, player, visit, now),
        None => Vec::new(),
    };
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.is_animating = visit.actors.values().any(|state| state.is_moving(now));
    }
    outbox::show_props(world, player, GROUP, props);
}

fn visible_props(world: &World, player: Player, visit: &Visit, now: f64) -> Vec<Prop> {
    let room = &visit.room;
    let mut props = Vec::new();
    for (index, (id, actor)) in room.actors.iter().enumerate() {
        let fx = actor
            .fx
            .with_overrides(world, player, &room.storage_key("fx", id));
        if fx.get("opacity") == Some(0.0) || Switch::Taken.is_on(world, player, room, id) {
            continue;
        }

        let state = &visit.actors[index];
        let first_id = index as u32 * PROPS_PER_ACTOR;
        let frame = state.playback.as_ref().map(|playback| playback.frame(now));
        let mut body = body(world, player, actor, frame);
        if let PropKind::Mob {
            held: held @ None, ..
        } = &mut body
        {
            let carried = player.under(world, &RoomPart::new(room, id).carried_key(""));
            *held = carried.first().and_then(|item| ItemKind::from_str(item));
        }
        if actor.is_character() {
            add_character(&mut props, first_id, body, actor, state.stance(now));
        } else {
            props.extend(display_and_hitbox(first_id, body, actor, state, &fx, now));
        }
    }
    props
}

/// A clip's frame replaces a prop, but a character only holds it or takes its pose.
fn body(world: &World, player: Player, actor: &Actor, frame: Option<Frame>) -> PropKind {
    match (&actor.appearance, frame) {
        (Appearance::Entity(kind), frame) => character_body(*kind, frame),
        (_, Some(Frame::Item(kind))) => PropKind::Item(item::one(kind)),
        (_, Some(Frame::Block(kind))) => PropKind::Block(kind.to_state()),
        (Appearance::Item(kind), _) => PropKind::Item(item::one(*kind)),
        (Appearance::Block(kind), _) => PropKind::Block(kind.to_state()),
        (Appearance::Text(text), _) => {
            PropKind::Text(text.render(world, Some(player), &Tokens::new()))
        }
    }
}

fn character_body(kind: EntityKind, frame: Option<Frame>) -> PropKind {
    let posture = match frame {
        Some(Frame::Pose(posture)) => posture,
        _ => 0,
    };
    PropKind::Mob {
        kind,
        posture,
        held: frame.and_then(Frame::item),
    }
}

fn add_character(props: &mut Vec<Prop>, id: u32, body: PropKind, actor: &Actor, stance: Stance) {
    let yaw = stance.yaw.unwrap_or(0.0);
    props.push(Prop::new(id, stance.position, Some(yaw), body));

    if !actor.name.is_empty() {
        let over_head = stance.position + DVec3::Y * NAME_TAG_HEIGHT;
        let name_tag = PropKind::Text(actor.name.clone());
        props.push(Prop::new(id + 1, over_head, None, name_tag));
    }
}

fn display_and_hitbox(
    id: u32,
    body: PropKind,
    actor: &Actor,
    state: &ActorState,
    fx: &EffectParams,
    now: f64,
) -> [Prop; 2] {
    let stance = state.stance(now);
    let keyframe = state.keyframe(now);
    let is_text = matches!(body, PropKind::Text(_));

    // Only text can be seen through, so anything else vanishes by shrinking to nothing.
    let [scale, degrees, opacity] = keyframe.channels.as_vec3().to_array();
    let opacity = opacity.clamp(0.0, 1.0) * fx.get("opacity").unwrap_or(1.0) as f32;
    let scale = if opacity > 0.0 { scale.max(0.0) } else { 0.0 };
    let transparency = if is_text { 1.0 - opacity } else { 0.0 };

    let size = actor.size * scale;
    let height = actor.size * if is_text { TEXT_LINE_HEIGHT } else { 1.0 };
    let facing = Quat::from_rotation_y(-stance.yaw.unwrap_or(0.0).to_radians());
    let turn = facing * Quat::from_axis_angle(actor.rotation_axis, degrees.to_radians());

    let mut middle = Vec3::Y * height / 2.0;
    if state.scales_from_bottom {
        middle *= scale;
    }
    // A block is drawn from its corner, text from its lower edge, and an item from its middle.
    let origin = match body {
        PropKind::Block(_) => Vec3::splat(-size / 2.0),
        PropKind::Text(_) => Vec3::Y * -height * scale / 2.0,
        _ => Vec3::ZERO,
    };

    // The client glides to a new offset but jumps to a new position, so a prop moves by its offset.
    // Text that turns to its viewer cannot, because its offset would turn with it.
    let faces_viewer = is_text && stance.yaw.is_none();
    let drawn_at = stance.position + keyframe.offset;
    let anchor = if faces_viewer {
        drawn_at
    } else {
        actor.position
    };
    let yaw = if faces_viewer { None } else { Some(0.0) };

    let display = Prop {
        pose: Pose {
            scale: Vec3::splat(size),
            turn,
            offset: (drawn_at - anchor).as_vec3() + middle + turn * origin,
            glide: FRAME_TICKS,
        },
        lighting: lighting(actor, fx, transparency),
        ..Prop::new(id, anchor, yaw, body)
    };
    let hitbox = PropKind::Button {
        width: actor.size,
        height,
    };
    [
        display,
        Prop::new(id + 1, stance.position, Some(0.0), hitbox),
    ]
}

fn lighting(actor: &Actor, fx: &EffectParams, transparency: f32) -> Lighting {
    let glows = match fx.get("glowsize") {
        Some(size) => size > 0.0,
        None => fx.get("glowcolor").is_some(),
    };
    let shadow = if fx.get("shadow") == Some(1.0) {
        let radius = fx
            .get("shlen")
            .map_or(actor.size / 2.0, |length| length as f32);
        let strength = fx.get("shalpha").unwrap_or(1.0) as f32;
        (radius, strength)
    } else {
        (0.0, 0.0)
    };
    Lighting {
        glow: glows.then(|| fx.colour("glowcolor").unwrap_or(WHITE)),
        shadow,
        brightness: fx.get("brightness").map(|level| level as u8),
        transparency,
    }
}
