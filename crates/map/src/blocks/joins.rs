//! How fences, panes and walls reach for their neighbours.

use rungstone_model::minecraft::{BlockState, Direction, PropName, PropValue};

/// In the order of a player's yaw.
pub const SIDES: [Direction; 4] = [
    Direction::South,
    Direction::West,
    Direction::North,
    Direction::East,
];

/// A side as the value of a block's `facing`.
pub fn side_name(side: Direction) -> PropValue {
    match side {
        Direction::Down => PropValue::Down,
        Direction::Up => PropValue::Up,
        Direction::North => PropValue::North,
        Direction::South => PropValue::South,
        Direction::West => PropValue::West,
        Direction::East => PropValue::East,
    }
}

/// A fence, a pane or a wall with its arms out to its neighbours. Other blocks stay as they are.
pub fn joined(block: BlockState, neighbour: impl Fn(Direction) -> BlockState) -> BlockState {
    let family = |state: BlockState| {
        let name = state.to_kind().to_str().trim_end_matches("_gate");
        ["_fence", "_pane", "_bars", "_wall"]
            .into_iter()
            .find(|ending| name.ends_with(ending))
    };
    let Some(own) = family(block) else {
        return block;
    };
    let arms = [
        PropName::South,
        PropName::West,
        PropName::North,
        PropName::East,
    ];
    let mut block = block;
    for (side, arm) in SIDES.into_iter().zip(arms) {
        let reaches = family(neighbour(side)) == Some(own) || neighbour(side).is_opaque();
        let value = match own {
            "_wall" if reaches => PropValue::Low,
            "_wall" => PropValue::None,
            _ => PropValue::from_bool(reaches),
        };
        block = block.set(arm, value);
    }
    block
}
