//! What signs, heads, banners and the like show, in the form that a 1.20.1 client reads.
//!
//! Each is built anew from the saved one. So no click command, chest's contents or value that
//! would upset a client is ever passed on.
//!
//! - `text` is one line of a sign, and `signs` the whole of it.
//! - `ornaments` has heads, banners, spawners and pots.

mod ornaments;
mod signs;
mod text;

use rungstone_model::minecraft::{BlockEntityKind, BlockState, Compound};

pub use self::signs::write_on_sign;

/// What `block` shows, from the block entity that the game of this data version saved for it.
pub(crate) fn shown(block: BlockState, saved: &Compound, version: i32) -> Compound {
    match block.block_entity_kind() {
        Some(BlockEntityKind::Sign | BlockEntityKind::HangingSign) => signs::sign(saved, version),
        Some(BlockEntityKind::Skull) => ornaments::head(saved),
        Some(BlockEntityKind::Banner) => ornaments::banner(saved, version),
        Some(BlockEntityKind::MobSpawner) => ornaments::spawner(saved),
        Some(BlockEntityKind::DecoratedPot) => ornaments::pot(saved),
        _ => Compound::new(),
    }
}
