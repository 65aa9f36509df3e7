//! One field, mine or pen.

use std::collections::HashSet;

use rungstone_core::goods::inventory;
use rungstone_core::runtime::events::emit;
use rungstone_core::runtime::random::Random;
use rungstone_core::state::events::{HarvestEvent, Harvested, KillEvent};
use rungstone_core::state::holder::Holder;
use rungstone_core::state::perks;
use rungstone_core::state::player::Player;
use valence::prelude::*;

use crate::blocks::{Loot, attack_damage, dig_ticks, is_good_enough};
use crate::protection::{self, ChangeCause};
use crate::{drops, mines, mob_kinds};

/// A client waits this long after each block that does not break at once.
const TICKS_BETWEEN_BLOCKS: u32 = 5;
/// A mob cannot be hit again for half a second, and it does not stand still.
const SECONDS_PER_HIT: f64 = 0.75;

pub struct Workplace {
    /// The id of its region.
    pub id: String,
    /// What there is to take, each with its weight.
    pub(super) targets: Vec<(Target, i64)>,
    /// Where the blocks of one layer are. A pen has only one place, for its gate.
    pub(super) places: Vec<BlockPos>,
    /// How many targets come back in a second.
    pub(super) supply: f64,
    pub(super) is_mine: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    /// With how many of the same plant stand on it, and fall with it.
    Block(BlockState, usize),
    Mob(EntityKind),
}

/// How one player works at a place, with the tools and upgrades that they have now.
pub struct Shift {
    /// How many targets they take in a second.
    pub speed: f64,
    tool: Option<ItemStack>,
    targets: Vec<(Target, i64)>,
    is_mine: bool,
}

impl Workplace {
    pub fn is_open_to(&self, world: &World, player: Player) -> bool {
        let Some((&(target, _), &place)) = self.targets.first().zip(self.places.first()) else {
            return false;
        };
        match target {
            Target::Block(block, _) => {
                protection::may_change(world, place, ChangeCause::Breaker(player, block.to_kind()))
            }
            Target::Mob(_) => {
                protection::check_arrival(world, player, crate::blocks::centre(place)).is_ok()
            }
        }
    }

    /// The player swings at most `swings` times a second, with the best tool that they carry.
    pub fn shift(&self, world: &World, player: Player, swings: f64) -> Shift {
        let perks = perks::of(world, player);
        let carried = inventory::slots(world, player).iter().flatten();
        let tools = carried
            .filter(|stack| stack.item.max_stack() == 1)
            .map(Some);
        let mut best = (0, f64::INFINITY, None);
        for tool in [None].into_iter().chain(tools) {
            let targets = self.targets_for(tool);
            let weight: i64 = targets.iter().map(|(_, weight)| weight).sum();
            let seconds = targets
                .iter()
                .map(|&(it, weight)| it.seconds(tool, perks.haste) * weight as f64);
            let seconds = seconds.sum::<f64>() / weight as f64;
            if weight > best.0 || (weight == best.0 && seconds < best.1) {
                best = (weight, seconds, tool);
            }
        }
        let (_, seconds, tool) = best;
        let speed = swings.min(1.0 / seconds) * self.targets_per_swing(perks.radius);
        Shift {
            speed: speed.min(self.supply),
            tool: tool.cloned(),
            targets: self.targets_for(tool),
            is_mine: self.is_mine,
        }
    }

    fn targets_for(&self, tool: Option<&ItemStack>) -> Vec<(Target, i64)> {
        let can_take = |&(target, _): &(Target, i64)| match target {
            Target::Block(block, _) => is_good_enough(block.to_kind(), tool),
            Target::Mob(_) => true,
        };
        self.targets.iter().copied().filter(can_take).collect()
    }

    /// The player works square by square, so those at the edges hold less.
    fn targets_per_swing(&self, radius: i32) -> f64 {
        let side = 2 * radius + 1;
        let first = self.places.first().copied().unwrap_or_default();
        let square_of = |at: &BlockPos| {
            (
                (at.x - first.x).div_euclid(side),
                at.y,
                (at.z - first.z).div_euclid(side),
            )
        };
        let squares: HashSet<_> = self.places.iter().map(square_of).collect();
        self.places.len() as f64 / squares.len().max(1) as f64
    }
}

impl Target {
    fn seconds(self, tool: Option<&ItemStack>, haste: u8) -> f64 {
        match self {
            Self::Block(block, _) => match dig_ticks(block.to_kind(), tool, haste) {
                Some(0) => 0.0,
                Some(ticks) => f64::from(ticks + TICKS_BETWEEN_BLOCKS) / 20.0,
                None => f64::INFINITY,
            },
            Self::Mob(kind) => {
                let hits = mob_kinds::stats(kind).health / attack_damage(tool);
                f64::from(hits.ceil()) * SECONDS_PER_HIT
            }
        }
    }
}

impl Shift {
    /// Takes so many targets. The player gets their loot, and the modules hear of each, as in the game.
    pub fn take(&self, world: &mut World, player: Player, count: u64) {
        let mut totals = Loot::new();
        for _ in 0..count {
            for (item, count) in self.take_one(world, player) {
                match totals.iter_mut().find(|(other, _)| *other == item) {
                    Some((_, total)) => *total += count,
                    None => totals.push((item, count)),
                }
            }
        }
        for stack in drops::stacks_of(totals) {
            inventory::pick_up(world, player, &stack);
        }
        if self.is_mine {
            player.add(world, mines::BLOCKS_DUG, count as i64);
        }
    }

    fn take_one(&self, world: &mut World, player: Player) -> Loot {
        let mut random = world.resource_mut::<Random>();
        let mut loot = Loot::new();
        match random.weighted(&self.targets, |(_, weight)| *weight) {
            Some(&(Target::Block(state, above), _)) => {
                let block = Harvested {
                    state,
                    was_placed: false,
                };
                for _ in 0..=above {
                    loot.extend(drops::loot_of(world, player, block, self.tool.as_ref()));
                }
                emit(
                    world,
                    HarvestEvent {
                        player,
                        block,
                        fell_above: vec![block; above],
                    },
                );
            }
            Some(&(Target::Mob(kind), _)) => {
                loot = mob_kinds::stats(kind).loot(&mut random);
                emit(world, KillEvent { player, kind });
            }
            None => {}
        }
        loot
    }
}
