//! The light that the game saved with a chunk.

use rungstone_model::minecraft::{Compound, Fields};

use crate::chunk::{Chunk, HEIGHTS};
use crate::light::{ChunkLight, LIGHT_BYTES, LIGHT_SECTIONS, Levels};

/// The first data version, in the snapshots of 1.20, that lights blocks as 1.20.1 does.
const TODAYS_RULES: i32 = 3438;

/// `None` unless the chunk says that its light is finished, and all of it is there.
pub(super) fn read(
    level: &Compound,
    sections: &[Compound],
    blocks: &Chunk,
    version: i32,
) -> Option<ChunkLight> {
    // Paper marks its light in its own way, so that the plain game will work it out again.
    let is_finished = level.is_set("isLightOn") || level.is_set("starlight.light_version");
    if !is_finished || version < TODAYS_RULES {
        return None;
    }
    let mut light = ChunkLight::default();
    let mut sky: [Option<Levels>; LIGHT_SECTIONS] = Default::default();
    for section in sections {
        let index = section.int("Y")?.checked_sub(HEIGHTS.start / 16 - 1)?;
        let index = usize::try_from(index).ok()?;
        *sky.get_mut(index)? = levels(section, "SkyLight")?;
        light.block[index] = levels(section, "BlockLight")?.unwrap_or_default();
    }

    // The game leaves out the open sky, and sections that are dark or far from any block.
    let highest = sky.iter().rposition(Option::is_some)?;
    let ceiling = (blocks.ceiling() - HEIGHTS.start) as usize / 16;
    if highest < ceiling {
        return None;
    }
    let mut above = Levels::Full;
    for (index, saved) in sky.into_iter().enumerate().rev() {
        let section = blocks.sections().get(index.wrapping_sub(1));
        let has_blocks = section.is_some_and(|section| section.not_air() > 0);
        above = saved.unwrap_or_else(|| match has_blocks {
            true => Levels::Dark,
            false => carried_down(&above),
        });
        light.sky[index] = above.clone();
    }
    Some(light)
}

/// `None` if the array is there and has the wrong length.
fn levels(section: &Compound, key: &str) -> Option<Option<Levels>> {
    if !section.contains_key(key) {
        return Some(None);
    }
    let bytes: [i8; LIGHT_BYTES] = section.bytes(key).try_into().ok()?;
    Some(Some(Levels::new(bytes.map(|byte| byte as u8))))
}

/// An empty section has the light of the lowest layer of the one above it.
fn carried_down(above: &Levels) -> Levels {
    const LAYER_BYTES: usize = LIGHT_BYTES / 16;
    let bytes = above.bytes();
    Levels::new(std::array::from_fn(|at| bytes[at % LAYER_BYTES]))
}
