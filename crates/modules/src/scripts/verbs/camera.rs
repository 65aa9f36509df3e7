//! Where the player sees from, and whether they are seen.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::{DVec3, centre};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{
    Arguments, Cue, CutsceneEvent, CutsceneStage, Fault, Flow, Performed, verb,
};
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::events::{JoinEvent, ResetEvent, SneakEvent};
use rungstone_core::state::player;
use rungstone_core::state::presence::Presence;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;
use rungstone_core::view::props::{Prop, PropKind};

use super::following::check_player_or_character;
use crate::scripts::arguments::{
    self, DURATION, POSITION, SPEED, XYZ, has_position, travel_seconds,
};
use crate::scripts::config::PartKind;
use crate::scripts::easing::{EASING, EASINGS, IN_OUT_QUAD, Tween};
use crate::scripts::quit::remove_on_quit;
use crate::scripts::room::{self, LeaveRoomEvent, yaw_of};
use crate::scripts::time::now;

const GROUP: &str = "scripts.camera";
/// The player variable that keeps a player hidden outside a cutscene.
const HIDDEN_KEY: &str = "scripts.hidden";
const DEFAULT_PAN_SPEED: f64 = 8.0;
const EYE_HEIGHT: f64 = 1.62;
/// How many blocks the camera stays from a hotspot that it is sent to.
const VIEWING_DISTANCE: f64 = 3.0;
const LOOK_AT: Arg<DVec3> = POSITION.named("look");

/// A player has this while they see from somewhere other than their own eyes.
#[derive(Component)]
enum Camera {
    Pan {
        from: Viewpoint,
        to: Viewpoint,
        tween: Tween,
    },
    /// It looks through the eyes of the character with this id.
    Character(String),
}

#[derive(Clone, Copy)]
struct Viewpoint {
    position: DVec3,
    yaw: f32,
    pitch: f32,
}

pub(super) fn register(app: &mut App) {
    let verbs = [
        verb(
            "CAMERAPAN:[x]|[y]|[z]|at=|look=|speed=|dur=|easing=",
            "In a cutscene, moves the camera and waits for it",
            pan,
        )
        .args(XYZ)
        .args([SPEED, DURATION])
        .arg(LOOK_AT)
        .arg(EASING)
        .words("easing", EASINGS.map(|(name, _)| name))
        .check(check_pan),
        verb(
            "SWITCHCHAR:<character>",
            "Looks through a character's eyes, until player or a sneak",
            switch_character,
        )
        .check(|world, arguments| check_player_or_character(world, arguments.text("character"))),
        verb(
            "HIDEPLAYER",
            "Makes the player invisible; in a cutscene, until it ends",
            hide_player,
        )
        .changes(),
        verb("SHOWPLAYER", "Makes them visible", show_player).changes(),
    ];
    app.on(on_tick)
        .on(on_scene)
        .on(remove_on_quit::<Camera>)
        .on(|world, &JoinEvent(player)| restore_visibility(world, player))
        .on(|world, &ResetEvent(player)| restore_visibility(world, player))
        .on(|world, &SneakEvent(player)| leave_character(world, player))
        .on(|world, &LeaveRoomEvent(player)| leave_character(world, player))
        .add_verbs(verbs);
}

fn check_pan(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    if !arguments.has("at") && !has_position(arguments)? && !arguments.has("look") {
        return Err(notice("scripts.fault.part-of-place").into());
    }
    if arguments.text("at").eq_ignore_ascii_case("player") {
        return Ok(());
    }
    room::check_part(world, arguments, PartKind::Clickable, "at")
}

fn pan(world: &mut World, cue: &Cue) -> Performed {
    let own_eyes = match cue.player.presence(world) {
        Some(presence) if cue.is_in_scene => Viewpoint::eyes_of(presence),
        _ => return Err(notice("scripts.fault.no-scene")),
    };
    let from = current_viewpoint(world, cue.player).unwrap_or(own_eyes);

    let mut to = pan_destination(world, cue, from, own_eyes)?;
    if let Some(room) = room::current(world, cue.player) {
        let low = centre(room.area.low) - 0.5;
        let high = centre(room.area.high) + 0.5;
        to.position = to.position.clamp(low, high);
    }
    if let Some(target) = cue.optional(&LOOK_AT) {
        to = Viewpoint::looking_at(to.position, target);
    }

    let seconds = travel_seconds(cue, from.position.distance(to.position), DEFAULT_PAN_SPEED);
    let easing = cue.optional(&EASING).unwrap_or(IN_OUT_QUAD);
    let tween = Tween::once(now(world), seconds, easing);
    set_camera(world, cue.player, Some(Camera::Pan { from, to, tween }));
    Ok(Flow::Wait(Duration::from_secs_f64(seconds)))
}

