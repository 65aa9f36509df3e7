//! Shows a player their room.

use rungstone_core::goods::inventory::item;
use rungstone_core::model::minecraft::{
    DVec3, PropName, PropValue, Quat, RgbColor, Vec3, block_of,
};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::{ClientOverride, FakeBlock};
use rungstone_core::view::props::{Lighting, Pose, Prop, PropKind};

use super::acting::Acting;
use super::actor::Actor;
use super::visit::{self, Visit};
use super::{Frame, Look, Room, Switch, draw_atmosphere, effect};
use crate::scripts::knobs::Knobs;
use crate::scripts::now;

pub(super) const GROUP: &str = "scripts.room";
/// An actor has a body, and a box to click or a name.
pub(super) const PROPS_PER_ACTOR: u32 = 2;
/// The client glides from one frame to the next.
const FRAME_TICKS: u32 = 2;
const LINE_HEIGHT: f32 = 0.25;
const NAME_HEIGHT: f64 = 2.1;

pub(super) fn on_tick(world: &mut World, _: &TickEvent) {
    let tick = clock::tick(world);
    let is_frame = tick.is_multiple_of(FRAME_TICKS.into());
    for player in player::online_with(world, |it: &Visit| {
        it.is_stale || (it.is_lively && is_frame)
    }) {
        if world
            .get::<Visit>(player.entity())
            .is_some_and(|visit| visit.is_stale)
        {
            draw(world, player);
        } else {
            draw_actors(world, player);
        }
    }
    if tick.is_multiple_of(effect::EVERY_TICKS) {
        for player in player::online_with(world, |it: &Visit| !it.room.effects.is_empty()) {
            effect::play(world, player);
        }
    }
}

/// Text may hold flags, and an effect may have a condition.
pub(super) fn on_pulse(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let is_live = |room: &Room| !room.actors.is_empty() || !room.effects.is_empty();
    if visit::of(world, player).is_some_and(|room| is_live(&room)) {
        draw_actors(world, player);
        draw_atmosphere(world, player, None);
    }
}

/// Outside any room, this takes away what was drawn.
pub(super) fn draw(world: &mut World, player: Player) {
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.is_stale = false;
    }
    let illusions = visit::of(world, player).map(|room| illusions(world, player, &room));
    outbox::send_override(
        world,
        player,
        ClientOverride::FakeBlocks(illusions.unwrap_or_default()),
    );
    draw_actors(world, player);
    draw_atmosphere(world, player, None);
}

fn illusions(
    world: &World,
    player: Player,
    room: &Room,
) -> Vec<(rungstone_core::model::minecraft::BlockPos, FakeBlock)> {
    let with = |name, switch: Switch, id| {
        FakeBlock::With(
            name,
            PropValue::from_bool(switch.is_on(world, player, room, id)),
        )
    };
    let feet = player
        .presence(world)
        .map(|it| block_of(it.position))
        .unwrap_or_default();
    let mut all = Vec::new();
    for (id, walkable) in &room.walkables {
        if !Switch::WALKABLE.is_on(world, player, room, id) && !walkable.area.contains(feet) {
            all.extend(walkable.area.blocks().map(|at| (at, FakeBlock::Wall)));
        }
    }
    for (id, light) in &room.lights {
        all.extend(
            light
                .lamps
                .iter()
                .map(|&at| (at, with(PropName::Lit, Switch::LIGHT, id))),
        );
    }
    for (id, door) in &room.doors {
        all.extend(
            door.blocks
                .blocks()
                .map(|at| (at, with(PropName::Open, Switch::OPEN, id))),
        );
    }
    all
}

fn draw_actors(world: &mut World, player: Player) {
    let (now, mut all) = (now(world), Vec::new());
    if let Some(Visit { room, acting, .. }) = world.get(player.entity()) {
        for (index, ((id, actor), acting)) in (0..).zip(room.actors.iter().zip(acting.values())) {
            let fx = actor.fx.seen_by(world, player, &room.key("fx", id));
            if fx.get("opacity") != Some(0.0) && !Switch::TAKEN.is_on(world, player, room, id) {
                let body = body(world, player, actor, acting);
                all.extend(props(
                    index * PROPS_PER_ACTOR,
                    body,
                    actor,
                    acting,
                    &fx,
                    now,
                ));
            }
        }
    }
    if let Some(mut visit) = world.get_mut::<Visit>(player.entity()) {
        visit.is_lively = visit.acting.values().any(|acting| acting.is_moving(now));
    }
    outbox::show_props(world, player, GROUP, all);
}

