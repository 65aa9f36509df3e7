//! The blocks of 1.12 and before. Each was an id and four bits of data, and what did not fit in
//! those was kept in a block entity or worked out from its neighbours.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rungstone_model::minecraft::{
    BlockKind, BlockState, Compound, DVec3, Direction, Fields, PropName, PropValue, dye_name,
};

use super::joins::{SIDES, joined, side_name};
use super::names::{FoundBlock, Replacements, bare};

/// The table's names are those of 1.13.
const TABLE_VERSION: i32 = 1519;
const SKULLS: [&str; 6] = [
    "skeleton_skull",
    "wither_skeleton_skull",
    "zombie_head",
    "player_head",
    "creeper_head",
    "dragon_head",
];
const POTTED: [(&str, u16); 8] = [
    ("sapling", 6),
    ("tallgrass", 31),
    ("deadbush", 32),
    ("yellow_flower", 37),
    ("red_flower", 38),
    ("brown_mushroom", 39),
    ("red_mushroom", 40),
    ("cactus", 81),
];

/// By id × 16 + data.
static TABLE: LazyLock<BTreeMap<u16, &str>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (numbers, state) = line.split_once(' ')?;
        let (id, data) = numbers.split_once(':')?;
        Some((
            id.parse::<u16>().ok()? << 4 | data.parse::<u16>().ok()?,
            state,
        ))
    };
    include_str!("numeric.txt")
        .lines()
        .filter_map(entry)
        .collect()
});

/// The block for id × 16 + data. With data that the table lacks, it is the id's first block.
pub(crate) fn find(replacements: &Replacements, number: u16) -> FoundBlock {
    let mut of_id = TABLE.range(number & !15..=number | 15);
    match TABLE.get(&number).or(of_id.next().map(|(_, state)| state)) {
        Some(written) => replacements.find_written(written, TABLE_VERSION),
        None => replacements.find(&format!("id_{}", number >> 4), &[], TABLE_VERSION),
    }
}

/// The half byte at `index`, with the lower half first.
pub(crate) fn nibble(bytes: &[i8], index: usize) -> u16 {
    let byte = bytes.get(index / 2).map_or(0, |&byte| byte as u8);
    u16::from(byte >> (index % 2 * 4) & 15)
}

/// A bed, a banner, a skull or a pot, of the kind that its block entity says.
pub(crate) fn with_entity(block: BlockState, entity: &Compound) -> BlockState {
    let name = name_from_entity(block.to_kind(), entity);
    let Some(kind) = name.and_then(|name| BlockKind::from_str(&name)) else {
        return block;
    };
    let state = copy_properties(block, kind.to_state(), kind.props());
    let turn = entity.int("Rot").map(|turn| turn as u16 & 15);
    match turn.and_then(PropValue::from_u16) {
        Some(turn) => state.set(PropName::Rotation, turn),
        None => state,
    }
}

fn name_from_entity(kind: BlockKind, entity: &Compound) -> Option<String> {
    // Banners counted their dyes backwards.
    let banner_dye = || dye_name(!entity.int("Base")? & 15);
    let skull = || SKULLS.get(usize::try_from(entity.int("SkullType")?).ok()?);
    Some(match kind {
        BlockKind::RedBed => format!("{}_bed", dye_name(entity.int("color")?)?),
        BlockKind::WhiteBanner => format!("{}_banner", banner_dye()?),
        BlockKind::WhiteWallBanner => format!("{}_wall_banner", banner_dye()?),
        BlockKind::SkeletonSkull => (*skull()?).to_owned(),
        BlockKind::SkeletonWallSkull => {
            let (mob, shape) = skull()?.rsplit_once('_')?;
            format!("{mob}_wall_{shape}")
        }
        _ => {
            let item = bare(entity.string("Item")?);
            let (_, id) = POTTED.iter().find(|(name, _)| *name == item)?;
            let data = entity.int("Data").unwrap_or(0) as u16 & 15;
            let plant = find(&Replacements::default(), id << 4 | data).state;
            format!("potted_{}", plant.to_kind().to_str())
        }
    })
}

/// Those of these state ids that [`settled`] may change.
pub(crate) fn unsettled_among(ids: impl Iterator<Item = u16>) -> BTreeSet<u16> {
    let goes_by_neighbours = |block: BlockState| {
        let kind = block.to_kind();
        let has = |property| kind.props().contains(&property);
        has(PropName::Half) || has(PropName::Snowy) || is_chest(kind) || has_arms(block)
    };
    ids.filter(|&id| BlockState::from_raw(id).is_some_and(goes_by_neighbours))
        .collect()
}

