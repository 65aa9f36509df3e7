//! What signs, heads, banners and the like show, in the form that a 1.20.1 client reads.
//!
//! Each is built anew from the saved one. So no click command, chest's contents or value that
//! would upset a client is ever passed on.
//!
//! - `text` is one line of a sign, and `signs` the whole of it.
//! - `ornaments` has heads, banners, spawners and pots.

mod ornaments;
mod signs;
pub mod text;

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

/// How much more memory the block entities of one chunk or schematic may take.
pub(crate) struct Allowance {
    bytes: usize,
}

impl Allowance {
    /// About what a block entity's maps and lists take, beside its words.
    const OVERHEAD: usize = 1024;

    pub(crate) fn of_mib(mib: usize) -> Self {
        Self { bytes: mib << 20 }
    }

    pub(crate) fn spend(&mut self, shown: &Compound) -> Result<(), &'static str> {
        if !shown.is_empty() {
            let left = self
                .bytes
                .checked_sub(Self::OVERHEAD + shown.written_size(""));
            self.bytes =
                left.ok_or("it has too many signs, heads and banners, so some are blank")?;
        }
        Ok(())
    }
}
