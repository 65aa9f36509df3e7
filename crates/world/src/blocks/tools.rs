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

/// How one kind of block is dug.
#[derive(Clone, Copy, Default)]
struct DigRule {
    hardness: f32,
    /// The kinds of tool that dig it faster, joined by `+`.
    tools: &'static str,
    least_level: Option<u8>,
    drop: Option<ItemKind>,
}

static TABLE: LazyLock<HashMap<BlockKind, DigRule>> = LazyLock::new(read_table);

/// A line that starts with `=` gives the rule for the blocks on the lines after it.
fn read_table() -> HashMap<BlockKind, DigRule> {
    let mut table = HashMap::new();
    let mut group = DigRule::default();
    for line in include_str!("digging.txt").lines() {
        if line.starts_with('#') {
            continue;
        }
        let words: Vec<_> = line.split_whitespace().collect();
        if let ["=", hardness, tools, tier] = words[..] {
            let tier = TIERS.iter().find(|(material, ..)| *material == tier);
            group = DigRule {
                hardness: hardness.parse().unwrap_or(-1.0),
                tools,
                least_level: tier.map(|&(_, level, ..)| level),
                drop: None,
            };
            continue;
        }

        for word in words {
            let (block, drop) = word.split_once('>').unwrap_or((word, word));
            if let Some(kind) = BlockKind::from_str(block) {
                let drop = ItemKind::from_str(drop);
                table.insert(kind, DigRule { drop, ..group });
            }
        }
    }
    table
}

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

fn fitting_tool(rule: &DigRule, held: Option<&ItemStack>) -> Option<Tool> {
    tool(held).filter(|tool| rule.tools.split('+').any(|kind| kind == tool.kind))
}

fn can_harvest(rule: &DigRule, held: Option<&ItemStack>) -> bool {
    rule.least_level
        .is_none_or(|least| fitting_tool(rule, held).is_some_and(|tool| tool.level >= least))
}

/// Whether the tool is good enough for the block to drop anything.
pub(crate) fn is_good_enough(block: BlockKind, held: Option<&ItemStack>) -> bool {
    TABLE
        .get(&block)
        .is_some_and(|rule| can_harvest(rule, held))
}

/// The weakest pickaxe that gets anything from an ore, if what is held is weaker.
pub(crate) fn pickaxe_needed(block: BlockKind, held: Option<&ItemStack>) -> Option<ItemKind> {
    let rule = TABLE.get(&block).filter(|rule| !can_harvest(rule, held))?;
    let least = rule
        .least_level
        .filter(|&level| level > 0 || block.to_str().ends_with("_ore"))?;
    let (material, ..) = TIERS.iter().find(|tier| tier.1 == least)?;
    ItemKind::from_str(&format!("{material}_pickaxe"))
}

/// The item that a block leaves, if the tool is good enough.
pub(super) fn usual_drop(block: BlockKind, held: Option<&ItemStack>) -> Option<ItemKind> {
    TABLE
        .get(&block)
        .filter(|rule| can_harvest(rule, held))?
        .drop
}

/// How long a block takes to dig: 0 breaks at once, and `None` never. The slowing in water and in
/// the air is left out, since a client that applies it only takes longer.
pub(crate) fn dig_ticks(block: BlockKind, held: Option<&ItemStack>, haste: u8) -> Option<u32> {
    let rule = TABLE.get(&block).filter(|rule| rule.hardness >= 0.0)?;
    let is_wool = block.to_str().ends_with("wool");
    let mut speed = match fitting_tool(rule, held) {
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
        Some(Tool { kind: "shears", .. }) if rule.tools.contains("hoe") => 15.0,
        Some(tool) => tool.speed,
        None => 1.0,
    };
    let efficiency = held.map_or(0, |stack| enchantment(stack, "efficiency"));
    if speed > 1.0 && efficiency > 0 {
        speed += (efficiency * efficiency + 1) as f32;
    }
    speed *= 1.0 + 0.2 * f32::from(haste);
    let ticks_per_hardness = if can_harvest(rule, held) { 30.0 } else { 100.0 };
    let ticks = rule.hardness * ticks_per_hardness / speed;
    Some(if ticks <= 1.0 { 0 } else { ticks.ceil() as u32 })
}

pub(crate) fn attack_damage(held: Option<&ItemStack>) -> f32 {
    let damage = match tool(held) {
        Some(tool) if tool.kind == "sword" => 4.0 + tool.damage,
        Some(tool) if tool.kind == "axe" => [7.0, 9.0, 9.0, 9.0, 10.0][usize::from(tool.level)],
        Some(tool) if tool.kind == "pickaxe" => 2.0 + tool.damage,
        Some(tool) if tool.kind == "shovel" => 2.5 + tool.damage,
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
        let ticks = |block, tool| dig_ticks(block, Some(&one(tool)), 0);
        assert_eq!(dig_ticks(BlockKind::Stone, None, 0), Some(150));
        assert_eq!(dig_ticks(BlockKind::Stone, None, 5), Some(75));
        assert_eq!(ticks(BlockKind::Stone, ItemKind::WoodenPickaxe), Some(23));
        assert_eq!(
            ticks(BlockKind::Obsidian, ItemKind::DiamondPickaxe),
            Some(188)
        );
        assert_eq!(ticks(BlockKind::Dirt, ItemKind::IronIngot), Some(15));
        assert_eq!(dig_ticks(BlockKind::Wheat, None, 0), Some(0));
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
