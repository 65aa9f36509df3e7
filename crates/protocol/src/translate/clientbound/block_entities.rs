//! What a client draws on a block: signs' lines, heads' skins, banners' layers, spawners' mobs.

use anyhow::Result;
use rungstone_model::minecraft::{Fields, banner_patterns, copy_of, dye_name};
use valence_nbt::{Compound, List, compound};
use valence_protocol::VarInt;

use crate::translate::names::namespaced;
use crate::translate::player_head::HeadOwner;
use crate::translate::rewriter::{BLOCK_POSITION_BYTES, Rewriter};
use crate::translate::text::text_to_nbt;
use crate::version::Clientbound::BlockEntityData;
use crate::version::Version;

const SIGN_LINES: usize = 4;

/// A type of block entity that the version lacks, such as a bed's, is drawn as a plain block there.
pub(super) fn of_chunk(packet: &mut Rewriter) -> Result<()> {
    let types = &packet.version.original_ids.block_entity_type;
    let mut all = packet.from.read::<Vec<([u8; 3], VarInt, Compound)>>()?;
    all.retain(|(_, VarInt(kind), _)| types.find(*kind).is_some());
    packet.to.length(all.len())?;
    for (place, VarInt(kind), data) in all {
        packet.to.write((place, VarInt(types.get(kind)?)))?;
        packet.to.nbt(&translate(&data, packet.version))?;
    }
    Ok(())
}

pub(super) fn update(packet: &mut Rewriter) -> Result<()> {
    let position = packet.from.bytes(BLOCK_POSITION_BYTES)?;
    let (VarInt(kind), data) = packet.from.read()?;
    let Some(kind) = packet.version.original_ids.block_entity_type.find(kind) else {
        return Ok(());
    };
    packet.start(BlockEntityData)?;
    packet.to.bytes(position);
    packet.to.var_int(kind)?;
    packet.to.nbt(&translate(&data, packet.version))
}

/// No two types share a key, so the type is not needed.
fn translate(data: &Compound, version: &Version) -> Compound {
    let mut translated = copy_of(data, &["is_waxed"]);
    for side in ["front_text", "back_text"] {
        if let Some(text) = data.compound(side) {
            translated.insert(side, sign_text(text, version));
        }
    }
    if let Some(owner) = HeadOwner::of(data) {
        translated.insert("profile", owner.to_nbt());
    }
    let layers: Vec<_> = data
        .compounds("Patterns")
        .iter()
        .filter_map(banner_layer)
        .collect();
    if !layers.is_empty() {
        translated.insert("patterns", List::Compound(layers));
    }
    if let Some(mob) = data
        .compound("SpawnData")
        .and_then(|spawn| spawn.compound("entity"))
    {
        translated.insert("SpawnData", compound! { "entity" => copy_of(mob, &["id"]) });
    }
    translated
}

fn sign_text(original: &Compound, version: &Version) -> Compound {
    let lines = original.strings("messages").iter().map(String::as_str);
    let lines = lines.chain(std::iter::repeat("\"\"")).take(SIGN_LINES);
    let mut text = copy_of(original, &["color", "has_glowing_text"]);
    text.insert(
        "messages",
        List::Compound(lines.map(|line| text_to_nbt(line, version)).collect()),
    );
    text
}

fn banner_layer(layer: &Compound) -> Option<Compound> {
    let code = layer.string("Pattern")?;
    let (_, pattern) = banner_patterns().find(|&(known, _)| known == code)?;
    let dye = dye_name(layer.int("Color")?)?;
    Some(compound! { "pattern" => namespaced(pattern), "color" => dye })
}

#[cfg(test)]
mod tests {
    use valence_nbt::Value;
    use valence_nbt::snbt::from_snbt_str;

    use super::*;
    use crate::version::VERSIONS;

    #[track_caller]
    fn becomes(original: &str, expected: &str) {
        let Ok(Value::Compound(original)) = from_snbt_str(original) else {
            panic!()
        };
        let translated = Value::Compound(translate(&original, &VERSIONS[0]));
        assert_eq!(translated, from_snbt_str(expected).unwrap());
    }

    #[test]
    fn a_sign_has_four_lines_of_nbt() {
        becomes(
            r#"{front_text:{messages:['{"text":"Mine"}','"A"'],color:"red"}}"#,
            r#"{front_text:{messages:[{text:"Mine"},{text:"A"},{text:""},{text:""}],color:"red"}}"#,
        );
    }

    #[test]
    fn a_head_keeps_its_skin_and_loses_a_name_that_no_player_could_have() {
        becomes(
            r#"{SkullOwner:{Name:"Oak Log",Id:[I;1,2,3,4],Properties:{textures:[{Value:"e30="}]}}}"#,
            r#"{profile:{id:[I;1,2,3,4],properties:[{name:"textures",value:"e30="}]}}"#,
        );
    }

    #[test]
    fn a_banner_names_its_patterns_and_dyes() {
        becomes(
            r#"{Patterns:[{Pattern:"bs",Color:14},{Pattern:"none",Color:0}]}"#,
            r#"{patterns:[{pattern:"minecraft:stripe_bottom",color:"red"}]}"#,
        );
        for ((_, name), version) in banner_patterns().zip(VERSIONS.iter().cycle()) {
            assert!(
                version.registries["banner_pattern"]
                    .iter()
                    .any(|known| known == name),
                "{name}"
            );
        }
    }

    #[test]
    fn what_is_in_a_chest_is_not_sent() {
        becomes(r#"{Items:[{id:"minecraft:diamond",Count:1b}]}"#, "{}");
    }
}
