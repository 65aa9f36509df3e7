//! Left clicks on blocks: within reach, and no faster than the tool can dig.

use std::time::{Duration, Instant};

use rungstone_core::config::Configs;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::{Named, title};
use rungstone_core::runtime::clock;
use rungstone_core::runtime::game_rules::GameRules;
use rungstone_core::state::perks;
use rungstone_core::state::player::Player;
use rungstone_core::text::messages::{Notice, notice};
use rungstone_host::events::{DigEvent, DigStage};
use valence::prelude::*;

use super::{area, breaking};
use crate::blocks::{centre, dig_ticks, pickaxe_needed};
use crate::selection::{self, Corner};
use crate::{players, terrain};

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
        Ok(Some(block)) => {
            let square = area::around(world, player, position, block);
            breaking::harvest(world, player, position, block);
            area::harvest(world, player, square);
        }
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
    if !players::can_build(world, player) || !players::reaches(world, player, centre(position)) {
        return Err(None);
    }
    let block = breaking::check(world, player, position)?;
    check_pickaxe(world, player, block)?;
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

/// Says which pickaxe an ore needs, and refuses a weaker one if the game's rules spare ore.
fn check_pickaxe(world: &mut World, player: Player, block: BlockState) -> Result<(), Notice> {
    let needed = pickaxe_needed(block.to_kind(), inventory::held(world, player, Hand::Main));
    let Some(needed) = needed.filter(|_| !players::is_creative(world, player)) else {
        return Ok(());
    };
    let advice = notice("world.weak-pickaxe").with("pickaxe", title(needed.key()));
    if world.config::<GameRules>().spares_ore {
        return Err(advice);
    }
    players::hint(world, player, advice);
    Ok(())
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
    let block = terrain::block_for(world, player, position).filter(|block| !block.is_air())?;
    let tool = inventory::held(world, player, Hand::Main);
    Some(TICK * dig_ticks(block.to_kind(), tool, perks::of(world, player).haste)?)
}
