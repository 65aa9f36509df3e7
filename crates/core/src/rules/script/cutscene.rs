//! Who is watching a cutscene. They cannot move until it ends.

use bevy_ecs::world::World;

use super::scheduler::Scheduler;
use crate::runtime::events::emit;
use crate::state::player::Player;
use crate::view::outbox;
use crate::view::overrides::ClientOverride;

/// A player's cutscene began, was skipped or ended.
pub struct CutsceneEvent(pub Player, pub CutsceneStage);

/// What has just happened to a cutscene.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CutsceneStage {
    Began,
    /// `Ended` follows, after the tokens that last.
    Skipped,
    Ended,
}

/// Whether the player is in a cutscene.
pub fn is_in_cutscene(world: &World, player: Player) -> bool {
    world.resource::<Scheduler>().watching.contains_key(&player)
}

pub(super) fn begin_scene(world: &mut World, player: Player) {
    let was_watching = is_in_cutscene(world, player);
    *world
        .resource_mut::<Scheduler>()
        .watching
        .entry(player)
        .or_default() += 1;
    if !was_watching {
        outbox::send_override(world, player, ClientOverride::Freeze("cutscene", true));
        emit(world, CutsceneEvent(player, CutsceneStage::Began));
    }
}

pub(super) fn end_scene(world: &mut World, player: Player) {
    let watching = &mut world.resource_mut::<Scheduler>().into_inner().watching;
    match watching.remove(&player) {
        Some(count @ 2..) => {
            watching.insert(player, count - 1);
        }
        _ => {
            outbox::send_override(world, player, ClientOverride::Freeze("cutscene", false));
            emit(world, CutsceneEvent(player, CutsceneStage::Ended));
        }
    }
}
