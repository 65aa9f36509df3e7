//! Breaking blocks: within reach, where it is allowed, and no faster than the tool can.

use std::time::{Duration, Instant};

use rungstone_core::config::Configs;
use rungstone_core::events::{HarvestEvent, Harvested, emit};
use rungstone_core::inventory::{self, Hand};
use rungstone_core::messages::Notice;
use rungstone_core::minecraft::{is_ripe, plant_of};
use rungstone_core::player::Player;
use rungstone_core::{clock, saving};
use rungstone_host::events::{DigEvent, DigStage};
use valence::prelude::*;

use super::{containers, placing};
use crate::blocks::{centre, dig_ticks, grows_towards, other_half, supports};
use crate::config::WorldConfig;
use crate::protection::{self, Changer};
use crate::terrain::{self, Change};
use crate::{drops, players};

const TICK: Duration = Duration::from_millis(50);
/// The share of the dig time that vanilla servers ask for too, which leaves room for jitter.
const LEAST_SHARE: f32 = 0.7;
/// A client breaks at most one block a tick. This many may arrive at once after a stall.
const BREAK_BURST: u64 = 40;

/// The block that the player last began to dig. A client whose button is still held digs there
/// again after a break or an abort, and says only that it has finished.
#[derive(Component)]
struct DigTarget {
    position: BlockPos,
    /// The start, or the last break here, so that each break is charged its own time.
    since: Instant,
}

/// The tick by which the player's breaks so far could honestly have been made.
#[derive(Component)]
struct BreaksPaidOff(u64);

pub(crate) fn dig(world: &mut World, event: &DigEvent) {
    let &DigEvent {
        player, position, ..
    } = event;
    match judge(world, event) {
        Ok(Some(block)) => harvest(world, player, position, block),
        Ok(None) => {}
        Err(refusal) => {
            rungstone_host::correct_block(world, player, position);
            refusal
                .into_iter()
                .for_each(|refusal| players::hint(world, player, refusal));
        }
    }
}

/// The block, if it breaks now. A refusal that an honest player cannot meet has no message.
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
    let takes = dig_time(world, player, position);
    let is_instant = takes == Some(Duration::ZERO);
    // As in the client: a refused start sets the target, and one that breaks at once does not.
    if stage == DigStage::Start && !is_instant {
        player.insert(
            world,
            DigTarget {
                position,
                since: at,
            },
        );
    }
    let is_near =
        players::can_work(world, player) && players::reaches(world, player, centre(position));
    let block = is_near.then(|| terrain::block(world, position)).flatten();
    let block = block
        .filter(|block| !block.is_air() && !block.is_liquid())
        .ok_or(None)?;
    let breaker = Changer::Breaker(player, block.to_kind());
    for part in [position]
        .into_iter()
        .chain(second_half(world, block, position))
    {
        protection::check_change(world, part, breaker)?;
    }
    containers::check_owner(world, player, position)?;
    saving::refuse_if_stalled(world)?;

    let takes = takes.ok_or(None)?;
    if stage == DigStage::Start && !is_instant {
        return Ok(None);
    }
    let target = world
        .get::<DigTarget>(player.entity())
        .filter(|it| it.position == position);
    let took = target.map_or(Duration::ZERO, |it| {
        at.saturating_duration_since(it.since) + TICK
    });
    let now = clock::tick(world);
    let paid_off = world
        .get::<BreaksPaidOff>(player.entity())
        .map_or(0, |it| it.0)
        .max(now)
        + 1;
    if took < takes.mul_f32(LEAST_SHARE) || paid_off > now + BREAK_BURST {
        return Err(None);
    }
    player.insert(world, BreaksPaidOff(paid_off));
    if !is_instant {
        player.insert(
            world,
            DigTarget {
                position,
                since: at,
            },
        );
    }
    Ok(Some(block))
}

/// With what the player holds. `None` if it cannot be broken.
fn dig_time(world: &World, player: Player, position: BlockPos) -> Option<Duration> {
    if players::is_creative(world, player) {
        return Some(Duration::ZERO);
    }
    let block = terrain::block(world, position).filter(|block| !block.is_air())?;
    Some(TICK * dig_ticks(block.to_kind(), inventory::held(world, player, Hand::Main))?)
}

fn harvest(world: &mut World, player: Player, position: BlockPos, state: BlockState) {
    let is_creative = players::is_creative(world, player);
    let tool = inventory::held(world, player, Hand::Main).cloned();
    let remove = |world: &mut World, position, state, tool: Option<&ItemStack>| {
        let was_placed = terrain::is_placed(world, position);
        let regrows = world
            .config::<WorldConfig>()
            .region_at(position)
            .is_some_and(|it| it.regrow.is_some());
        let regrows = (regrows && !was_placed && !is_creative).then_some(state);
        placing::replace(
            world,
            position,
            Change {
                regrows,
                ..Change::AIR
            },
        );
        // A seedling that is replanted for free would be an endless supply of seed.
        if !is_creative && regrows.is_none_or(is_ripe) {
            drops::drop_loot(world, position, state, tool);
        }
        Harvested { state, was_placed }
    };

    rungstone_host::show_block_breaking(world, terrain::layer(world), player, position, state);
    let block = remove(world, position, state, tool.as_ref());
    if let Some(there) = second_half(world, state, position) {
        placing::replace(world, there, Change::AIR);
    }
    let mut fell_above = Vec::new();
    for direction in [Direction::Up, Direction::Down] {
        let mut gap = position;
        while let Some(plant) = loose_plant(world, player, gap, direction) {
            gap = gap.get_in_direction(direction);
            let fallen = remove(world, gap, plant, None);
            if plant_of(plant.to_kind()) == plant_of(state.to_kind()) {
                fell_above.push(fallen);
            }
        }
    }
    if !is_creative {
        emit(
            world,
            HarvestEvent {
                player,
                block,
                fell_above,
            },
        );
    }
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
    let may_fall = [
        Changer::Neighbour(gap),
        Changer::Breaker(player, plant.to_kind()),
    ]
    .into_iter()
    .any(|changer| is_loose && protection::may_change(world, position, changer));
    may_fall.then_some(plant)
}
