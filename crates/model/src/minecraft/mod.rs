//! The game's own data types. Below `host`, this is the one file that names the engine.
//!
//! - `position` converts between blocks and exact positions, and `area` is a box of blocks.
//! - `names` finds items, blocks, sounds and entities by name, and `particle` finds particles.
//! - `plants` knows how crops ripen.

mod area;
mod names;
mod particle;
mod plants;
mod position;

pub use valence_entity::EntityKind;
pub use valence_nbt::snbt::from_snbt_str;
pub use valence_nbt::{Compound, List, Value as Tag};
pub use valence_protocol::block::{PropName, PropValue};
pub use valence_protocol::math::{DVec3, Quat, Vec3};
pub use valence_protocol::sound::SoundCategory;
pub use valence_protocol::text::color::{NamedColor, RgbColor};
pub use valence_protocol::text::{ClickEvent, Color, HoverEvent};
pub use valence_protocol::{
    BlockKind, BlockPos, BlockState, ItemKind, ItemStack, Particle, Sound, Text,
};

pub use self::area::Area;
pub use self::names::{Named, title};
pub use self::particle::ParticleKind;
pub use self::plants::{age, block_of_crop, is_ripe, plant_of, ripe_age, with_age};
pub use self::position::{block_of, centre};
