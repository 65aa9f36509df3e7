//! Walking the player and the characters to a place.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_core::commands::args::SWITCH;
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{
    Cue, CutsceneEvent, CutsceneStage, Flow, LONGEST_WAIT, Performed, verb,
};
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::events::{SneakEvent, TeleportEvent};
use rungstone_core::state::{self, player};
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;

use crate::scripts::arguments::{
    self, DURATION, FACING, FACINGS, SPEED, XYZ, has_position, travel_seconds,
};
use crate::scripts::config::PartKind;
use crate::scripts::quit::remove_on_quit;
use crate::scripts::room::{self, Route, RouteError};
use crate::scripts::time::now;

const PLAYER_SPEED: f64 = 4.3;
/// The chain waits for the walk, and the player cannot move meanwhile.
const BLOCK: Arg<bool> = SWITCH.named("block");

/// The server is moving the player along a route.
#[derive(Component)]
struct ScriptedWalk {
    route: Route,
    /// Whether a sneak ends it.
    can_be_cancelled: bool,
}

/// The player cannot move, because of a walk with `block`.
#[derive(Component)]
struct HeldStill {
    until: f64,
}

pub(super) fn register(app: &mut App) {
    let verbs = [
        verb(
            "WALKTO:<x>|<y>|[z]|facing=|speed=|dur=|block",
            "Walks the player; block waits for them",
            walk_player,
        )
        .check(|_, arguments| Ok(has_position(arguments).map(drop)?))
        .lasts(),
        verb(
            "NPCWALKTO:<character>|<x>|<y>|[z]|facing=|speed=|dur=|block",
            "Walks a character, who stays there",
            walk_character,
        )
        .check(|world, arguments| {
            has_position(arguments)?;
            room::check_part(world, arguments, PartKind::Character, "character")
        })
        .changes(),
    ];
    let verbs = verbs.map(|verb| {
        verb.args(XYZ)
            .args([SPEED, DURATION])
            .arg(FACING)
            .arg(BLOCK)
            .words("facing", FACINGS.map(|(name, _)| name))
    });
    app.on(on_tick)
        .on(on_sneak)
        .on(on_teleport)
        .on(on_scene)
        .on(remove_on_quit::<ScriptedWalk>)
        .on(remove_on_quit::<HeldStill>)
        .add_verbs(verbs);
}

fn walk_player(world: &mut World, cue: &Cue) -> Performed {
    let Some(from) = cue.player.presence(world).map(|presence| presence.position) else {
        return Ok(Flow::Next);
    };
    let Some(route) = plan_route(world, cue, from, PLAYER_SPEED)? else {
        return Ok(Flow::Later);
    };

    let flow = hold_if_blocking(world, cue, route.tween.seconds);
    let walk = ScriptedWalk {
        route,
        can_be_cancelled: matches!(flow, Flow::Next),
    };
    cue.player.insert(world, walk);
    advance_walk(world, cue.player);
    Ok(flow)
}

fn walk_character(world: &mut World, cue: &Cue) -> Performed {
    let character = room::part_for_cue(world, cue, PartKind::Character, "character")?;
    let now = now(world);
    let Ok(state) = room::actor_state_mut(world, cue.player, &character) else {
        // The player is in another room, so the character is simply there when they come back.
        let to = arguments::position(world, cue, 0.0)?;
        let yaw = cue.optional(&FACING).unwrap_or(0.0);
        room::store_position(world, cue.player, &character, to, yaw);
        return Ok(Flow::Next);
    };

    let start = state.stance(now);
    let speed = character
        .actor()
        .map_or(PLAYER_SPEED, |actor| actor.walking_speed);
    let Some(route) = plan_route(world, cue, start.position, speed)? else {
        return Ok(Flow::Later);
    };
    let end = route.stance(f64::INFINITY);
    let yaw = end.yaw.or(start.yaw).unwrap_or(0.0);
    room::store_position(world, cue.player, &character, end.position, yaw);

    let flow = hold_if_blocking(world, cue, route.tween.seconds);
    let state = room::actor_state_mut(world, cue.player, &character)?;
    state.route = Some(route);
    state.follows = None;
    Ok(flow)
}

/// `None` means that the search must wait for the next tick. In a skipped cutscene the walk takes
/// no time, and does not wait for a search.
fn plan_route(
    world: &mut World,
    cue: &Cue,
    from: DVec3,
    default_speed: f64,
) -> Result<Option<Route>, Notice> {
    let to = arguments::position(world, cue, 0.0)?;
    let route = match room::find_route(world, cue.player, from, to) {
        Ok(route) => route,
        Err(RouteError::Busy | RouteError::Unloaded) if cue.is_skipping => Route::through(vec![to]),
        Err(RouteError::Busy) => return Ok(None),
        Err(RouteError::NoWay | RouteError::Unloaded) => {
            return Err(notice("scripts.fault.no-way"));
        }
    };
    let seconds = if cue.is_skipping {
        0.0
    } else {
        travel_seconds(cue, route.length(), default_speed).min(LONGEST_WAIT.as_secs_f64())
    };
    let route = route.timed(now(world), seconds, cue.optional(&FACING));
    Ok(Some(route))
}

/// If the token says `block`, holds both the player and their chain for `seconds`.
fn hold_if_blocking(world: &mut World, cue: &Cue, seconds: f64) -> Flow {
    if cue.optional(&BLOCK) != Some(true) || cue.is_skipping {
        return Flow::Next;
    }
    let until = now(world) + seconds;
    cue.player.insert(world, HeldStill { until });
    outbox::send_override(world, cue.player, ClientOverride::Freeze("walk", true));
    Flow::Arrive(Duration::from_secs_f64(seconds))
}

fn on_tick(world: &mut World, _: &TickEvent) {
    let now = now(world);
    for player in player::online_with(world, |_: &ScriptedWalk| true) {
        advance_walk(world, player);
    }
    for player in player::online_with(world, |held: &HeldStill| held.until <= now) {
        release(world, player);
    }
}

fn on_sneak(world: &mut World, &SneakEvent(player): &SneakEvent) {
    let walk = world.get::<ScriptedWalk>(player.entity());
    if walk.is_some_and(|walk| walk.can_be_cancelled) {
        player.take::<ScriptedWalk>(world);
    }
}

fn on_teleport(world: &mut World, event: &TeleportEvent) {
    event.player.take::<ScriptedWalk>(world);
}

/// A player who is on their way when a cutscene is skipped arrives at once.
fn on_scene(world: &mut World, &CutsceneEvent(player, scene): &CutsceneEvent) {
    if scene != CutsceneStage::Skipped {
        return;
    }
    if let Some(mut walk) = world.get_mut::<ScriptedWalk>(player.entity()) {
        walk.route.tween.seconds = 0.0;
    }
    advance_walk(world, player);
    release(world, player);
}

/// A teleport ends a walk, so the walk is taken off the player during its own teleport.
fn advance_walk(world: &mut World, player: Player) {
    let Some(walk) = player.take::<ScriptedWalk>(world) else {
        return;
    };
    let stance = walk.route.stance(now(world));
    let look = stance.yaw.map(|yaw| (yaw, 0.0));
    state::teleport(world, player, stance.position, look);
    if !walk.route.is_over(now(world)) {
        player.insert(world, walk);
    }
}

fn release(world: &mut World, player: Player) {
    if player.take::<HeldStill>(world).is_some() {
        outbox::send_override(world, player, ClientOverride::Freeze("walk", false));
    }
}
