//! `setblock` and `fill`. What they put down is part of the world, not a player's placed block.

use crate::blocks::{centre, loot};
use rungstone_core::commands::{Form, args};
use rungstone_core::goods::inventory::item;
use rungstone_core::model::minecraft::{Area, BlockKind, BlockPos, BlockState, ItemKind};
use rungstone_core::prelude::*;
use rungstone_core::runtime::random::Random;
use valence::ChunkPos;

use super::coordinates::{self, OTHER_CORNER, PLACE, with_coordinates};
use crate::blocks::parse_state;
use crate::terrain::{self, Change, HEIGHTS};
use crate::{building, drops};

const MAX_BLOCKS_AT_ONCE: i64 = 32_768;
/// Each chunk that a box touches is loaded for it.
const LONGEST_SIDE: i32 = 512;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Replace,
    Destroy,
    Keep,
    Hollow,
    Outline,
}

const MODES: [(&str, Mode); 5] = [
    ("replace", Mode::Replace),
    ("destroy", Mode::Destroy),
    ("keep", Mode::Keep),
    ("hollow", Mode::Hollow),
    ("outline", Mode::Outline),
];

const MODE: Arg<Mode> = Arg::new("mode", |_, text| args::choice(text, &MODES))
    .suggesting(|_| args::words(&MODES.map(|(name, _)| name)));
const BLOCK: Arg<BlockState> =
    Arg::new("block", |_, text| parse_state(text)).suggesting(args::names::<BlockKind>);
const FILTER: Arg<BlockKind> =
    Arg::new("filter", |_, text| args::named(text)).suggesting(args::names::<BlockKind>);

pub(super) fn commands() -> [Form; 3] {
    [
        command("setblock <x> <y> <z> <block> [mode]", fill),
        command("fill <x> <y> <z> <x2> <y2> <z2> <block> [mode]", fill),
        command(
            "fill <x> <y> <z> <x2> <y2> <z2> <block> replace <filter>",
            fill,
        ),
    ]
    .map(|form| {
        with_coordinates(form)
            .arg(BLOCK)
            .arg(MODE)
            .arg(FILTER)
            .changes()
    })
}

fn fill(world: &mut World, call: &Call) -> Outcome {
    let other = if call.text("x2").is_empty() {
        PLACE
    } else {
        OTHER_CORNER
    };
    let corner = |slots| coordinates::read(world, call, slots).map(BlockPos::from_pos);
    let area = Area::between(corner(PLACE)?, corner(other)?);
    if !HEIGHTS.contains(&area.low.y) || !HEIGHTS.contains(&area.high.y) {
        return Err(notice("world.outside"));
    }
    if area.volume() > MAX_BLOCKS_AT_ONCE {
        return Err(notice("world.too-many-blocks")
            .with("count", area.volume())
            .with("limit", MAX_BLOCKS_AT_ONCE));
    }
    let block = call.get(&BLOCK)?;
    let mode = call.optional(&MODE).unwrap_or(Mode::Replace);
    let filter = call.optional(&FILTER);
    let Area { low, high } = area;
    if (high.x - low.x).max(high.z - low.z) >= LONGEST_SIDE {
        return Err(notice("world.too-long").with("limit", LONGEST_SIDE));
    }
    let mut count = 0;
    for at in area.blocks() {
        terrain::load_now(world, ChunkPos::from_block_pos(at));
        let there = terrain::block(world, at).map(BlockState::to_kind);
        let is_inside = is_interior(area, at);
        let state = match mode {
            _ if filter.is_some_and(|filter| there != Some(filter)) => continue,
            Mode::Keep if there != Some(BlockKind::Air) => continue,
            Mode::Outline if is_inside => continue,
            Mode::Hollow if is_inside => BlockState::AIR,
            _ => block,
        };
        let destroyed = terrain::block(world, at).filter(|_| mode == Mode::Destroy);
        building::replace(world, at, Change::natural(state));
        if let Some(block) = destroyed {
            let best_tool = item::one(ItemKind::NetheritePickaxe);
            let loot = loot(block, Some(&best_tool), &mut world.resource_mut::<Random>());
            drops::drop_loot(world, centre(at), loot);
        }
        count += 1;
    }
    call.reply(world, notice("world.filled").with("count", count));
    Ok(())
}

/// Whether a block is in an area, and on none of its faces.
fn is_interior(Area { low, high }: Area, at: BlockPos) -> bool {
    (low.x < at.x && at.x < high.x)
        && (low.y < at.y && at.y < high.y)
        && (low.z < at.z && at.z < high.z)
}
