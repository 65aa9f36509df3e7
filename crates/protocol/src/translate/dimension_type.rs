//! The server's dimension types and its own biomes, as a newer client wants them written.

use rungstone_model::minecraft::{Fields, copy_of};
use valence_nbt::{Compound, Value, compound};

use super::names::bare;
use crate::version::{Change, Version};

const UNCHANGED: [&str; 9] = [
    "ambient_light",
    "coordinate_scale",
    "has_ceiling",
    "has_skylight",
    "height",
    "infiniburn",
    "logical_height",
    "min_y",
    "monster_spawn_block_light_limit",
];
/// The brightness that the game's overworld has where there is no light, out of 255.
const DARKEST: f32 = 10.0;

/// The look of the sky used to follow from `effects`, and is now spelt out.
pub(super) fn dimension_type(original: &Compound, version: &Version) -> Compound {
    let mut dimension = copy_of(original, &UNCHANGED);
    dimension.insert("monster_spawn_light_level", 0);
    dimension.insert("has_fixed_time", original.contains_key("fixed_time"));
    let (skybox, timelines, mut attributes) = match original.string("effects").map(bare) {
        Some("the_nether") => ("none", "#minecraft:in_nether", fog("#330808")),
        Some("the_end") => ("end", "#minecraft:in_end", fog("#181318")),
        _ => ("overworld", "#minecraft:in_overworld", overworld_sky()),
    };
    dimension.insert("skybox", skybox);
    dimension.insert("timelines", timelines);
    if version.has(Change::WorldClocks) {
        dimension.insert("default_clock", "minecraft:overworld");
        dimension.insert("has_ender_dragon_fight", false);
        attributes.insert(
            "minecraft:visual/ambient_light_color",
            ambient_colour(original),
        );
    }
    dimension.insert("attributes", attributes);
    dimension
}

fn fog(colour: &str) -> Compound {
    compound! { "minecraft:visual/fog_color" => colour }
}

fn overworld_sky() -> Compound {
    let mut attributes = fog("#c0d8ff");
    attributes.insert("minecraft:visual/sky_color", "#78a7ff");
    attributes.insert("minecraft:visual/cloud_color", "#ccffffff");
    attributes.insert("minecraft:visual/cloud_height", 192.33_f32);
    attributes
}

/// A server that sends no light makes up for it with an `ambient_light` of 1.
fn ambient_colour(original: &Compound) -> String {
    let light = match original.get("ambient_light") {
        Some(&Value::Float(light)) => light,
        _ => 0.0,
    };
    let grey = (light * 255.0).max(DARKEST) as u8;
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

/// The colours of the air have moved from a biome's effects to its attributes.
pub(super) fn biome(original: &Compound) -> Compound {
    let mut biome = copy_of(original, &["downfall", "has_precipitation", "temperature"]);
    let colours = |keys: [&str; 3], prefix: &str| -> Compound {
        let colour = |key| {
            let rgb = original.compound("effects")?.int(key)? & 0xff_ffff;
            Some((format!("{prefix}{key}"), format!("#{rgb:06x}").into()))
        };
        keys.into_iter().filter_map(colour).collect()
    };
    biome.insert(
        "effects",
        colours(["water_color", "grass_color", "foliage_color"], ""),
    );
    let air = colours(
        ["sky_color", "fog_color", "water_fog_color"],
        "minecraft:visual/",
    );
    biome.insert("attributes", air);
    biome
}
