//! A damaged or hostile file costs only what it holds.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rungstone_model::minecraft::{BlockPos, BlockState, ChunkPos};

use super::writing::*;
use crate::chunk::{CELLS, place_of};

/// A world with a bad chunk at the origin, and a good one beside it.
fn beside_a_good_chunk(compression: u8, bytes: Vec<u8>) -> World {
    let good = zlib(&bytes_of(&solid_chunk("clay", "")));
    let chunks = [
        (ORIGIN, compression, bytes),
        (ChunkPos::new(1, 0), ZLIB, good),
    ];
    World::of_files(&[("region/r.0.0.mca", region(&chunks))])
}

/// NBT whose root holds one list of `count` items of a type, each written as `item`.
fn long_list(kind: u8, item: &[u8], count: u32) -> Vec<u8> {
    let head = [10, 0, 0, 9, 0, 0, kind];
    [
        &head[..],
        &count.to_be_bytes(),
        &item.repeat(count as usize),
        &[0],
    ]
    .concat()
}

#[test]
fn a_bad_chunk_costs_only_itself_and_its_cause_is_named() {
    let good = bytes_of(&solid_chunk("stone", ""));
    let nested = [10, 0, 0].repeat(100_000);
    let lz4_of_2_gib = [
        &b"LZ4Block\x26"[..],
        &[255, 255, 255, 127, 1, 0, 0, 0],
        &[0; 9],
    ]
    .concat();
    for (compression, bytes, cause) in [
        (ZLIB, vec![7; 100], "cannot be read"),
        (ZLIB, zlib(&good[..40]), "garbled or cut short"),
        (ZLIB, zlib(&nested), "garbled or cut short"),
        (
            ZLIB,
            zlib(&vec![0; 17 << 20]),
            "unpacks to more than 16 MiB",
        ),
        (
            ZLIB,
            zlib(&long_list(10, &[1, 0, 0, 0, 0], 1_000_000)),
            "too many values",
        ),
        (4, lz4_of_2_gib, "cut short"),
        (127, good.clone(), "number 127"),
        (130, Vec::new(), "cannot be read"),
    ] {
        let mut world = beside_a_good_chunk(compression, bytes);
        assert_eq!(world.block([0, 0, 0]), BlockState::AIR);
        assert_eq!(world.block([16, 0, 0]), BlockState::CLAY);
        let damage = world.damage();
        assert_eq!(damage.len(), 1);
        assert!(damage[0].starts_with("the chunk at x 0, z 0: "));
        assert!(damage[0].contains(cause), "{damage:?}");
    }
}

#[test]
fn a_file_that_is_cut_short_keeps_the_chunks_before_the_cut() {
    let chunk = |x| {
        (
            ChunkPos::new(x, 0),
            ZLIB,
            zlib(&bytes_of(&solid_chunk("clay", ""))),
        )
    };
    let file = region(&[chunk(0), chunk(1), chunk(2)]);
    let mut world = World::of_files(&[
        ("region/r.0.0.mca", file[..3 * 4096 + 20].to_vec()),
        ("region/r.1.0.mca", file[..100].to_vec()),
        ("region/r.2.0.mca", Vec::new()),
    ]);
    assert_eq!(world.block([0, 0, 0]), BlockState::CLAY);
    assert_eq!(world.block([16, 0, 0]), BlockState::AIR);
    assert_eq!(world.damage().len(), 3);
}

#[test]
fn a_bad_section_or_block_costs_only_itself() {
    let mut indexes = vec![0; 4096];
    indexes[1] = 1;
    indexes[2] = 9;
    let data = longs(&indexes, 4, false);
    let bad_blocks = format!("{{Y:0b,block_states:{{palette:[{{Name:clay}},{{}}],data:{data}}}}}");
    let bad_section = "{Y:1b,block_states:{palette:[{Name:clay},{Name:dirt}],data:[L;1L]}}";
    let too_high = "{Y:2000000000,block_states:{palette:[{Name:clay}]}}";
    let chunk = nbt(&format!(
        "{{sections:[{bad_section},{bad_blocks},{too_high}]}}"
    ));
    let mut world = World::of_chunks(&[chunk]);
    let blocks = world.chunk(ORIGIN).unwrap().blocks;
    let counts = [0, 16].map(|y| blocks.section(y).unwrap().not_air());
    assert_eq!((counts, world.findings.out_of_reach), ([4094, 0], 4096));
    assert_eq!(world.damage().len(), 1);
}

