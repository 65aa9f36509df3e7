//! How crops ripen, and which blocks make up a plant.

use super::{BlockKind, BlockState, ItemKind, PropName, PropValue};

/// The age at which a crop is ready. Cane and cactus have an age too, but it is only a timer.
pub fn ripe_age(kind: BlockKind) -> Option<u16> {
    use BlockKind::*;
    match kind {
        Wheat | Carrots | Potatoes | MelonStem | PumpkinStem => Some(7),
        PitcherCrop => Some(4),
        Beetroots | NetherWart | SweetBerryBush => Some(3),
        Cocoa => Some(2),
        _ => None,
    }
}

/// The growth stage of a block, or 0 if it has none.
pub fn age(state: BlockState) -> u16 {
    state
        .get(PropName::Age)
        .and_then(PropValue::to_u16)
        .unwrap_or(0)
}

pub fn with_age(state: BlockState, age: u16) -> BlockState {
    PropValue::from_u16(age).map_or(state, |age| state.set(PropName::Age, age))
}

/// What does not ripen is always ripe.
pub fn is_ripe(state: BlockState) -> bool {
    ripe_age(state.to_kind()).is_none_or(|ripe| age(state) >= ripe)
}

/// The block that an owner means by `CARROT` or `BEETROOT`.
pub fn block_of_crop(item: ItemKind) -> Option<BlockKind> {
    match item {
        ItemKind::Beetroot => Some(BlockKind::Beetroots),
        ItemKind::MelonSlice => Some(BlockKind::Melon),
        other => BlockKind::from_item_kind(other),
    }
}

/// A tall plant may be made of two kinds of block, its stalk and its tip. This names both alike.
pub fn plant_of(kind: BlockKind) -> BlockKind {
    use BlockKind::*;
    match kind {
        KelpPlant => Kelp,
        TwistingVinesPlant => TwistingVines,
        WeepingVinesPlant => WeepingVines,
        CaveVinesPlant => CaveVines,
        BigDripleafStem => BigDripleaf,
        ChorusFlower => ChorusPlant,
        other => other,
    }
}