fn body(world: &World, player: Player, actor: &Actor, acting: &Acting) -> PropKind {
    let frame = acting
        .playback
        .as_ref()
        .map(|playback| playback.frame(now(world)));
    match (&actor.look, frame) {
        (&Look::Being(kind), frame) => {
            let (posture, held) = match frame {
                Some(Frame::Pose(posture)) => (posture, None),
                Some(Frame::Item(item)) => (0, Some(item)),
                Some(Frame::Block(block)) => (0, Some(block.to_item_kind())),
                None => (0, None),
            };
            PropKind::Being {
                kind,
                posture,
                held,
            }
        }
        (_, Some(Frame::Item(kind))) => PropKind::Item(item::one(kind)),
        (_, Some(Frame::Block(kind))) => PropKind::Block(kind.to_state()),
        (&Look::Item(kind), _) => PropKind::Item(item::one(kind)),
        (Look::Block(kind), _) => PropKind::Block(kind.to_state()),
        (Look::Text(text), _) => PropKind::Text(text.render(world, Some(player), &Tokens::new())),
    }
}

fn props(
    id: u32,
    body: PropKind,
    actor: &Actor,
    acting: &Acting,
    fx: &Knobs,
    now: f64,
) -> Vec<Prop> {
    let (place, yaw) = acting.stance(now);
    if actor.is_character() {
        let name = PropKind::Text(actor.name.clone());
        let name = Prop::new(id + 1, place + DVec3::Y * NAME_HEIGHT, None, name);
        let name = Some(name).filter(|_| !actor.name.is_empty());
        return [Prop::new(id, place, yaw.or(Some(0.0)), body)]
            .into_iter()
            .chain(name)
            .collect();
    }
    let (key, is_text) = (acting.key(now), matches!(body, PropKind::Text(_)));
    let [scale, degrees, opacity] = key.channels.as_vec3().to_array();
    let opacity = opacity.clamp(0.0, 1.0) * fx.get("opacity").unwrap_or(1.0) as f32;
    let scale = if opacity > 0.0 { scale.max(0.0) } else { 0.0 };
    let (size, height) = (
        actor.size * scale,
        actor.size * if is_text { LINE_HEIGHT } else { 1.0 },
    );
    let turn = Quat::from_rotation_y(-yaw.unwrap_or(0.0).to_radians())
        * Quat::from_axis_angle(actor.axis, degrees.to_radians());
    let middle = Vec3::Y * height / 2.0
        * if acting.scales_from_bottom {
            scale
        } else {
            1.0
        };
    let origin = match body {
        PropKind::Block(_) => Vec3::splat(-size / 2.0),
        PropKind::Text(_) => Vec3::Y * -height * scale / 2.0,
        _ => Vec3::ZERO,
    };
    // An offset glides where a position jumps, but that of text which turns to its viewer turns
    // too.
    let (moved, turns) = (place + key.shift, is_text && yaw.is_none());
    let position = if turns { moved } else { actor.at };
    let offset = (moved - position).as_vec3() + middle + turn * origin;
    let prop = Prop {
        pose: Pose {
            scale: Vec3::splat(size),
            turn,
            offset,
            glide: FRAME_TICKS,
        },
        lighting: Lighting {
            transparency: if is_text { 1.0 - opacity } else { 0.0 },
            ..finish(actor, fx)
        },
        ..Prop::new(id, position, (!turns).then_some(0.0), body)
    };
    let button = PropKind::Button {
        width: actor.size,
        height,
    };
    vec![prop, Prop::new(id + 1, place, Some(0.0), button)]
}

fn finish(actor: &Actor, fx: &Knobs) -> Lighting {
    let glows = fx
        .get("glowsize")
        .map_or(fx.get("glowcolor").is_some(), |size| size > 0.0);
    let radius = fx
        .get("shlen")
        .map_or(actor.size / 2.0, |length| length as f32);
    let shadow = (radius, fx.get("shalpha").unwrap_or(1.0) as f32);
    Lighting {
        glow: glows.then(|| {
            fx.colour("glowcolor")
                .unwrap_or(RgbColor::new(255, 255, 255))
        }),
        shadow: if fx.get("shadow") == Some(1.0) {
            shadow
        } else {
            (0.0, 0.0)
        },
        brightness: fx.get("brightness").map(|level| level as u8),
        transparency: 0.0,
    }
}
