//! Where the player sees from, and whether they are seen.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::{DVec3, centre};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{
    Arguments, Cue, Fault, Flow, Performed, Scene, SceneEvent, verb,
};
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::events::{JoinEvent, ResetEvent, SneakEvent};
use rungstone_core::state::player;
use rungstone_core::state::presence::Presence;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;
use rungstone_core::view::props::{Prop, PropKind};

use super::walking::check_cast;
use crate::scripts::arguments::{self, DUR, PLACE, SPEED, XYZ, aim, has_position, travel_time};
use crate::scripts::easing::{self, EASING, SMOOTH, Sweep};
use crate::scripts::room::{self, LeaveEvent, Part};
use crate::scripts::{forget, now};

const GROUP: &str = "scripts.camera";
const HIDDEN: &str = "scripts.hidden";
const USUAL_SPEED: f64 = 8.0;
/// How far the camera stays from a hotspot that it is sent to.
const STANDOFF: f64 = 3.0;
const LOOK_AT: Arg<DVec3> = PLACE.named("look");

#[derive(Component)]
enum Camera {
    Pan {
        from: View,
        to: View,
        sweep: Sweep,
    },
    /// Through the eyes of this character.
    Eyes(String),
}

#[derive(Clone, Copy)]
struct View {
    position: DVec3,
    yaw: f32,
    pitch: f32,
}

pub(super) fn add(app: &mut App) {
    app.on(on_tick)
        .on(on_scene)
        .on(forget::<Camera>)
        .on(|world, &JoinEvent(player)| restore_visibility(world, player))
        .on(|world, &ResetEvent(player)| restore_visibility(world, player))
        .on(|world, &SneakEvent(player)| leave_eyes(world, player))
        .on(|world, &LeaveEvent(player)| leave_eyes(world, player))
        .add_verbs([
            verb(
                "CAMERAPAN:[x]|[y]|[z]|at=|look=|speed=|dur=|easing=",
                "In a cutscene, moves the camera and waits for it",
                pan,
            )
            .args(XYZ)
            .args([SPEED, DUR])
            .arg(LOOK_AT)
            .arg(EASING)
            .words("easing", easing::ALL.map(|(name, _)| name))
            .check(check_pan),
            verb(
                "SWITCHCHAR:<character>",
                "Looks through a character's eyes, until player or a sneak",
                switch,
            )
            .check(|world, it| check_cast(world, [it.text("character")])),
            verb(
                "HIDEPLAYER",
                "Makes the player invisible; in a cutscene, until it ends",
                |world, cue| hide(world, cue, true),
            )
            .changes(),
            verb("SHOWPLAYER", "Makes them visible", |world, cue| {
                hide(world, cue, false)
            })
            .changes(),
        ]);
}

fn check_pan(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    if !arguments.has("at") && !has_position(arguments)? && !arguments.has("look") {
        return Err(notice("scripts.fault.part-of-place").into());
    }
    let is_player = arguments.text("at").eq_ignore_ascii_case("player");
    if is_player {
        Ok(())
    } else {
        Part::Clickable.check(world, arguments, "at")
    }
}

impl View {
    fn of(presence: &Presence) -> Self {
        Self {
            position: presence.eyes(),
            yaw: presence.yaw,
            pitch: presence.pitch,
        }
    }

    fn looking(position: DVec3, at: DVec3) -> Self {
        let (yaw, pitch) = aim(at - position);
        Self {
            position,
            yaw,
            pitch,
        }
    }

    /// It turns the short way round.
    fn towards(self, to: Self, share: f64) -> Self {
        let turn = (to.yaw - self.yaw + 180.0).rem_euclid(360.0) - 180.0;
        Self {
            position: self.position.lerp(to.position, share),
            yaw: self.yaw + turn * share as f32,
            pitch: (self.pitch + (to.pitch - self.pitch) * share as f32).clamp(-90.0, 90.0),
        }
    }
}

