//! What one player alone is shown of the world, or is held to.

use crate::model::minecraft::{
    BlockPos, DVec3, Particle, PropName, PropValue, SoundCategory, Vec3,
};

/// A change to the world that one client alone is told of.
#[derive(Clone, Debug, PartialEq)]
pub enum ClientOverride {
    /// The player cannot walk while any reason holds.
    Freeze(&'static str, bool),
    /// Replaces all that there were.
    FakeBlocks(Vec<(BlockPos, FakeBlock)>),
    Atmosphere(Atmosphere),
    /// The level of Haste, or 0 for none. The client then digs as fast as the server expects.
    Haste(u8),
    /// `key` is a sound of the game's or of a resource pack's.
    Sound {
        key: String,
        category: SoundCategory,
        position: DVec3,
        volume: f32,
        pitch: f32,
    },
    StopSound(String),
    Particles {
        particle: Particle,
        position: DVec3,
        spread: Vec3,
        speed: f32,
        count: i32,
    },
    Lightning(DVec3),
}

/// How a block looks, whatever is really there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FakeBlock {
    /// The real block, lit or open or not.
    With(PropName, PropValue),
    /// Unseen and solid, unless the real block is solid already.
    Wall,
}

/// The weather, light and screen effects that one player sees. Levels are from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Atmosphere {
    pub rain: f32,
    pub thunder: f32,
    pub vignette: f32,
    /// In place of the world's.
    pub time_of_day: Option<i64>,
    pub is_dark: bool,
    /// How long darkness takes to fall or lift.
    pub fade_ticks: u32,
    /// Only their look: neither does harm.
    pub is_poisoned: bool,
    pub is_dizzy: bool,
}
