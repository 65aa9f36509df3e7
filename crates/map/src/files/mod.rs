//! The files that a map comes in. They are only ever opened for reading.
//!
//! - `unpack` reads NBT, within limits on the memory that it may take.
//! - `region` finds a chunk's NBT in a region file.
//! - `sections` and `saved_light` read the blocks and the light in it, and `anvil` the whole chunk.
//! - `world_folder` knows where a world keeps its regions and its spawn.
//! - `schematic` reads a `.schem` or a `.schematic`.

mod anvil;
mod region;
mod saved_light;
mod schematic;
mod sections;
mod unpack;
mod world_folder;

pub use self::anvil::SavedChunk;
pub use self::schematic::Schematic;
pub use self::world_folder::MapSpawn;
pub(crate) use self::world_folder::WorldFolder;
