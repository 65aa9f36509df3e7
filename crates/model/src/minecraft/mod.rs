//! The game's own data types. Below `host`, this is the one file that names the engine.
//!
//! - `position` converts between blocks and exact positions, and `area` is a box of blocks.
//! - `names` finds items, blocks, sounds and entities by name, and `particle` finds particles.
//! - `plants` knows how crops ripen, and `banners` how dyes and patterns are numbered.
//! - `enchantments` names those of 1.20.1.
//! - [`text_styles`] names the colours and decorations of text.
//! - `nbt` reads values out of the game's tags.

mod area;
mod banners;
mod dyes;
mod enchantments;
mod names;
mod nbt;
mod particle;
mod plants;
mod position;
pub mod text_styles;

pub use valence_entity::EntityKind;
pub use valence_nbt::snbt::{from_snbt_str, to_snbt_string};
pub use valence_nbt::{Compound, List, Value as Tag};
pub use valence_protocol::block::{BlockEntityKind, PropName, PropValue};
pub use valence_protocol::math::{DVec3, Quat, Vec3};
pub use valence_protocol::sound::SoundCategory;
pub use valence_protocol::text::color::{NamedColor, RgbColor};
pub use valence_protocol::text::{ClickEvent, Color, HoverEvent};
pub use valence_protocol::{
    BlockKind, BlockPos, BlockState, ChunkPos, Direction, ItemKind, ItemStack, Particle, Sound,
    Text,
};

pub use self::area::Area;
pub use self::banners::{banner_patterns, dye_name, dye_number};
pub use self::dyes::nearest_pane;
pub use self::enchantments::Enchantment;
pub use self::names::{Named, is_mob, title};
pub use self::nbt::{Fields, copy_of};
pub use self::particle::ParticleKind;
pub use self::plants::{age, block_of_crop, is_ripe, plant_of, ripe_age, with_age};
pub use self::position::{block_of, centre, floor_of};
