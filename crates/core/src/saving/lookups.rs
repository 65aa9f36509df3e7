//! Reading from the store. The answer comes to a callback in a later tick.

use bevy_ecs::world::World;
use rungstone_store::contract::{Answer, PlayerRef, Question};

use super::queue::{Saving, is_stalled, refuse_if_stalled, save_soon};
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};

/// Lookups that may wait for the store at once. Anyone can ask for one, so they are bounded.
const MAX_LOOKUPS: usize = 256;

/// Calls `then` with the player, or `None` if there is no such player. For someone who is not held
/// here that is a copy, and changes to it are not saved.
pub fn peek(
    world: &mut World,
    who: PlayerRef,
    then: impl FnOnce(&mut World, Option<Player>) + Send + Sync + 'static,
) -> Result<(), Notice> {
    refuse_if_busy(world)?;
    let mut saving = world.resource_mut::<Saving>();
    saving.draft.peeks.push(who);
    saving.waiting.peeks.push(Box::new(then));
    save_soon(world);
    Ok(())
}

/// Runs `query` once everything up to now is committed.
pub fn ask(
    world: &mut World,
    query: Question,
    then: impl FnOnce(&mut World, Result<Answer, String>) + Send + Sync + 'static,
) -> Result<(), Notice> {
    refuse_if_busy(world)?;
    world
        .resource_mut::<Saving>()
        .waiting
        .queries
        .push((query, Box::new(then)));
    save_soon(world);
    Ok(())
}

fn refuse_if_busy(world: &World) -> Result<(), Notice> {
    refuse_if_stalled(world)?;
    if !has_room_for_lookups(world, 1) {
        return Err(notice("core.store.busy"));
    }
    Ok(())
}

/// Whether so many more lookups would be taken just now.
pub(crate) fn has_room_for_lookups(world: &World, lookups: usize) -> bool {
    let Saving { waiting, asked, .. } = world.resource::<Saving>();
    !is_stalled(world)
        && waiting.peeks.len() + waiting.queries.len() + asked.len() + lookups <= MAX_LOOKUPS
}
