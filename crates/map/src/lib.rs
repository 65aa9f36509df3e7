//! Maps: chunks of 1.20.1's blocks, their light, and the files that owners bring them in.
//!
//! Nothing here knows of players or ticks, so all of it can run on any thread. Each module uses
//! only those before it:
//!
//! 1. `optics`: what each block does to light and rain.
//! 2. [`chunk`]: a column of blocks in memory.
//! 3. [`light`]: a chunk's sky light and block light, and how they are worked out.
//! 4. [`blocks`]: the blocks of other versions, as those of 1.20.1.
//! 5. [`block_entities`]: what signs, heads and banners show.
//! 6. `findings`: what reading a map came across.
//! 7. `files`: world folders and schematics.
//! 8. `map`: either of those, as one type. Start reading at [`Map`].

pub mod block_entities;
pub mod blocks;
pub mod chunk;
mod files;
mod findings;
pub mod light;
mod map;
mod optics;

pub use self::files::{MapSpawn, SavedChunk, Schematic};
pub use self::findings::{Findings, StandIn, release_of};
pub use self::map::Map;
pub use self::optics::looks_the_same_to_light;

#[cfg(test)]
mod tests;
