//! What blocks drop.

use rungstone_core::model::minecraft::{is_ripe, plant_of};
use rungstone_core::runtime::random::Random;
use valence::prelude::{BlockKind, BlockState, ItemKind, ItemStack, PropName, PropValue};

use super::tools::usual_drop;

/// So many of each item.
pub(crate) type Loot = Vec<(ItemKind, i64)>;

/// What a block leaves when it is broken with `held`, whatever that is enchanted with.
pub(crate) fn loot(block: BlockState, held: Option<&ItemStack>, random: &mut Random) -> Loot {
    use ItemKind::*;
    let kind = plant_of(block.to_kind());
    let usual = |least, most| {
        usual_drop(kind, held)
            .map(|item| (item, least, most))
            .into_iter()
            .collect()
    };
    let ranges: Vec<(ItemKind, i64, i64)> = match (kind, is_ripe(block)) {
        (BlockKind::Wheat, true) => vec![(Wheat, 1, 1), (WheatSeeds, 1, 3)],
        (BlockKind::Beetroots, true) => vec![(Beetroot, 1, 1), (BeetrootSeeds, 1, 3)],
        (BlockKind::Carrots, true) => vec![(Carrot, 2, 4)],
        (BlockKind::Potatoes, true) => vec![(Potato, 2, 4)],
        (BlockKind::NetherWart, true) => vec![(NetherWart, 2, 4)],
        (BlockKind::Cocoa, true) => vec![(CocoaBeans, 3, 3)],
        (BlockKind::SweetBerryBush, true) => vec![(SweetBerries, 2, 3)],
        (BlockKind::Wheat, false) => vec![(WheatSeeds, 1, 1)],
        (BlockKind::Beetroots, false) => vec![(BeetrootSeeds, 1, 1)],
        (BlockKind::Carrots, false) => vec![(Carrot, 1, 1)],
        (BlockKind::Potatoes, false) => vec![(Potato, 1, 1)],
        (BlockKind::NetherWart, false) => vec![(NetherWart, 1, 1)],
        (BlockKind::Cocoa, false) => vec![(CocoaBeans, 1, 1)],
        (BlockKind::MelonStem | BlockKind::AttachedMelonStem, _) => vec![(MelonSeeds, 0, 1)],
        (BlockKind::PumpkinStem | BlockKind::AttachedPumpkinStem, _) => vec![(PumpkinSeeds, 0, 1)],
        (BlockKind::Melon, _) => vec![(MelonSlice, 3, 7)],
        // One time in eight.
        (BlockKind::Grass | BlockKind::Fern, _) => vec![(WheatSeeds, -6, 1)],
        (BlockKind::Gravel, _) => vec![(Gravel, 1, 1)],
        (BlockKind::Glowstone, _) => vec![(GlowstoneDust, 2, 4)],
        (BlockKind::Clay, _) => usual(4, 4),
        (BlockKind::Bookshelf, _) => usual(3, 3),
        (BlockKind::CopperOre | BlockKind::DeepslateCopperOre, _) => usual(2, 5),
        (BlockKind::RedstoneOre | BlockKind::DeepslateRedstoneOre, _) => usual(4, 5),
        (BlockKind::LapisOre | BlockKind::DeepslateLapisOre, _) => usual(4, 9),
        _ if block.get(PropName::Type) == Some(PropValue::Double) => usual(2, 2),
        _ => usual(1, 1),
    };
    let mut stacks = Vec::new();
    for (item, least, most) in ranges {
        let count = random.between(least, most);
        if count > 0 && item != Air {
            stacks.push((item, count));
        }
    }
    stacks
}
