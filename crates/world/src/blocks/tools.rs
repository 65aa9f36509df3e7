//! What a tool does to a block, by the game's own rules.

use std::collections::HashMap;
use std::sync::LazyLock;

use rungstone_core::goods::inventory::item::enchantment;
use valence::prelude::{BlockKind, ItemKind, ItemStack};

/// Each material with its harvest level, its speed, and what it adds to a weapon.
const TIERS: [(&str, u8, f32, f32); 6] = [
    ("wooden", 0, 2.0, 0.0),
    ("golden", 0, 12.0, 0.0),
    ("stone", 1, 4.0, 1.0),
    ("iron", 2, 6.0, 2.0),
    ("diamond", 3, 8.0, 3.0),
    ("netherite", 4, 9.0, 4.0),
];

#[derive(Clone, Copy, Default)]
struct Digging {
    hardness: f32,
    /// Joined by `+`.
    tools: &'static str,
    least_level: Option<u8>,
    drop: Option<ItemKind>,
}

static TABLE: LazyLock<HashMap<BlockKind, Digging>> = LazyLock::new(|| {
    let (mut table, mut group) = (HashMap::new(), Digging::default());
    for line in include_str!("digging.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let words: Vec<_> = line.split_whitespace().collect();
        if let ["=", hardness, tools, tier] = words[..] {
            let least_level = TIERS.iter().find(|it| it.0 == tier).map(|it| it.1);
            group = Digging {
                hardness: hardness.parse().unwrap_or(-1.0),
                tools,
                least_level,
                drop: None,
            };
            continue;
        }
        for (block, drop) in words
            .iter()
            .map(|word| word.split_once('>').unwrap_or((word, word)))
        {
            let digging = Digging {
                drop: ItemKind::from_str(drop),
                ..group
            };
            table.extend(BlockKind::from_str(block).map(|kind| (kind, digging)));
        }
    }
    table
});

struct Tool {
    kind: &'static str,
    level: u8,
    speed: f32,
    damage: f32,
}

fn tool(held: Option<&ItemStack>) -> Option<Tool> {
    let name = held?.item.to_str();
    let (material, kind) = name.split_once('_').unwrap_or(("wooden", name));
    let &(_, level, speed, damage) = TIERS.iter().find(|tier| tier.0 == material)?;
    Some(Tool {
        kind,
        level,
        speed,
        damage,
    })
}

pub(crate) fn is_tool(held: Option<&ItemStack>, kind: &str) -> bool {
    tool(held).is_some_and(|tool| tool.kind == kind)
}

fn fitting(digging: &Digging, held: Option<&ItemStack>) -> Option<Tool> {
    tool(held).filter(|tool| digging.tools.split('+').any(|kind| kind == tool.kind))
}

fn can_harvest(digging: &Digging, held: Option<&ItemStack>) -> bool {
    digging
        .least_level
        .is_none_or(|least| fitting(digging, held).is_some_and(|tool| tool.level >= least))
}

/// The item that a block leaves, if the tool is good enough.
pub(super) fn usual_drop(block: BlockKind, held: Option<&ItemStack>) -> Option<ItemKind> {
    TABLE
        .get(&block)
        .filter(|digging| can_harvest(digging, held))?
        .drop
}

/// 0 breaks at once, and `None` never. The slowing in water and in the air is left out: a client
/// that applies it only takes longer.
pub(crate) fn dig_ticks(block: BlockKind, held: Option<&ItemStack>) -> Option<u32> {
    let digging = TABLE
        .get(&block)
        .filter(|digging| digging.hardness >= 0.0)?;
    let is_wool = block.to_str().ends_with("wool");
    let mut speed = match fitting(digging, held) {
        _ if is_tool(held, "sword")
            && matches!(block, BlockKind::Bamboo | BlockKind::BambooSapling) =>
        {
            f32::MAX
        }
        Some(Tool {
            kind: "sword" | "shears",
            ..
        }) if block == BlockKind::Cobweb => 15.0,
        Some(Tool { kind: "sword", .. }) => 1.5,
        Some(Tool { kind: "shears", .. }) if is_wool => 5.0,
        Some(Tool { kind: "shears", .. }) if digging.tools.contains("hoe") => 15.0,
        Some(tool) => tool.speed,
        None => 1.0,
    };
    let efficiency = held.map_or(0, |stack| enchantment(stack, "efficiency"));
    if speed > 1.0 && efficiency > 0 {
        speed += (efficiency * efficiency + 1) as f32;
    }
    let ticks = digging.hardness
        * if can_harvest(digging, held) {
            30.0
        } else {
            100.0
        }
        / speed;
    Some(if ticks <= 1.0 { 0 } else { ticks.ceil() as u32 })
}

pub(crate) fn attack_damage(held: Option<&ItemStack>) -> f32 {
    let damage = match tool(held) {
        Some(Tool {
            kind: "sword",
            damage,
            ..
        }) => 4.0 + damage,
        Some(Tool {
            kind: "axe", level, ..
        }) => [7.0, 9.0, 9.0, 9.0, 10.0][usize::from(level)],
        Some(Tool {
            kind: "pickaxe",
            damage,
            ..
        }) => 2.0 + damage,
        Some(Tool {
            kind: "shovel",
            damage,
            ..
        }) => 2.5 + damage,
        _ => 1.0,
    };
    match held.map_or(0, |stack| enchantment(stack, "sharpness")) {
        0 => damage,
        level => damage + 0.5 + 0.5 * level as f32,
    }
}

#[cfg(test)]
mod tests {
    use rungstone_core::goods::inventory::item::one;

    use super::*;

    #[test]
    fn every_block_is_in_the_table() {
        assert_eq!(TABLE.len(), BlockKind::ALL.len());
    }

    #[test]
    fn digging_takes_the_vanilla_time() {
        let ticks = |block, tool| dig_ticks(block, Some(&one(tool)));
        assert_eq!(dig_ticks(BlockKind::Stone, None), Some(150));
        assert_eq!(ticks(BlockKind::Stone, ItemKind::WoodenPickaxe), Some(23));
        assert_eq!(
            ticks(BlockKind::Obsidian, ItemKind::DiamondPickaxe),
            Some(188)
        );
        assert_eq!(ticks(BlockKind::Dirt, ItemKind::IronIngot), Some(15));
        assert_eq!(dig_ticks(BlockKind::Wheat, None), Some(0));
        assert_eq!(ticks(BlockKind::Bedrock, ItemKind::NetheritePickaxe), None);
    }

    #[test]
    fn ore_drops_only_for_a_good_enough_pickaxe() {
        let drop = |tool| usual_drop(BlockKind::IronOre, Some(&one(tool)));
        assert_eq!(
            [drop(ItemKind::WoodenPickaxe), drop(ItemKind::IronAxe)],
            [None, None]
        );
        assert_eq!(drop(ItemKind::StonePickaxe), Some(ItemKind::RawIron));
    }
}
