//! A schematic in each of its formats.

use rungstone_model::minecraft::{BlockPos, BlockState, Fields};

use super::writing::*;
use crate::blocks::Replacements;
use crate::{Findings, Schematic};

const SIZE: &str = "Width:2s,Height:2s,Length:1s";
/// The sign's index takes two bytes.
const PALETTE: &str =
    "{'minecraft:air':0,'minecraft:stone':1,'minecraft:oak_sign[rotation=4]':129}";
const DATA: &str = "[B;1b,0b,0b,-127b,1b]";
const WORLD_EDIT_OFFSET: &str = "WEOffsetX:-1,WEOffsetY:0,WEOffsetZ:2";
const TEXT: &str = r#"Text1:'"Hi"'"#;

fn world_with(snbt: &str) -> World {
    World::of_files(&[("hub.schem", gzip(&bytes_of(&nbt(snbt))))])
}

fn read(world: &World) -> Result<(Schematic, Findings), String> {
    let mut findings = Findings::default();
    let path = world.folder.path().join("hub.schem");
    let schematic = Schematic::read(&path, &Replacements::default(), &mut findings)?;
    Ok((schematic, findings))
}

#[test]
fn each_format_gives_the_same_blocks_sign_and_offset() {
    let sponge = format!(
        "{SIZE},Palette:{PALETTE},BlockData:{DATA},Offset:[I;500,60,500],\
         Metadata:{{{WORLD_EDIT_OFFSET}}}"
    );
    let entity = format!("[{{Pos:[I;1,1,0],{TEXT}}}]");
    let blocks = format!(
        "{{Palette:{PALETTE},Data:{DATA},BlockEntities:[{{Pos:[I;1,1,0],Data:{{{TEXT}}}}}]}}"
    );
    let numeric = format!(
        "{{{SIZE},{WORLD_EDIT_OFFSET},Blocks:[B;1b,0b,0b,63b],Data:[B;0b,0b,0b,4b],\
         TileEntities:[{{x:1,y:1,z:0,{TEXT}}}]}}"
    );
    for snbt in [
        format!("{{Version:1,{sponge},TileEntities:{entity}}}"),
        format!("{{Version:2,DataVersion:2230,{sponge},BlockEntities:{entity}}}"),
        format!("{{Schematic:{{Version:3,{SIZE},Offset:[I;-1,0,2],Blocks:{blocks}}}}}"),
        numeric,
    ] {
        let mut world = world_with(&snbt);
        let (schematic, findings) = read(&world).unwrap();
        assert!(findings.damage.is_empty());
        let corner = schematic.corner_from(BlockPos::new(10, 10, 10));
        assert_eq!(corner, BlockPos::new(9, 10, 12));

        let map = world.open("hub.schem");
        let chunk = map.chunk(ORIGIN, &mut world.findings).unwrap().blocks;
        let sign = BlockPos::new(1, 65, 0);
        assert_eq!(chunk.block(BlockPos::new(0, 64, 0)), BlockState::STONE);
        assert_eq!(chunk.block(sign), state("oak_sign[rotation=4]"));
        assert_eq!(chunk.section(64).unwrap().not_air(), 2);
        let front = chunk.data(sign).unwrap().compound("front_text").unwrap();
        assert_eq!(front.strings("messages")[0], r#"{"text":"Hi"}"#);
    }
}

#[test]
fn a_size_past_the_limit_is_refused_before_any_memory_is_taken() {
    let huge = world_with("{Width:-1s,Height:-1s,Length:-1s}");
    let cause = read(&huge).err().unwrap();
    assert_eq!(cause, "it is larger than 64000000 blocks");
}

#[test]
fn blocks_that_are_missing_or_unknown_are_air_and_are_reported() {
    let data = "[B;1b,77b,-1b,-1b,-1b,-1b,1b]";
    let world = world_with(&format!("{{{SIZE},Palette:{PALETTE},BlockData:{data}}}"));
    let (schematic, findings) = read(&world).unwrap();
    let all = schematic.area_from(BlockPos::default()).blocks();
    let solid: Vec<_> = all.filter(|&at| !schematic.block(at).is_air()).collect();
    assert_eq!(
        (solid, findings.damage.len()),
        (vec![BlockPos::default()], 1)
    );
}