/// A block with the shape that the old game would have drawn it in.
pub(crate) fn settled(
    block: BlockState,
    neighbour: impl Fn(Direction) -> BlockState,
) -> BlockState {
    let kind = block.to_kind();
    let name = kind.to_str();
    if name.ends_with("_stairs") {
        return block.set(PropName::Shape, stair_shape(block, neighbour));
    }
    if is_chest(kind) {
        return block.set(PropName::Type, chest_side(block, neighbour));
    }
    if has_arms(block) {
        return with_arms(block, neighbour);
    }
    match block.get(PropName::Half) {
        Some(PropValue::Lower) => {
            copy_properties(neighbour(Direction::Up), block, &[PropName::Hinge])
        }
        Some(PropValue::Upper) => {
            let lower = neighbour(Direction::Down);
            if lower.get(PropName::Half) != Some(PropValue::Lower) {
                return block;
            }
            let upper = lower.set(PropName::Half, PropValue::Upper);
            copy_properties(block, upper, &[PropName::Hinge])
        }
        _ => {
            let above = neighbour(Direction::Up).to_kind();
            let is_snowy = matches!(above, BlockKind::Snow | BlockKind::SnowBlock);
            block.set(PropName::Snowy, PropValue::from_bool(is_snowy))
        }
    }
}

fn copy_properties(from: BlockState, mut to: BlockState, properties: &[PropName]) -> BlockState {
    for &property in properties {
        if let Some(value) = from.get(property) {
            to = to.set(property, value);
        }
    }
    to
}

fn is_chest(kind: BlockKind) -> bool {
    matches!(kind, BlockKind::Chest | BlockKind::TrappedChest)
}

fn has_arms(block: BlockState) -> bool {
    let name = block.to_kind().to_str();
    let endings = ["_fence", "_pane", "_bars", "_wall"];
    endings.iter().any(|ending| name.ends_with(ending))
}

fn with_arms(block: BlockState, neighbour: impl Fn(Direction) -> BlockState) -> BlockState {
    // An arm reaches a full cube, glass too, and no smaller block but one of its own family.
    let as_an_arm_sees_it = |side| {
        let next = neighbour(side);
        let name = next.to_kind().to_str();
        let mut parts = next.collision_shapes();
        let is_cube = parts.any(|part| part.max() - part.min() == DVec3::ONE);
        if has_arms(next) || name.ends_with("_gate") {
            next
        } else if is_cube && (next.is_opaque() || name.ends_with("glass")) {
            BlockState::STONE
        } else {
            BlockState::AIR
        }
    };
    let block = joined(block, as_an_arm_sees_it);

    // A wall has a post, unless it runs straight on and carries nothing.
    let arms = [
        PropName::North,
        PropName::East,
        PropName::South,
        PropName::West,
    ]
    .map(|arm| block.get(arm) == Some(PropValue::Low));
    let is_straight = arms == [true, false, true, false] || arms == [false, true, false, true];
    let has_post = !is_straight || !neighbour(Direction::Up).is_air();
    block.set(PropName::Up, PropValue::from_bool(has_post))
}

/// Which of [`SIDES`] a block faces. Each is a quarter turn clockwise from the one before.
fn facing(block: BlockState) -> Option<usize> {
    let facing = block.get(PropName::Facing)?;
    SIDES.iter().position(|&side| side_name(side) == facing)
}

fn chest_side(chest: BlockState, neighbour: impl Fn(Direction) -> BlockState) -> PropValue {
    let front = facing(chest).unwrap_or(0);
    let is_paired = |turns: usize| {
        let next = neighbour(SIDES[(front + turns) % 4]);
        next.to_kind() == chest.to_kind() && facing(next) == Some(front)
    };
    if is_paired(1) {
        PropValue::Left
    } else if is_paired(3) {
        PropValue::Right
    } else {
        PropValue::Single
    }
}

/// A stair turns a corner where the one before or behind it runs across, unless it is part of a
/// straight row.
fn stair_shape(stair: BlockState, neighbour: impl Fn(Direction) -> BlockState) -> PropValue {
    let front = facing(stair).unwrap_or(0);
    // How many quarter turns from this stair the one on a side is.
    let turn_of = |side: usize| {
        let next = neighbour(SIDES[(front + side) % 4]);
        let is_alike = next.to_kind().to_str().ends_with("_stairs")
            && next.get(PropName::Half) == stair.get(PropName::Half);
        Some((facing(next).filter(|_| is_alike)? + 4 - front) % 4)
    };
    let is_row_on = |side| turn_of(side) == Some(0);
    match (turn_of(0), turn_of(2)) {
        (Some(3), _) if !is_row_on(1) => PropValue::OuterLeft,
        (Some(1), _) if !is_row_on(3) => PropValue::OuterRight,
        (_, Some(3)) if !is_row_on(3) => PropValue::InnerLeft,
        (_, Some(1)) if !is_row_on(1) => PropValue::InnerRight,
        _ => PropValue::Straight,
    }
}
