//! Walking the player and the characters.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{self, Cue, Fault, Flow, LONGEST_WAIT, Performed, verb};
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::runtime::random::Random;
use rungstone_core::state::events::{SneakEvent, TeleportEvent};
use rungstone_core::state::{self, player};
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;

use crate::scripts::arguments::{self, DUR, FACING, FACINGS, SPEED, XYZ, travel_time};
use crate::scripts::flags::WRITTEN_FLAG;
use crate::scripts::room::{self, Lost, Part, Route, Spot};
use crate::scripts::{forget, now};

const PLAYER_SPEED: f64 = 4.3;
/// A follower looks again this often, and stops this near.
const FOLLOW_TICKS: u64 = 10;
const FOLLOW_GAP: f64 = 2.0;
const BLOCK: Arg<bool> = SWITCH.named("block");
const IS_RANDOM: Arg<bool> = Arg::new("mode", |_, text| {
    args::choice(text, &[("priority", false), ("random", true)])
});

/// The player is being walked.
#[derive(Component)]
struct Walk {
    route: Route,
    can_be_left: bool,
}

/// The player is held until then, for a walk with `block`.
#[derive(Component)]
struct Blocked(f64);

/// Each follower in the player's room.
#[derive(Component, Default)]
struct Followers(Vec<Spot>);

pub(super) fn add(app: &mut App) {
    let walks = [
        verb(
            "WALKTO:<x>|<y>|<z>|facing=|speed=|dur=|block",
            "Walks the player; block waits for them",
            walk,
        )
        .lasts(),
        verb(
            "NPCWALKTO:<character>|<x>|<y>|<z>|facing=|speed=|dur=|block",
            "Walks a character, who stays there",
            walk_character,
        )
        .check(|world, it| Part::Character.check(world, it, "character"))
        .changes(),
    ];
    let facings = FACINGS.map(|(name, _)| name);
    app.on(on_tick)
        .on(on_sneak)
        .on(|world, &TeleportEvent { player, .. }| _ = player.take::<Walk>(world))
        .on(on_scene)
        .on(forget::<Walk>)
        .on(forget::<Blocked>)
        .on(forget::<Followers>);
    app.add_verbs(walks.map(|it| {
        it.args(XYZ)
            .args([SPEED, DUR])
            .arg(FACING)
            .arg(BLOCK)
            .words("facing", facings)
    }));
    app.add_verbs([
        verb(
            "FOLLOW:<character>|[target]",
            "Follows the player, a character, or none",
            follow,
        )
        .check(|world, it| {
            Part::Character.check(world, it, "character")?;
            check_cast(
                world,
                it.text("target")
                    .split_terminator(',')
                    .filter(|it| *it != "none"),
            )
        })
        .lasts(),
        verb(
            "CATCHTARGET:<characters...>|mode=|flag=",
            "Writes one that is in the room to caughtChar, by priority or random",
            catch,
        )
        .arg(IS_RANDOM)
        .arg(WRITTEN_FLAG)
        .words("mode", ["priority", "random"])
        .check(|world, it| check_cast(world, it.text("characters").split_terminator([',', '|'])))
        .changes(),
    ]);
}

/// Each is `player` or a character.
pub(super) fn check_cast<'a>(
    world: &World,
    ids: impl IntoIterator<Item = &'a str>,
) -> Result<(), Fault> {
    let mut others = ids
        .into_iter()
        .filter(|id| !id.is_empty() && !id.trim().eq_ignore_ascii_case("player"));
    Ok(others.try_for_each(|id| Part::Character.candidates(world, id, "").map(drop))?)
}

/// `None` must wait for the next tick. Skipping, it is over at once, even if it cannot be looked
/// for.
fn plan(
    world: &mut World,
    cue: &Cue,
    from: DVec3,
    usual_speed: f64,
) -> Result<Option<Route>, Notice> {
    let to = arguments::position(cue)?;
    let route = match Route::find(world, cue.player, from, to) {
        Ok(route) => route,
        Err(Lost::Busy | Lost::Unloaded) if cue.is_skipping => Route::through(vec![to]),
        Err(Lost::Busy) => return Ok(None),
        Err(_) => return Err(notice("scripts.fault.no-way")),
    };
    let seconds = travel_time(cue, route.length(), usual_speed).min(LONGEST_WAIT.as_secs_f64());
    let seconds = if cue.is_skipping { 0.0 } else { seconds };
    Ok(Some(route.timed(
        now(world),
        seconds,
        cue.optional(&FACING),
    )))
}

fn set_off(world: &mut World, cue: &Cue, seconds: f64) -> Flow {
    if cue.optional(&BLOCK) != Some(true) || cue.is_skipping {
        return Flow::Next;
    }
    cue.player.insert(world, Blocked(now(world) + seconds));
    outbox::send_override(world, cue.player, ClientOverride::Freeze("walk", true));
    Flow::Arrive(Duration::from_secs_f64(seconds))
}

fn walk(world: &mut World, cue: &Cue) -> Performed {
    let Some(from) = cue.player.presence(world).map(|it| it.position) else {
        return Ok(Flow::Next);
    };
    let Some(route) = plan(world, cue, from, PLAYER_SPEED)? else {
        return Ok(Flow::Later);
    };
    let flow = set_off(world, cue, route.sweep.seconds);
    cue.player.insert(
        world,
        Walk {
            route,
            can_be_left: matches!(flow, Flow::Next),
        },
    );
    carry(world, cue.player);
    Ok(flow)
}

