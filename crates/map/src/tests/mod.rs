//! Maps are written here as each version of the game writes them, and read back.

mod block_entities;
mod damage;
mod layouts;
mod light;
mod schematics;
mod writing;
