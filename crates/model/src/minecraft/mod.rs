//! The game's own data types. Below `host`, this is the one file that names the engine.

mod area;
mod names;
mod particle;
mod plants;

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

pub fn centre(position: BlockPos) -> DVec3 {
    DVec3::new(position.x.into(), position.y.into(), position.z.into()) + 0.5
}

/// The block that someone standing at `feet` is in. A path or farmland counts as a whole block.
pub fn block_of(feet: DVec3) -> BlockPos {
    BlockPos::from_pos(feet + DVec3::Y * 0.2)
}
