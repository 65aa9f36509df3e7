//! Whether a player may break a block, and all that follows when they do.

use std::time::Duration;

use rungstone_core::config::Configs;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::{is_ripe, plant_of};
use rungstone_core::runtime::events::emit;
use rungstone_core::saving;
use rungstone_core::state::events::{HarvestEvent, Harvested};
use rungstone_core::state::player::Player;
use rungstone_core::text::messages::Notice;
use valence::prelude::*;

use super::{containers, placing};
use crate::blocks::{centre, grows_towards, other_half, supports};
use crate::config::WorldConfig;
use crate::protection::{self, ChangeCause};
use crate::terrain::{self, Change};
use crate::{drops, mines, players};

/// A block that comes back within this time is not stored as broken. A restart after a crash takes
/// about as long, so nobody gains by one.
const SHORT_REGROW_TIME: Duration = Duration::from_secs(60);

/// The block at `position`, if the player may break it. Not every refusal has a message.
pub(super) fn check(
    world: &World,
    player: Player,
    position: BlockPos,
) -> Result<BlockState, Option<Notice>> {
    let block = terrain::block_for(world, player, position).ok_or(None)?;
    if block.is_air() || block.is_liquid() {
        return Err(None);
    }
    let breaker = ChangeCause::Breaker(player, block.to_kind());
    protection::check_change(world, position, breaker)?;
    if let Some(other) = second_half(world, block, position) {
        protection::check_change(world, other, breaker)?;
    }
    if !is_ripe(block) && own_regrow_time(world, player, position).is_some() {
        return Err(None);
    }
    containers::check_owner(world, player, position)?;
    saving::refuse_if_stalled(world)?;
    Ok(block)
}

/// How long the block takes to come back, if the player has a copy of their own of it.
fn own_regrow_time(world: &World, player: Player, position: BlockPos) -> Option<Duration> {
    let config = world.config::<WorldConfig>();
    let time = config
        .region_at(position)
        .filter(|region| region.is_personal)?
        .regrow?;
    let is_own = !terrain::is_placed(world, position) && !players::is_creative(world, player);
    is_own.then_some(time)
}

/// Breaks a block, its other half, and the plants that it held up.
pub(super) fn harvest(world: &mut World, player: Player, position: BlockPos, state: BlockState) {
    let is_creative = players::is_creative(world, player);
    let tool = inventory::held(world, player, Hand::Main).cloned();
    let own_time = own_regrow_time(world, player, position);
    if own_time.is_none() {
        rungstone_host::show_block_breaking(world, player, position, state);
    }

    let block = remove(world, player, position, state, tool.as_ref());
    if let Some(there) = second_half(world, state, position) {
        match own_time.zip(terrain::block(world, there)) {
            Some((time, half)) => terrain::harvest_own(world, player, there, half, time),
            None => placing::replace(world, there, Change::AIR),
        }
    }
    let mut fell_above = Vec::new();
    for direction in [Direction::Up, Direction::Down] {
        let mut gap = position;
        while let Some(plant) = loose_plant(world, player, gap, direction) {
            gap = gap.get_in_direction(direction);
            let fallen = remove(world, player, gap, plant, None);
            if plant_of(plant.to_kind()) == plant_of(state.to_kind()) {
                fell_above.push(fallen);
            }
        }
    }

    if is_creative {
        return;
    }
    if !block.was_placed {
        mines::count_dug_block(world, player, position);
    }
    emit(
        world,
        HarvestEvent {
            player,
            block,
            fell_above,
        },
    );
}

/// Takes one block away and gives its loot. In a regrowing region it is marked to come back.
fn remove(
    world: &mut World,
    player: Player,
    position: BlockPos,
    state: BlockState,
    tool: Option<&ItemStack>,
) -> Harvested {
    let is_creative = players::is_creative(world, player);
    let was_placed = terrain::is_placed(world, position);
    let config = world.config::<WorldConfig>();
    let regrow_time = config.region_at(position).and_then(|region| region.regrow);
    let regrow_time = regrow_time.filter(|_| !was_placed && !is_creative);
    let regrows = regrow_time.map(|_| state);
    let gap = Change {
        regrows,
        ..Change::AIR
    };
    let leave_gap = |world: &mut World| placing::replace(world, position, gap);

    if let Some(time) = own_regrow_time(world, player, position) {
        terrain::harvest_own(world, player, position, state, time);
    } else if regrow_time.is_some_and(|time| time <= SHORT_REGROW_TIME) {
        terrain::in_passing(world, position, leave_gap);
    } else {
        leave_gap(world);
    }
    let block = Harvested { state, was_placed };
    // A seedling that is replanted for free would be an endless supply of seed.
    if !is_creative && regrows.is_none_or(is_ripe) {
        let loot = drops::loot_of(world, player, block, tool);
        drops::gather(world, player, centre(position), loot);
    }
    block
}

/// Where the rest of a door, a bed or a tall flower is, if it is there.
fn second_half(world: &World, block: BlockState, position: BlockPos) -> Option<BlockPos> {
    let (half, there) = other_half(block, position)?;
    (terrain::block(world, there)?.to_kind() == half.to_kind()).then_some(there)
}

/// The plant that stood on the block at `gap`, or hung from it, and now falls.
fn loose_plant(
    world: &World,
    player: Player,
    gap: BlockPos,
    direction: Direction,
) -> Option<BlockState> {
    let position = gap.get_in_direction(direction);
    let plant = terrain::block_for(world, player, position)?;
    let is_loose = grows_towards(plant.to_kind()) == Some(direction)
        || (direction == Direction::Up && !supports(BlockState::AIR, plant));
    let is_own_seedling = || !is_ripe(plant) && own_regrow_time(world, player, position).is_some();
    if !is_loose || is_own_seedling() {
        return None;
    }
    let breaker = ChangeCause::Breaker(player, plant.to_kind());
    let may_fall = protection::may_change(world, position, ChangeCause::Neighbour(gap))
        || protection::may_change(world, position, breaker);
    may_fall.then_some(plant)
}
