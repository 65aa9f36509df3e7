//! Sky light and block light.
//!
//! - `levels` is the light of a chunk, as the game stores and sends it.
//! - `engine` works it out from the blocks of the chunk and of the eight around it.

mod engine;
mod levels;

pub use self::engine::{AROUND, compute};
pub use self::levels::{ChunkLight, LIGHT_BYTES, LIGHT_SECTIONS, Levels};