fn walk_character(world: &mut World, cue: &Cue) -> Performed {
    let (spot, now) = (Part::Character.of(world, cue, "character")?, now(world));
    let Ok((from, yaw)) = room::acting(world, cue.player, &spot).map(|it| it.stance(now)) else {
        let (to, yaw) = (
            arguments::position(cue)?,
            cue.optional(&FACING).unwrap_or(0.0),
        );
        spot.store_place(world, cue.player, to, yaw);
        return Ok(Flow::Next);
    };
    let speed = spot.actor().map_or(PLAYER_SPEED, |actor| actor.speed);
    let Some(route) = plan(world, cue, from, speed)? else {
        return Ok(Flow::Later);
    };
    let (end, facing) = route.at(f64::INFINITY);
    spot.store_place(world, cue.player, end, facing.or(yaw).unwrap_or(0.0));
    let flow = set_off(world, cue, route.sweep.seconds);
    let acting = room::acting(world, cue.player, &spot)?;
    (acting.route, acting.follows) = (Some(route), None);
    Ok(flow)
}

/// Moves the player on along their walk. Any other teleport ends it.
fn carry(world: &mut World, player: Player) {
    let Some(walk) = player.take::<Walk>(world) else {
        return;
    };
    let (place, yaw) = walk.route.at(now(world));
    state::teleport(world, player, place, yaw.map(|yaw| (yaw, 0.0)));
    if !walk.route.is_over(now(world)) {
        player.insert(world, walk);
    }
}

fn release(world: &mut World, player: Player) {
    if player.take::<Blocked>(world).is_some() {
        outbox::send_override(world, player, ClientOverride::Freeze("walk", false));
    }
}

fn on_tick(world: &mut World, _: &TickEvent) {
    let now = now(world);
    player::online_with(world, |_: &Walk| true)
        .into_iter()
        .for_each(|player| carry(world, player));
    player::online_with(world, |it: &Blocked| it.0 <= now)
        .into_iter()
        .for_each(|it| release(world, it));
    if clock::tick(world).is_multiple_of(FOLLOW_TICKS) {
        for player in player::online_with(world, |it: &Followers| !it.0.is_empty()) {
            let Followers(mut all) = player.take(world).unwrap_or_default();
            all.retain(|spot| keep_up(world, player, spot).is_some());
            player.insert(world, Followers(all));
        }
    }
}

fn on_sneak(world: &mut World, &SneakEvent(player): &SneakEvent) {
    if world
        .get::<Walk>(player.entity())
        .is_some_and(|walk| walk.can_be_left)
    {
        player.take::<Walk>(world);
    }
}

/// Whoever is on their way when a cutscene is skipped arrives.
fn on_scene(world: &mut World, &script::SceneEvent(player, scene): &script::SceneEvent) {
    if scene == script::Scene::Skipped {
        if let Some(mut walk) = world.get_mut::<Walk>(player.entity()) {
            walk.route.sweep.seconds = 0.0;
        }
        carry(world, player);
        release(world, player);
    }
}

fn follow(world: &mut World, cue: &Cue) -> Performed {
    let spot = Part::Character.of(world, cue, "character")?;
    let target = if cue.has("target") {
        cue.text("target").to_lowercase()
    } else {
        "player".to_owned()
    };
    room::acting(world, cue.player, &spot)?.follows = Some(target).filter(|it| it != "none");
    let Followers(mut all) = cue.player.take(world).unwrap_or_default();
    all.retain(|other| other.id != spot.id);
    all.push(spot);
    cue.player.insert(world, Followers(all));
    Ok(Flow::Next)
}

/// `None` once it follows nobody.
fn keep_up(world: &mut World, player: Player, spot: &Spot) -> Option<()> {
    let now = now(world);
    let acting = room::acting(world, player, spot).ok()?;
    let (target, (from, yaw)) = (acting.follows.clone()?, acting.stance(now));
    let (to, _) = room::whereabouts(world, player, &target)?;
    let route = match (from.distance(to) > FOLLOW_GAP).then(|| Route::find(world, player, from, to))
    {
        Some(Ok(route)) => route,
        Some(Err(Lost::Busy)) => return Some(()),
        _ => Route::through(vec![from]),
    };
    let seconds = route.length() / spot.actor()?.speed;
    room::acting(world, player, spot).ok()?.route = Some(route.timed(now, seconds, yaw));
    Some(())
}

fn catch(world: &mut World, cue: &Cue) -> Performed {
    let ids = cue
        .text("characters")
        .split([',', '|'])
        .map(|id| id.trim().to_lowercase());
    let here: Vec<_> = ids
        .filter(|id| room::whereabouts(world, cue.player, id).is_some())
        .collect();
    let last = if cue.optional(&IS_RANDOM) == Some(true) {
        here.len() as i64 - 1
    } else {
        0
    };
    let caught = here.get(world.resource_mut::<Random>().between(0, last) as usize);
    let flag = cue.optional(&WRITTEN_FLAG).map_or_else(
        || crate::scripts::flags::Flag::find(world, "caughtChar"),
        Ok,
    )?;
    flag.set(world, cue.player, caught.map_or("", String::as_str))?;
    Ok(Flow::Next)
}
