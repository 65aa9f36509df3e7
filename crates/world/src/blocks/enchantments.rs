//! What Fortune and Silk Touch do to a block's loot, by the game's own rules.

use rungstone_core::goods::inventory::item::enchantment;
use rungstone_core::model::minecraft::is_ripe;
use rungstone_core::runtime::random::Random;
use valence::prelude::{BlockKind, BlockState, ItemKind, ItemStack};

use super::loot::{Loot, loot};
use super::tools::is_good_enough;

/// Silk Touch keeps a block whole if its name ends with one of these.
const KEPT_WHOLE: &str = "_ore glass _pane ice _leaves _nylium _coral _coral_block _fan _bud \
    _mushroom_block campfire bookshelf amethyst_cluster bee_nest clay ender_chest gilded_blackstone \
    glowstone grass_block gravel melon mushroom_stem mycelium podzol sculk sculk_catalyst \
    sculk_sensor sculk_shrieker sculk_vein sea_lantern snow_block turtle_egg";

/// Each level of Fortune gives a ripe crop one more seed with this chance.
const SEED_CHANCE: f64 = 4.0 / 7.0;

/// Fortune beyond this would give more than an inventory holds.
const MAX_FORTUNE: i32 = 100;

pub(crate) fn enchanted_loot(block: BlockState, held: &ItemStack, random: &mut Random) -> Loot {
    let kind = block.to_kind();
    if enchantment(held, "silk_touch") > 0
        && is_kept_whole(kind)
        && is_good_enough(kind, Some(held))
    {
        return vec![(kind.to_item_kind(), 1)];
    }
    let mut loot = loot(block, Some(held), random);
    let level = enchantment(held, "fortune").min(MAX_FORTUNE).into();
    if level > 0 && is_ripe(block) {
        for (item, count) in &mut loot {
            *count = with_fortune(kind, *item, *count, level, random);
        }
    }
    loot
}

fn is_kept_whole(kind: BlockKind) -> bool {
    let is_named = KEPT_WHOLE
        .split_whitespace()
        .any(|end| kind.to_str().ends_with(end));
    (is_named || matches!(kind, BlockKind::Stone | BlockKind::Deepslate))
        && kind.to_item_kind() != ItemKind::Air
}

fn with_fortune(
    block: BlockKind,
    item: ItemKind,
    count: i64,
    level: i64,
    random: &mut Random,
) -> i64 {
    use ItemKind::*;
    let is_ore = block.to_str().ends_with("_ore") || block == BlockKind::AmethystCluster;
    let mut up_to_level = || count + random.between(0, level);
    match item {
        Redstone if is_ore => up_to_level(),
        NetherWart | SweetBerries => up_to_level(),
        GlowstoneDust => up_to_level().min(4),
        PrismarineCrystals => up_to_level().min(5),
        MelonSlice => up_to_level().min(9),
        WheatSeeds | BeetrootSeeds | Carrot | Potato => {
            count
                + (0..level)
                    .filter(|_| random.fraction() < SEED_CHANCE)
                    .count() as i64
        }
        _ if is_ore => count * random.between(0, level + 1).max(1),
        _ => count,
    }
}

#[cfg(test)]
mod tests {
    use rungstone_core::model::minecraft::{Tag, from_snbt_str};

    use super::*;

    fn pickaxe(enchantment: &str, level: i16) -> ItemStack {
        let data = format!("{{Enchantments:[{{id:\"minecraft:{enchantment}\",lvl:{level}s}}]}}");
        let Ok(Tag::Compound(data)) = from_snbt_str(&data) else {
            unreachable!()
        };
        ItemStack::new(ItemKind::IronPickaxe, 1, Some(data))
    }

    #[test]
    fn fortune_three_gives_the_games_averages() {
        let mut random = Random::seeded(1);
        let tool = pickaxe("fortune", 3);
        for (block, average) in [
            (BlockState::DIAMOND_ORE, 2.2),
            (BlockState::REDSTONE_ORE, 6.0),
            (BlockState::STONE, 1.0),
            (BlockState::REDSTONE_WIRE, 1.0),
            // A seedling that was just planted gives back only its seed.
            (BlockState::CARROTS, 1.0),
        ] {
            let total: i64 = (0..20_000)
                .map(|_| enchanted_loot(block, &tool, &mut random)[0].1)
                .sum();
            assert!(
                (total as f64 / 20_000.0 - average).abs() < 0.04,
                "{block}: {total}"
            );
        }
    }

    #[test]
    fn silk_touch_keeps_a_block_whole_if_the_tool_is_good_enough() {
        let silk = pickaxe("silk_touch", 1);
        let drop = |block, tool: &ItemStack| enchanted_loot(block, tool, &mut Random::seeded(1));
        assert_eq!(
            drop(BlockState::DIAMOND_ORE, &silk),
            [(ItemKind::DiamondOre, 1)]
        );
        assert_eq!(drop(BlockState::GLASS, &silk), [(ItemKind::Glass, 1)]);
        assert_eq!(drop(BlockState::SPAWNER, &silk), []);
        assert_eq!(
            drop(
                BlockState::DIAMOND_ORE,
                &silk.with_item(ItemKind::StonePickaxe)
            ),
            []
        );
    }
}
