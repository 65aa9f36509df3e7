//! Breaking blocks: within reach, where it is allowed, and no faster than the tool can.

use std::time::{Duration, Instant};

use rungstone_core::config::Configs;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::{is_ripe, plant_of};
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::emit;
use rungstone_core::saving;
use rungstone_core::state::events::{HarvestEvent, Harvested};
use rungstone_core::state::player::Player;
use rungstone_core::text::messages::Notice;
use rungstone_host::events::{DigEvent, DigStage};
use valence::prelude::*;

use super::{containers, placing};
use crate::blocks::{centre, dig_ticks, grows_towards, other_half, supports};
use crate::config::WorldConfig;
use crate::protection::{self, ChangeCause};
use crate::selection::{self, Corner};
use crate::terrain::{self, Change};
use crate::{drops, mines, players};

const TICK: Duration = Duration::from_millis(50);
/// The share of the dig time that vanilla servers ask for too, which leaves room for jitter.
const LEAST_SHARE: f32 = 0.7;
/// A client breaks at most one block a tick. This many may arrive at once after a stall.
const BREAK_BURST: u64 = 40;

/// The block that the player last began to dig. A client whose button is still held digs there
/// again after a break or an abort, and says only that it has finished.
#[derive(Component, Clone, Copy)]
struct DigTarget {
    position: BlockPos,
    /// The start, or the last break here, so that each break is charged its own time.
    since: Instant,
}

/// Limits how fast a player breaks blocks. It holds the tick by which their breaks so far could
/// honestly have been made.
#[derive(Component)]
struct BreakLimit(u64);

pub(crate) fn dig(world: &mut World, event: &DigEvent) {
    let &DigEvent {
        player, position, ..
    } = event;
    if selection::holds_wand(world, player, Hand::Main) {
        if event.stage == DigStage::Start && players::reaches(world, player, centre(position)) {
            selection::click(world, player, Corner::First, position);
        }
        return rungstone_host::correct_block(world, player, position);
    }
    match judge(world, event) {
        Ok(Some(block)) => harvest(world, player, position, block),
        Ok(None) => {}
        Err(refusal) => {
            rungstone_host::correct_block(world, player, position);
            if let Some(refusal) = refusal {
                players::hint(world, player, refusal);
            }
        }
    }
}

/// Returns the block if it breaks now. A refusal that only a cheat can meet has no message.
fn judge(world: &mut World, event: &DigEvent) -> Result<Option<BlockState>, Option<Notice>> {
    let &DigEvent {
        player,
        position,
        stage,
        at,
    } = event;
    if stage == DigStage::Abort {
        return Ok(None);
    }
    let needed = dig_time(world, player, position);
    let is_instant = needed == Some(Duration::ZERO);
    let is_only_starting = stage == DigStage::Start && !is_instant;
    let target = DigTarget {
        position,
        since: at,
    };

    // As in the client: a refused start sets the target, and one that breaks at once does not.
    if is_only_starting {
        player.insert(world, target);
    }
    let block = breakable_block(world, player, position)?;
    let needed = needed.ok_or(None)?;
    if is_only_starting {
        return Ok(None);
    }

    let now = clock::tick(world);
    let limit = world.get::<BreakLimit>(player.entity());
    let paid_until = limit.map_or(0, |limit| limit.0).max(now) + 1;
    let is_too_soon = time_spent(world, event) < needed.mul_f32(LEAST_SHARE);
    if is_too_soon || paid_until > now + BREAK_BURST {
        return Err(None);
    }

    player.insert(world, BreakLimit(paid_until));
    if !is_instant {
        player.insert(world, target);
    }
    Ok(Some(block))
}

/// The block at `position`, if the player is allowed to break it.
fn breakable_block(
    world: &World,
    player: Player,
    position: BlockPos,
) -> Result<BlockState, Option<Notice>> {
    if !players::can_build(world, player) || !players::reaches(world, player, centre(position)) {
        return Err(None);
    }
    let block = terrain::block(world, position).ok_or(None)?;
    if block.is_air() || block.is_liquid() {
        return Err(None);
    }

    let breaker = ChangeCause::Breaker(player, block.to_kind());
    protection::check_change(world, position, breaker)?;
    if let Some(other) = second_half(world, block, position) {
        protection::check_change(world, other, breaker)?;
    }
    containers::check_owner(world, player, position)?;
    saving::refuse_if_stalled(world)?;
    Ok(block)
}

/// How long the player has been digging the event's block, counting the tick of the start.
fn time_spent(world: &World, event: &DigEvent) -> Duration {
    match world.get::<DigTarget>(event.player.entity()) {
        Some(target) if target.position == event.position => {
            event.at.saturating_duration_since(target.since) + TICK
        }
        _ => Duration::ZERO,
    }
}

/// How long a block takes to dig with what the player holds. `None` if it cannot be broken.
fn dig_time(world: &World, player: Player, position: BlockPos) -> Option<Duration> {
    if players::is_creative(world, player) {
        return Some(Duration::ZERO);
    }
    let block = terrain::block(world, position).filter(|block| !block.is_air())?;
    Some(TICK * dig_ticks(block.to_kind(), inventory::held(world, player, Hand::Main))?)
}

/// Breaks a block, its other half, and the plants that it held up.
fn harvest(world: &mut World, player: Player, position: BlockPos, state: BlockState) {
    let is_creative = players::is_creative(world, player);
    let tool = inventory::held(world, player, Hand::Main).cloned();

    rungstone_host::show_block_breaking(world, terrain::layer(world), player, position, state);
    let block = remove(world, player, position, state, tool.as_ref());
    if let Some(there) = second_half(world, state, position) {
        placing::replace(world, there, Change::AIR);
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
    if !is_creative && !block.was_placed {
        mines::count_dug_block(world, player, position);
    }
    if !is_creative {
        let event = HarvestEvent {
            player,
            block,
            fell_above,
        };
        emit(world, event);
    }
}

/// Takes one block away and drops its loot. In a regrowing region it is marked to come back.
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
    let region_regrows = config
        .region_at(position)
        .is_some_and(|region| region.regrow.is_some());
    let regrows = (region_regrows && !was_placed && !is_creative).then_some(state);
    let change = Change {
        regrows,
        ..Change::AIR
    };
    placing::replace(world, position, change);

    // A seedling that is replanted for free would be an endless supply of seed.
    if !is_creative && regrows.is_none_or(is_ripe) {
        drops::drop_loot(world, position, state, tool);
    }
    Harvested { state, was_placed }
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
    let plant = terrain::block(world, position)?;
    let is_loose = grows_towards(plant.to_kind()) == Some(direction)
        || (direction == Direction::Up && !supports(BlockState::AIR, plant));
    if !is_loose {
        return None;
    }

    let breaker = ChangeCause::Breaker(player, plant.to_kind());
    let may_fall = protection::may_change(world, position, ChangeCause::Neighbour(gap))
        || protection::may_change(world, position, breaker);
    may_fall.then_some(plant)
}