/// Where the token's `at`, or else its position, sends the camera.
fn pan_destination(
    world: &World,
    cue: &Cue,
    from: Viewpoint,
    own_eyes: Viewpoint,
) -> Result<Viewpoint, Notice> {
    if !cue.has("at") {
        let position = arguments::position(world, cue, EYE_HEIGHT).unwrap_or(from.position);
        return Ok(Viewpoint { position, ..from });
    }
    let id = cue.text("at").to_lowercase();
    if id == "player" {
        return Ok(own_eyes);
    }
    let Some(stance) = room::stance_of(world, cue.player, &id) else {
        return Err(notice("scripts.fault.elsewhere").with("name", id));
    };
    let middle = stance.position + DVec3::Y;
    let position = middle + (from.position - middle).clamp_length_max(VIEWING_DISTANCE);
    Ok(Viewpoint::looking_at(position, middle))
}

fn switch_character(world: &mut World, cue: &Cue) -> Performed {
    let id = cue.text("character").to_lowercase();
    if room::stance_of(world, cue.player, &id).is_none() {
        return Err(notice("scripts.fault.elsewhere").with("name", id));
    }
    let camera = (id != "player").then_some(Camera::Character(id));
    set_camera(world, cue.player, camera);
    Ok(Flow::Next)
}

fn hide_player(world: &mut World, cue: &Cue) -> Performed {
    if !cue.is_in_scene {
        cue.player.set(world, HIDDEN_KEY, 1);
    }
    inventory::set_hidden(world, cue.player, true);
    Ok(Flow::Next)
}

fn show_player(world: &mut World, cue: &Cue) -> Performed {
    cue.player.remove(world, HIDDEN_KEY);
    inventory::set_hidden(world, cue.player, false);
    Ok(Flow::Next)
}

fn on_tick(world: &mut World, _: &TickEvent) {
    for player in player::online_with(world, |_: &Camera| true) {
        draw(world, player);
    }
}

fn on_scene(world: &mut World, &CutsceneEvent(player, scene): &CutsceneEvent) {
    if scene == CutsceneStage::Ended {
        set_camera(world, player, None);
        restore_visibility(world, player);
    }
}

fn restore_visibility(world: &mut World, player: Player) {
    let is_hidden = player.has(world, HIDDEN_KEY);
    inventory::set_hidden(world, player, is_hidden);
}

/// The id of the character through whose eyes the player looks.
pub(super) fn character_played(world: &World, player: Player) -> Option<String> {
    match world.get(player.entity())? {
        Camera::Character(id) => Some(id.clone()),
        Camera::Pan { .. } => None,
    }
}

fn leave_character(world: &mut World, player: Player) {
    if let Some(Camera::Character(_)) = world.get(player.entity()) {
        set_camera(world, player, None);
    }
}

/// The player is held still for as long as they have a camera.
fn set_camera(world: &mut World, player: Player, camera: Option<Camera>) {
    let had_camera = player.take::<Camera>(world).is_some();
    if had_camera != camera.is_some() {
        outbox::send_override(
            world,
            player,
            ClientOverride::Freeze("camera", camera.is_some()),
        );
    }
    if let Some(camera) = camera {
        player.insert(world, camera);
    }
    draw(world, player);
}

fn draw(world: &mut World, player: Player) {
    let prop = current_viewpoint(world, player).map(|view| {
        let body = PropKind::Camera { pitch: view.pitch };
        Prop::new(0, view.position, Some(view.yaw), body)
    });
    outbox::show_props(world, player, GROUP, prop.into_iter().collect());
}

fn current_viewpoint(world: &World, player: Player) -> Option<Viewpoint> {
    match world.get(player.entity())? {
        Camera::Pan { from, to, tween } => Some(from.lerp(*to, tween.progress(now(world)))),
        Camera::Character(id) => {
            let stance = room::stance_of(world, player, id)?;
            let character = Presence {
                position: stance.position,
                yaw: stance.yaw.unwrap_or(0.0),
                ..Presence::default()
            };
            // The camera is just ahead of the face, so that the head is not in the way.
            let mut view = Viewpoint::eyes_of(&character);
            view.position += character.gaze() * 0.5;
            Some(view)
        }
    }
}

impl Viewpoint {
    fn eyes_of(presence: &Presence) -> Self {
        Self {
            position: presence.eyes(),
            yaw: presence.yaw,
            pitch: presence.pitch,
        }
    }

    fn looking_at(position: DVec3, target: DVec3) -> Self {
        let direction = target - position;
        let pitch = (-direction.y).atan2(direction.x.hypot(direction.z));
        Self {
            position,
            yaw: yaw_of(direction),
            pitch: pitch.to_degrees() as f32,
        }
    }

    /// The yaw turns the short way round.
    fn lerp(self, to: Self, progress: f64) -> Self {
        let turn = (to.yaw - self.yaw + 180.0).rem_euclid(360.0) - 180.0;
        Self {
            position: self.position.lerp(to.position, progress),
            yaw: self.yaw + turn * progress as f32,
            pitch: (self.pitch + (to.pitch - self.pitch) * progress as f32).clamp(-90.0, 90.0),
        }
    }
}