fn view(world: &World, player: Player) -> Option<View> {
    match world.get(player.entity())? {
        Camera::Pan { from, to, sweep } => Some(from.towards(*to, sweep.share(now(world)))),
        Camera::Eyes(id) => {
            let (position, yaw) = room::whereabouts(world, player, id)?;
            let body = Presence {
                position,
                yaw,
                ..Presence::default()
            };
            // Just ahead of the face, so that the head is not in the way.
            Some(View {
                position: body.eyes() + body.gaze() * 0.5,
                ..View::of(&body)
            })
        }
    }
}

fn pan(world: &mut World, cue: &Cue) -> Performed {
    let own = cue
        .player
        .presence(world)
        .filter(|_| cue.is_in_scene)
        .map(View::of);
    let own = own.ok_or_else(|| notice("scripts.fault.no-scene"))?;
    let from = view(world, cue.player).unwrap_or(own);
    let mut to = match cue.text("at").to_lowercase().as_str() {
        _ if !cue.has("at") => View {
            position: arguments::position(cue).unwrap_or(from.position),
            ..from
        },
        "player" => own,
        id => {
            let found = room::whereabouts(world, cue.player, id);
            let (feet, _) =
                found.ok_or_else(|| notice("scripts.fault.elsewhere").with("name", id))?;
            let middle = feet + DVec3::Y;
            View::looking(
                middle + (from.position - middle).clamp_length_max(STANDOFF),
                middle,
            )
        }
    };
    if let Some(room) = room::of(world, cue.player) {
        to.position = to
            .position
            .clamp(centre(room.area.low) - 0.5, centre(room.area.high) + 0.5);
    }
    let to = cue
        .optional(&LOOK_AT)
        .map_or(to, |at| View::looking(to.position, at));
    let seconds = travel_time(cue, from.position.distance(to.position), USUAL_SPEED);
    let sweep = Sweep::once(now(world), seconds, cue.optional(&EASING).unwrap_or(SMOOTH));
    set(world, cue.player, Some(Camera::Pan { from, to, sweep }));
    Ok(Flow::Wait(Duration::from_secs_f64(seconds)))
}

fn switch(world: &mut World, cue: &Cue) -> Performed {
    let id = cue.text("character").to_lowercase();
    if room::whereabouts(world, cue.player, &id).is_none() {
        return Err(notice("scripts.fault.elsewhere").with("name", id));
    }
    set(
        world,
        cue.player,
        (id != "player").then_some(Camera::Eyes(id)),
    );
    Ok(Flow::Next)
}

fn set(world: &mut World, player: Player, camera: Option<Camera>) {
    if player.take::<Camera>(world).is_some() != camera.is_some() {
        outbox::send_override(
            world,
            player,
            ClientOverride::Freeze("camera", camera.is_some()),
        );
    }
    camera
        .into_iter()
        .for_each(|camera| player.insert(world, camera));
    draw(world, player);
}

fn leave_eyes(world: &mut World, player: Player) {
    if let Some(Camera::Eyes(_)) = world.get(player.entity()) {
        set(world, player, None);
    }
}

fn draw(world: &mut World, player: Player) {
    let prop = |View {
                    position,
                    yaw,
                    pitch,
                }| Prop::new(0, position, Some(yaw), PropKind::Camera { pitch });
    let camera = view(world, player).map(prop);
    outbox::show_props(world, player, GROUP, camera.into_iter().collect());
}

fn on_tick(world: &mut World, _: &TickEvent) {
    player::online_with(world, |_: &Camera| true)
        .into_iter()
        .for_each(|player| draw(world, player));
}

fn on_scene(world: &mut World, &SceneEvent(player, scene): &SceneEvent) {
    if scene == Scene::Ended {
        set(world, player, None);
        restore_visibility(world, player);
    }
}

fn hide(world: &mut World, cue: &Cue, is_hidden: bool) -> Performed {
    if !is_hidden {
        cue.player.remove(world, HIDDEN);
    } else if !cue.is_in_scene {
        cue.player.set(world, HIDDEN, 1);
    }
    inventory::set_hidden(world, cue.player, is_hidden);
    Ok(Flow::Next)
}

fn restore_visibility(world: &mut World, player: Player) {
    inventory::set_hidden(world, player, player.has(world, HIDDEN));
}
