//! Every chain that is running or waiting, and the limits that keep them from stalling a tick.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use super::thread::Thread;
use super::{Chain, stored};
use crate::runtime::clock::{self, TICKS_PER_SECOND};
use crate::runtime::events::emit;
use crate::runtime::{action, profiler};
use crate::state::changes;
use crate::state::events::{JoinEvent, QuitEvent, ResetEvent};
use crate::state::lineage::{Lineage, cause, caused_by};
use crate::state::player::Player;
use crate::text::Tokens;
use crate::text::messages::{Notice, notice};
use crate::view::outbox;
use crate::view::overrides::ClientOverride;

/// In one tick, for all players: past the first, jumps wait; past the second, no chain causes
/// another.
const BUSY_STEPS: u32 = 5000;
const MAX_STEPS: u32 = 10_000;
/// For one player. A further chain runs through without waiting.
const MAX_WAITING: usize = 32;
const MAX_REPORTS_PER_SECOND: u32 = 10;

#[derive(Resource, Default)]
pub(super) struct Threads {
    waiting: BTreeMap<Player, Vec<Thread>>,
    /// The reasons of those that are in the middle of a token, outermost first.
    running: Vec<(Player, String)>,
    /// How many cutscenes each is in: two, if one was started from inside the other.
    watching: BTreeMap<Player, u32>,

    steps: u32,
    reports: u32,
}

pub struct SceneEvent(pub Player, pub Scene);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Began,
    /// `Ended` follows, after the tokens that last.
    Skipped,
    Ended,
}

pub fn is_watching(world: &World, player: Player) -> bool {
    world.resource::<Threads>().watching.contains_key(&player)
}

/// Whether a chain that was started for `reason` has yet to finish.
pub fn is_running(world: &World, player: Player, reason: &str) -> bool {
    let Threads {
        waiting, running, ..
    } = world.resource();
    running.iter().any(|it| it.0 == player && it.1 == reason)
        || waiting
            .get(&player)
            .into_iter()
            .flatten()
            .any(|thread| thread.reason == reason)
}

pub(super) fn check_nesting(world: &World) -> Result<(), Notice> {
    let steps = world.resource::<Threads>().steps;
    if cause(world).is_some_and(|cause| !cause.may_cause() || steps >= MAX_STEPS) {
        return Err(notice("core.script.loop"));
    }
    Ok(())
}

/// Says whether the tick is busy.
pub(super) fn count_step(world: &mut World) -> bool {
    let steps = &mut world.resource_mut::<Threads>().into_inner().steps;
    *steps += 1;
    *steps > BUSY_STEPS
}

pub(super) fn has_room(world: &World, player: Player) -> bool {
    world
        .resource::<Threads>()
        .waiting
        .get(&player)
        .is_none_or(|all| all.len() < MAX_WAITING)
}

pub(super) fn report(world: &mut World, player: Player, reason: &str, cause: &Notice) {
    world.resource_mut::<Threads>().reports += 1;
    if world.resource::<Threads>().reports <= MAX_REPORTS_PER_SECOND {
        tracing::warn!(
            "{reason}, for {}: {}",
            player.name(world),
            cause.bare(world).plain()
        );
    }
}

pub(super) fn start(
    world: &mut World,
    player: Player,
    chain: &Chain,
    reason: &str,
    tokens: Tokens,
) {
    if let Err(refusal) = check_nesting(world) {
        return report(world, player, reason, &refusal);
    }
    let lineage = Lineage::new(player, cause(world).as_ref());
    let thread = Thread::new(
        chain.tokens.clone().into(),
        reason.to_owned(),
        tokens,
        lineage,
    );
    advance(
        world,
        player,
        Thread {
            is_unearned: changes::is_unearned(world),
            ..thread
        },
    );
}