#[test]
fn sections_past_the_limit_are_left_out() {
    let section = |y, block| format!("{{Y:{y}b,block_states:{{palette:[{{Name:{block}}}]}}}}");
    let mut sections = vec![section(0, "clay"); 256];
    sections.push(section(1, "dirt"));
    let chunk = nbt(&format!("{{sections:[{}]}}", sections.join(",")));
    let mut world = World::of_chunks(&[chunk]);
    assert_eq!(world.block([0, 0, 0]), BlockState::CLAY);
    assert_eq!(world.block([0, 16, 0]), BlockState::AIR);
    assert!(world.damage()[0].contains("more than 256 sections"));
}

#[test]
fn signs_past_the_limit_are_blank() {
    let sign = |cell| {
        let BlockPos { x, y, z } = place_of(cell);
        format!("{{x:{x},y:{y},z:{z},Text1:a}}")
    };
    let signs: Vec<_> = (0..CELLS).map(sign).collect();
    let more = format!("block_entities:[{}]", signs.join(","));
    let mut world = World::of_chunks(&[solid_chunk("oak_sign", &more)]);
    let blocks = world.chunk(ORIGIN).unwrap().blocks;
    let is_blank = |cell| blocks.data(place_of(cell)).unwrap().is_empty();
    assert_eq!([3000, 4000].map(is_blank), [false, true]);
    assert!(world.damage()[0].contains("too many signs"));
}

#[test]
fn a_line_of_many_long_parts_is_cut_to_what_a_packet_can_hold() {
    let part = format!("{{text:'{}'}}", "é".repeat(200));
    let line = format!("{{text:a,extra:[{}]}}", vec![part; 64].join(","));
    let sign = format!("{{x:0,y:0,z:0,front_text:{{messages:[{line}]}}}}");
    let more = format!("DataVersion:4400,block_entities:[{sign}]");
    let mut world = World::of_chunks(&[solid_chunk("oak_sign", &more)]);
    let blocks = world.chunk(ORIGIN).unwrap().blocks;
    let shown = format!("{:?}", blocks.data(place_of(0)).unwrap());
    assert_eq!(shown.matches('é').count(), 255);
}

#[test]
fn no_damage_to_a_chunks_bytes_causes_a_panic() {
    let entities = "{x:0,y:0,z:0,Base:1,Patterns:[{Pattern:bs,Color:1}]},{x:1,y:0,z:0,Text1:a}";
    let numeric = numeric_chunk(&[([0, 0, 0], 176, 0), ([1, 0, 0], 63, 0)], entities);
    let section = format!(
        "{{Y:0b,block_states:{{palette:[{{Name:oak_sign}},{{Name:dirt}}],data:{}}},\
         biomes:{{palette:[a,b],data:[L;1L]}}}}",
        longs(&[0; 4096], 4, false)
    );
    let more = format!("isLightOn:1b,sections:[{section}],block_entities:[{entities}]");
    let mut random = StdRng::seed_from_u64(1);
    for chunk in [numeric, solid_chunk("stone", &more)] {
        let whole = bytes_of(&chunk);
        // Most of a chunk is arrays of zeros, in which damage changes only a block.
        let telling: Vec<_> = (4..whole.len())
            .filter(|&at| whole[at - 4..=at] != [0; 5] && whole[at - 4..=at] != [2; 5])
            .collect();
        for _ in 0..300 {
            let mut bytes = whole.clone();
            bytes[telling[random.random_range(0..telling.len())]] = random.random();
            let mut world = beside_a_good_chunk(3, bytes);
            world.chunk(ORIGIN);
            assert_eq!(world.block([16, 0, 0]), BlockState::CLAY);
        }
    }
}
