//! How blocks stand: which way they face, and what holds them up.

use rungstone_core::model::minecraft::plant_of;
use rungstone_map::blocks::{SIDES, side_name};
use valence::prelude::{BlockKind, BlockPos, BlockState, Direction, PropName, PropValue};

pub(crate) fn above(position: BlockPos) -> BlockPos {
    position.get_in_direction(Direction::Up)
}

pub(crate) fn below(position: BlockPos) -> BlockPos {
    position.get_in_direction(Direction::Down)
}

pub(crate) fn is_solid(block: BlockState) -> bool {
    block.collision_shapes().len() > 0
}

/// One that grows by stacking copies of itself.
pub(crate) fn is_column_plant(kind: BlockKind) -> bool {
    matches!(
        kind,
        BlockKind::SugarCane | BlockKind::Cactus | BlockKind::Bamboo
    )
}

/// The way in which a plant of several blocks goes on from its root.
pub(crate) fn grows_towards(kind: BlockKind) -> Option<Direction> {
    use BlockKind::*;
    match plant_of(kind) {
        SugarCane | Cactus | Bamboo | Kelp | TwistingVines | BigDripleaf | ChorusPlant => {
            Some(Direction::Up)
        }
        WeepingVines | CaveVines => Some(Direction::Down),
        _ => None,
    }
}

/// Whether `block` can stand on `ground`. Only plants are particular.
pub(crate) fn supports(ground: BlockState, block: BlockState) -> bool {
    use BlockKind::*;
    let kind = block.to_kind();
    let ground = ground.to_kind();
    let is_soil = matches!(
        ground,
        GrassBlock | Dirt | CoarseDirt | Podzol | RootedDirt | Mud | MossBlock
    );
    let is_sand = matches!(ground, Sand | RedSand);
    match kind {
        Wheat | Carrots | Potatoes | Beetroots | TorchflowerCrop => ground == Farmland,
        MelonStem | PumpkinStem | AttachedMelonStem | AttachedPumpkinStem => ground == Farmland,
        NetherWart => ground == SoulSand,
        Cactus => is_sand || ground == Cactus,
        SugarCane | Bamboo => is_soil || is_sand || ground == kind,
        Grass | Fern | Dandelion | Poppy | Cornflower | OxeyeDaisy | SweetBerryBush => {
            is_soil || ground == Farmland
        }
        _ => true,
    }
}

/// The state in which a block is put against `face`, at `height` on it, by a player with `yaw`.
pub(crate) fn oriented(kind: BlockKind, face: Direction, height: f32, yaw: f32) -> BlockState {
    let name = kind.to_str();
    let mut state = kind.to_state();
    let is_on_wall = SIDES.contains(&face);
    let on_wall = state
        .wall_block_id()
        .or((kind == BlockKind::Ladder).then_some(state));
    if is_on_wall && let Some(on_wall) = on_wall {
        return on_wall.set(PropName::Facing, side_name(face));
    }
    let faces_away = ["_stairs", "_door", "_gate", "_bed"]
        .iter()
        .any(|ending| name.ends_with(ending));
    let quarter = (yaw / 90.0).round().rem_euclid(4.0) as usize + if faces_away { 0 } else { 2 };
    state = state.set(PropName::Facing, side_name(SIDES[quarter % 4]));
    let sixteenth = (yaw / 22.5 + 8.0).round().rem_euclid(16.0) as u16;
    if let Some(rotation) = PropValue::from_u16(sixteenth) {
        state = state.set(PropName::Rotation, rotation);
    }
    if face == Direction::Down || (is_on_wall && height > 0.5) {
        state = state
            .set(PropName::Half, PropValue::Top)
            .set(PropName::Type, PropValue::Top);
    }
    let axis = match face {
        Direction::East | Direction::West => PropValue::X,
        Direction::North | Direction::South => PropValue::Z,
        Direction::Up | Direction::Down => PropValue::Y,
    };
    state
        .set(PropName::Axis, axis)
        .set(PropName::Waterlogged, PropValue::False)
}

/// The other block of a door, a tall plant or a bed, and where it is.
pub(crate) fn other_half(block: BlockState, position: BlockPos) -> Option<(BlockState, BlockPos)> {
    let facing = SIDES
        .iter()
        .position(|&side| block.get(PropName::Facing) == Some(side_name(side)));
    let (name, value, towards) = match (block.get(PropName::Half), block.get(PropName::Part)) {
        (Some(PropValue::Lower), _) => (PropName::Half, PropValue::Upper, Direction::Up),
        (Some(PropValue::Upper), _) => (PropName::Half, PropValue::Lower, Direction::Down),
        (_, Some(PropValue::Foot)) => (PropName::Part, PropValue::Head, SIDES[facing?]),
        (_, Some(PropValue::Head)) => (PropName::Part, PropValue::Foot, SIDES[(facing? + 2) % 4]),
        _ => return None,
    };
    Some((block.set(name, value), position.get_in_direction(towards)))
}
