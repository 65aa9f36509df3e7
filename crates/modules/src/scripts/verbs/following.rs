//! Characters who follow someone, and picking one who is in the room.

use bevy_ecs::prelude::*;
use rungstone_core::commands::args;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::runtime::random::Random;
use rungstone_core::state::player;

use crate::scripts::config::{self, PartKind, RoomPart};
use crate::scripts::flags::{Flag, WRITABLE_FLAG};
use crate::scripts::quit::remove_on_quit;
use crate::scripts::room::{self, Route, RouteError};
use crate::scripts::time::now;

/// How often a follower looks for a new route.
const REPLAN_TICKS: u64 = 10;
/// How many blocks from its target a follower stops.
const FOLLOW_DISTANCE: f64 = 2.0;
const IS_RANDOM: Arg<bool> = Arg::new("mode", |_, text| {
    args::choice(text, &[("priority", false), ("random", true)])
});

/// The characters in the player's room who are following someone.
#[derive(Component, Default)]
struct Followers(Vec<RoomPart>);

pub(super) fn register(app: &mut App) {
    let verbs = [
        verb(
            "FOLLOW:<character>|[target]",
            "Follows the player, a character, or none",
            follow,
        )
        .check(check_follow)
        .lasts(),
        verb(
            "CATCHTARGET:<characters...>|mode=|flag=",
            "Writes one that is in the room to caughtChar, by priority or random",
            catch_target,
        )
        .arg(IS_RANDOM)
        .arg(WRITABLE_FLAG)
        .words("mode", ["priority", "random"])
        .check(check_catch),
    ];
    app.on(on_tick)
        .on(remove_on_quit::<Followers>)
        .add_verbs(verbs);
}

fn check_follow(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    room::check_part(world, arguments, PartKind::Character, "character")?;
    for id in arguments.text("target").split(',') {
        if id != "none" {
            check_player_or_character(world, id)?;
        }
    }
    Ok(())
}

fn check_catch(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    for id in arguments.text("characters").split([',', '|']) {
        check_player_or_character(world, id)?;
    }
    Ok(())
}

/// An empty id passes, because a flag may fill it in later.
pub(super) fn check_player_or_character(world: &World, id: &str) -> Result<(), Fault> {
    if !id.is_empty() && !id.trim().eq_ignore_ascii_case("player") {
        config::find_parts(world, PartKind::Character, id, "")?;
    }
    Ok(())
}

fn follow(world: &mut World, cue: &Cue) -> Performed {
    let character = room::part_for_cue(world, cue, PartKind::Character, "character")?;
    let target = if cue.has("target") {
        cue.text("target").to_lowercase()
    } else {
        "player".to_owned()
    };
    let state = room::actor_state_mut(world, cue.player, &character)?;
    state.follows = if target == "none" { None } else { Some(target) };

    let Followers(mut followers) = cue.player.take(world).unwrap_or_default();
    followers.retain(|follower| follower.id != character.id);
    followers.push(character);
    cue.player.insert(world, Followers(followers));
    Ok(Flow::Next)
}

fn on_tick(world: &mut World, _: &TickEvent) {
    if !clock::tick(world).is_multiple_of(REPLAN_TICKS) {
        return;
    }
    for player in player::online_with(world, |followers: &Followers| !followers.0.is_empty()) {
        let Followers(mut followers) = player.take(world).unwrap_or_default();
        followers.retain(|follower| replan(world, player, follower).is_some());
        player.insert(world, Followers(followers));
    }
}

/// Gives a follower a new route to its target. Returns `None` if it no longer follows anyone.
fn replan(world: &mut World, player: Player, follower: &RoomPart) -> Option<()> {
    let now = now(world);
    let state = room::actor_state_mut(world, player, follower).ok()?;
    let target = state.follows.clone()?;
    let stance = state.stance(now);
    let from = stance.position;
    let to = room::stance_of(world, player, &target)?.position;

    let route = if from.distance(to) > FOLLOW_DISTANCE {
        match room::find_route(world, player, from, to) {
            Ok(route) => route,
            // It keeps its old route until the next try.
            Err(RouteError::Busy) => return Some(()),
            Err(RouteError::NoWay | RouteError::Unloaded) => Route::through(vec![from]),
        }
    } else {
        Route::through(vec![from])
    };

    let seconds = route.length() / follower.actor()?.walking_speed;
    let state = room::actor_state_mut(world, player, follower).ok()?;
    state.route = Some(route.timed(now, seconds, stance.yaw));
    Some(())
}

fn catch_target(world: &mut World, cue: &Cue) -> Performed {
    let present: Vec<_> = cue
        .text("characters")
        .split([',', '|'])
        .map(|id| id.trim().to_lowercase())
        .filter(|id| room::stance_of(world, cue.player, id).is_some())
        .collect();
    let is_random = cue.optional(&IS_RANDOM) == Some(true);
    let last_candidate = if is_random {
        present.len() as i64 - 1
    } else {
        0
    };
    let index = world.resource_mut::<Random>().between(0, last_candidate);
    let caught = present.get(index as usize).map_or("", String::as_str);

    let flag = match cue.optional(&WRITABLE_FLAG) {
        Some(flag) => flag,
        None => Flag::find(world, "caughtChar")?,
    };
    flag.set(world, cue.player, caught)?;
    Ok(Flow::Next)
}
