//! The blocks and biomes of other versions, as those of 1.20.1.
//!
//! - `names` finds the block for a saved name, or a stand-in for it from `stand_ins.txt`.
//! - `joins` joins fences, panes and walls to their neighbours.
//! - `numeric` reads the numbered blocks of 1.12 and before.
//! - `biomes` finds a biome by its name or its old number.

mod biomes;
mod joins;
mod names;
pub(crate) mod numeric;

pub use self::biomes::BiomeIds;
pub use self::joins::{SIDES, joined, side_name};
pub use self::names::Replacements;
pub(crate) use self::names::{FoundBlock, bare};