/// What it does and what is left of it are one change, so it finishes once whenever a crash comes.
fn advance(world: &mut World, player: Player, mut thread: Thread) {
    world
        .resource_mut::<Threads>()
        .running
        .push((player, thread.reason.clone()));
    caused_by(world, Some(thread.lineage.clone()), |world| {
        action::run(world, |world| {
            let wait = changes::unearned_if(world, thread.is_unearned, |it| thread.run(it, player));
            stored::update(world, player, &mut thread, wait.unwrap_or_default());
            if let Some(wait) = wait {
                thread.due = clock::uptime(world) + wait;
                world
                    .resource_mut::<Threads>()
                    .waiting
                    .entry(player)
                    .or_default()
                    .push(thread);
            }
        });
    });
    world.resource_mut::<Threads>().running.pop();
}

/// One at a time, since each may start, skip or ask after the others.
fn take(world: &mut World, player: Player, wanted: impl Fn(&Thread) -> bool) -> Option<Thread> {
    let all = world
        .resource_mut::<Threads>()
        .into_inner()
        .waiting
        .get_mut(&player)?;
    Some(all.remove(all.iter().position(wanted)?))
}

pub(crate) fn resume_due(world: &mut World) {
    let (now, tick) = (clock::uptime(world), clock::tick(world));
    let threads = world.resource_mut::<Threads>().into_inner();
    threads.steps = 0;
    if tick.is_multiple_of(TICKS_PER_SECOND) {
        threads.reports = 0;
    }
    threads.waiting.retain(|_, all| !all.is_empty());
    let count = |(&player, all): (_, &Vec<Thread>)| {
        (
            player,
            all.iter().filter(|thread| thread.due <= now).count(),
        )
    };
    for (player, due) in threads.waiting.iter().map(count).collect::<Vec<_>>() {
        if !player.is_online(world) {
            forget(world, player);
        }
        for _ in 0..due {
            if let Some(thread) = take(world, player, |thread| thread.due <= now) {
                profiler::measure(world, "scripts", |world| advance(world, player, thread));
            }
        }
    }
}

pub(super) fn begin_scene(world: &mut World, player: Player) {
    let was_watching = is_watching(world, player);
    *world
        .resource_mut::<Threads>()
        .watching
        .entry(player)
        .or_default() += 1;
    if !was_watching {
        outbox::send_override(world, player, ClientOverride::Freeze("cutscene", true));
        emit(world, SceneEvent(player, Scene::Began));
    }
}

pub(super) fn end_scene(world: &mut World, player: Player) {
    let watching = &mut world.resource_mut::<Threads>().into_inner().watching;
    match watching.remove(&player) {
        Some(count @ 2..) => _ = watching.insert(player, count - 1),
        _ => {
            outbox::send_override(world, player, ClientOverride::Freeze("cutscene", false));
            emit(world, SceneEvent(player, Scene::Ended));
        }
    }
}

pub(super) fn skip_scenes(world: &mut World, player: Player) {
    if let Some(mut thread) = take(world, player, |thread| thread.after_scene.is_some()) {
        thread.skip();
        emit(world, SceneEvent(player, Scene::Skipped));
        advance(world, player, thread);
    }
}

/// What matters of them is stored.
fn forget(world: &mut World, player: Player) {
    let mut threads = world.resource_mut::<Threads>();
    threads.waiting.remove(&player);
    threads.watching.remove(&player);
}

pub(super) fn on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    forget(world, player);
    for thread in stored::restore(world, player) {
        if thread.after_scene.is_some() {
            begin_scene(world, player);
        }
        world
            .resource_mut::<Threads>()
            .waiting
            .entry(player)
            .or_default()
            .push(thread);
    }
}

pub(super) fn on_quit(world: &mut World, &QuitEvent(player): &QuitEvent) {
    skip_scenes(world, player);
}

pub(super) fn on_reset(world: &mut World, &ResetEvent(player): &ResetEvent) {
    let kept: Vec<_> = stored::names(world, player);
    let is_gone = |thread: &Thread| {
        thread
            .stored_as
            .as_ref()
            .is_some_and(|it| !kept.contains(it))
    };
    while let Some(mut thread) = take(world, player, is_gone) {
        thread.steps.clear();
        advance(world, player, thread);
    }
}
