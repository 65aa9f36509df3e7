//! The blocks that answer a right click themselves. A client does not place against those unless
//! the player sneaks, so the server must not either, even where it does not simulate the use.

use valence::prelude::{BlockKind, BlockState, Direction, ItemKind, PropName, PropValue};

use super::side_name;

/// Whether `block` takes a right click on its `face` before the `held` item can.
pub(crate) fn has_own_use(block: BlockState, face: Direction, held: ItemKind) -> bool {
    use BlockKind::*;
    let name = block.to_kind().to_str();
    let held_name = held.to_str();
    let is_set = |property| block.get(property) == Some(PropValue::True);
    let number = |property| block.get(property).and_then(PropValue::to_u16).unwrap_or(0);
    match block.to_kind() {
        CraftingTable | CartographyTable | SmithingTable | EnchantingTable | Loom => true,
        Stonecutter | Grindstone | Anvil | ChippedAnvil | DamagedAnvil | BrewingStand => true,
        Furnace | BlastFurnace | Smoker | Dispenser | Dropper | Hopper | Beacon => true,
        Chest | TrappedChest | EnderChest | Barrel | Lectern | FlowerPot | DragonEgg => true,
        Lever | Repeater | Comparator | DaylightDetector => true,
        IronDoor | IronTrapdoor => false,
        NoteBlock => face != Direction::Up || !ends_with_any(held_name, &["_head", "_skull"]),
        Bell => rings(block, face),
        ChiseledBookshelf => block.get(PropName::Facing) == Some(side_name(face)),
        Jukebox => is_set(PropName::HasRecord),
        CaveVines | CaveVinesPlant => is_set(PropName::Berries),
        SweetBerryBush if held == ItemKind::BoneMeal => number(PropName::Age) == 3,
        SweetBerryBush => number(PropName::Age) > 1,
        RespawnAnchor => number(PropName::Charges) > 0 || held == ItemKind::Glowstone,
        Composter => number(PropName::Level) == 8 || is_compostable(held),
        Cake => number(PropName::Bites) == 0 && held_name.ends_with("candle"),
        WaterCauldron => ends_with_any(held_name, &["_shulker_box", "_bucket"]),
        Cauldron | LavaCauldron | PowderSnowCauldron => held_name.ends_with("_bucket"),
        RedstoneWire => is_dot_or_cross(block),
        // Hanging signs are hung from each other without sneaking.
        _ if name.ends_with("_hanging_sign") && held_name.ends_with("_hanging_sign") => {
            face != Direction::Down
        }
        _ if name.starts_with("potted_") => true,
        _ => ends_with_any(
            name,
            &["_sign", "_button", "_bed", "shulker_box", "door", "_gate"],
        ),
    }
}

fn ends_with_any(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.ends_with(ending))
}

/// A bell swings only across what it hangs from.
fn rings(bell: BlockState, face: Direction) -> bool {
    let faces_north_or_south = matches!(
        bell.get(PropName::Facing),
        Some(PropValue::North | PropValue::South)
    );
    let is_along_facing = match face {
        Direction::Up | Direction::Down => return false,
        Direction::North | Direction::South => faces_north_or_south,
        Direction::East | Direction::West => !faces_north_or_south,
    };
    match bell.get(PropName::Attachment) {
        Some(PropValue::Floor) => is_along_facing,
        Some(PropValue::Ceiling) => true,
        _ => !is_along_facing,
    }
}

fn is_dot_or_cross(wire: BlockState) -> bool {
    let arms = [
        PropName::North,
        PropName::South,
        PropName::East,
        PropName::West,
    ];
    let missing = arms
        .into_iter()
        .filter(|&arm| wire.get(arm) == Some(PropValue::None));
    matches!(missing.count(), 0 | 4)
}

/// Only items that can be placed are listed, since no other would be used here anyway.
fn is_compostable(item: ItemKind) -> bool {
    const ENDINGS: &str = "_leaves _sapling _propagule _seeds _pod _beans _berries carrot potato \
        _wart _wart_block _mushroom _mushroom_block mushroom_stem _fungus _roots _sprouts vine \
        _vines _lichen _dripleaf azalea _blossom _petals moss_block moss_carpet grass fern kelp \
        kelp_block _pickle _pad cactus _cane melon pumpkin hay_block shroomlight cake dandelion \
        poppy _orchid allium _bluet _tulip _daisy flower _valley _rose rose_bush lilac peony \
        pitcher_plant";
    ENDINGS
        .split(' ')
        .any(|ending| item.to_str().ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::parse_state;

    fn takes_click(block: &str, held: ItemKind) -> bool {
        has_own_use(parse_state(block).unwrap(), Direction::North, held)
    }

    #[test]
    fn workstations_signs_buttons_and_beds_take_the_click() {
        let blocks = "crafting_table furnace anvil ender_chest shulker_box red_shulker_box lever \
            oak_wall_sign cherry_hanging_sign stone_button red_bed potted_poppy note_block bell";
        for block in blocks.split(' ') {
            assert!(takes_click(block, ItemKind::Stone), "{block}");
        }
    }

    #[test]
    fn other_blocks_are_built_against() {
        for block in [
            "stone",
            "bedrock",
            "fletching_table",
            "iron_door",
            "cauldron",
            "jukebox",
        ] {
            assert!(!takes_click(block, ItemKind::Stone), "{block}");
        }
    }

    #[test]
    fn some_uses_depend_on_the_state_or_on_the_item() {
        assert!(takes_click("jukebox[has_record=true]", ItemKind::Stone));
        assert!(takes_click("composter", ItemKind::OakLeaves));
        assert!(!takes_click("composter", ItemKind::Stone));
        assert!(takes_click("sweet_berry_bush[age=2]", ItemKind::Stone));
        assert!(!takes_click("sweet_berry_bush[age=2]", ItemKind::BoneMeal));
        assert!(!takes_click("bell[facing=east]", ItemKind::Stone));
    }
}
