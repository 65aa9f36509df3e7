//! A column of the world, 16 blocks wide, held much as the game holds it.
//!
//! - `paletted` packs a list of ids into few bits.
//! - `section` is a cube of 16 blocks on a side.
//! - `column` is the chunk itself, with its heightmaps.

mod column;
mod paletted;
mod section;

pub use self::column::{Chunk, HEIGHTS, Heightmaps, SECTIONS, area_of};
pub(crate) use self::paletted::unpack;
pub use self::paletted::{Paletted, bits_for, pack};
pub use self::section::{BIOME_CELLS, CELLS, Section, cell_of, place_of};
