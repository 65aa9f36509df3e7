//! What becomes of a player's chains when they join, quit, sneak or are reset.

use bevy_ecs::world::World;

use super::cutscene::begin_scene;
use super::runner::{advance, skip_scenes};
use super::running_chain::RunningChain;
use super::scheduler::{add_waiting, forget, take};
use super::stored;
use crate::state::events::{JoinEvent, QuitEvent, ResetEvent, SneakEvent};

pub(super) fn on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    forget(world, player);
    for running in stored::restore(world, player) {
        if running.after_scene.is_some() {
            begin_scene(world, player);
        }
        add_waiting(world, player, running);
    }
}

pub(super) fn on_quit(world: &mut World, &QuitEvent(player): &QuitEvent) {
    skip_scenes(world, player);
}

pub(super) fn on_sneak(world: &mut World, &SneakEvent(player): &SneakEvent) {
    skip_scenes(world, player);
}

pub(super) fn on_reset(world: &mut World, &ResetEvent(player): &ResetEvent) {
    let kept: Vec<_> = stored::names(world, player);
    let is_gone = |running: &RunningChain| {
        running
            .stored_as
            .as_ref()
            .is_some_and(|name| !kept.contains(name))
    };
    while let Some(mut running) = take(world, player, is_gone) {
        running.steps.clear();
        advance(world, player, running);
    }
}
