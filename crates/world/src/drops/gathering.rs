//! What a player gets for breaking a block or killing a mob, and where it goes.

use rungstone_core::config::Configs;
use rungstone_core::goods::inventory;
use rungstone_core::runtime::game_rules::GameRules;
use rungstone_core::runtime::random::Random;
use rungstone_core::state::events::Harvested;
use rungstone_core::state::perks;
use rungstone_core::state::player::Player;
use valence::prelude::*;

use super::dropping::{drop_at, drop_for};
use super::pickup::warn_of_full_inventory;
use crate::blocks::{Loot, enchanted_loot, loot};
use crate::config::WorldConfig;

/// With the tool's enchantments and the player's upgrades.
pub(crate) fn loot_of(
    world: &mut World,
    player: Player,
    block: Harvested,
    tool: Option<&ItemStack>,
) -> Loot {
    let has_enchantments = world.config::<GameRules>().has_loot_enchantments;
    // More of what a player placed would be something for nothing.
    let extra = if block.was_placed {
        0.0
    } else {
        perks::of(world, player).extra_loot
    };
    let random = &mut world.resource_mut::<Random>();
    let mut loot = match tool {
        Some(tool) if has_enchantments => enchanted_loot(block.state, tool, random),
        _ => loot(block.state, tool, random),
    };
    if extra > 0.0 {
        for (_, count) in &mut loot {
            // Rounding up or down by chance keeps the average right.
            *count += (*count as f64 * extra + random.fraction()) as i64;
        }
    }
    loot
}

pub(crate) fn stacks_of(loot: Loot) -> impl Iterator<Item = ItemStack> {
    loot.into_iter().flat_map(|(item, count)| {
        let most = i64::from(item.max_stack());
        let starts = (0..count).step_by(most as usize);
        starts.map(move |start| ItemStack::new(item, (count - start).min(most) as u8, None))
    })
}

/// Drops loot that is nobody's.
pub(crate) fn drop_loot(world: &mut World, from: DVec3, loot: Loot) {
    for stack in stacks_of(loot) {
        drop_at(world, from, stack);
    }
}

/// Gives the loot to the player, if the region says so, and otherwise drops it for them.
pub(crate) fn gather(world: &mut World, player: Player, from: DVec3, loot: Loot) {
    let config = world.config::<WorldConfig>();
    let region = config.region_at(BlockPos::from_pos(from));
    let is_handed_over = region.is_some_and(|region| region.hands_over_loot);
    for stack in stacks_of(loot) {
        if !is_handed_over {
            drop_for(world, player, from, stack);
            continue;
        }
        let left = stack.count() - inventory::pick_up(world, player, &stack);
        if left > 0 {
            let feet = player.presence(world).map_or(from, |it| it.position);
            drop_for(world, player, feet, stack.with_count(left));
            warn_of_full_inventory(world, player);
        }
    }
}
