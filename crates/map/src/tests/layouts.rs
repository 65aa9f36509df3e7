//! A world in each layout that the game has saved.

use std::io::Write;

use rungstone_model::minecraft::{BlockKind, BlockPos, BlockState, ChunkPos, Compound};

use super::writing::*;
use crate::chunk::place_of;
use crate::{Findings, Map, MapSpawn, StandIn};

/// Seventeen kinds take five bits, which do not divide a long.
const KINDS: usize = 17;

fn kind_at(cell: usize) -> BlockKind {
    BlockKind::ALL[1 + cell * 7 % KINDS]
}

/// The palette and the data of a section in which each cell has [`kind_at`].
fn mixed_section(name_key: &str, runs_across: bool) -> (String, String) {
    let entry = |kind: &BlockKind| format!("{{{name_key}:'minecraft:{}'}}", kind.to_str());
    let palette: Vec<_> = BlockKind::ALL[1..=KINDS].iter().map(entry).collect();
    let indexes: Vec<_> = (0..4096).map(|cell| cell * 7 % KINDS).collect();
    (palette.join(","), longs(&indexes, 5, runs_across))
}

fn assert_is_mixed_at_32(chunk: Compound) {
    let mut world = World::of_chunks(&[chunk]);
    let blocks = world.chunk(ORIGIN).unwrap().blocks;
    for cell in 0..4096 {
        let BlockPos { x, y, z } = place_of(cell);
        let block = blocks.block(BlockPos::new(x, y + 32, z));
        assert_eq!(block.to_kind(), kind_at(cell));
    }
    let not_air: Vec<_> = blocks.sections().iter().map(|it| it.not_air()).collect();
    assert_eq!(not_air.iter().sum::<u16>(), 4096);
    assert_eq!(world.damage(), [""; 0]);
}

#[test]
fn indexes_run_across_longs_in_1_13_and_not_in_1_16() {
    for (version, status, runs_across) in [(1631, "postprocessed", true), (2586, "full", false)] {
        let (palette, data) = mixed_section("Name", runs_across);
        let sections = format!("{{Y:-1b}},{{Y:2b,Palette:[{palette}],BlockStates:{data}}}");
        let level = format!("{{Status:{status},Sections:[{sections}]}}");
        assert_is_mixed_at_32(nbt(&format!("{{DataVersion:{version},Level:{level}}}")));
    }
}

#[test]
fn a_section_is_placed_by_its_own_height_in_1_18_and_in_26_3() {
    for (version, name_key, y) in [
        (2975, "Name", "2b"),
        (3465, "Name", "2"),
        (5023, "id", "2b"),
    ] {
        let (palette, data) = mixed_section(name_key, false);
        let sections =
            format!("{{Y:-5b}},{{Y:{y},block_states:{{palette:[{palette}],data:{data}}}}}");
        assert_is_mixed_at_32(nbt(&format!(
            "{{DataVersion:{version},Status:'minecraft:full',sections:[{sections}]}}"
        )));
    }
}

#[test]
fn a_palette_may_have_an_entry_for_every_block() {
    let entry = |cell| format!("{{Name:{}}}", kind_at(cell).to_str());
    let palette: Vec<_> = (0..4096).map(entry).collect();
    let data = longs(&Vec::from_iter(0..4096), 12, false);
    let states = format!("{{palette:[{}],data:{data}}}", palette.join(","));
    assert_is_mixed_at_32(nbt(&format!(
        "{{sections:[{{Y:2b,block_states:{states}}}]}}"
    )));
}

#[test]
fn each_chunk_goes_by_its_own_version_and_stand_ins_are_counted() {
    let mut of_1_8 = numeric_chunk(&[([1, 2, 3], 35, 14), ([2, 2, 3], 2000, 0)], "");
    of_1_8.remove("DataVersion");
    let slab = "{id:'minecraft:tuff_slab',properties:{type:top}}";
    let newest =
        format!("{{DataVersion:5023,sections:[{{Y:0b,block_states:{{palette:[{slab}]}}}}]}}");
    let mut world = World::of_chunks(&[of_1_8, nbt(&newest)]);
    assert_eq!(world.block([1, 2, 3]), BlockState::RED_WOOL);
    assert_eq!(world.block([16, 0, 0]), state("andesite_slab[type=top]"));

    let mut findings = Findings::default();
    world
        .open("")
        .survey(&mut findings, &|total| assert_eq!(total, 2));
    assert_eq!(Vec::from_iter(findings.versions), [(0, 1), (5023, 1)]);
    let stand_in = |name: &str, block, count| (name.to_owned(), StandIn { block, count });
    assert_eq!(
        Vec::from_iter(findings.stand_ins),
        [
            stand_in("id_2000", BlockKind::Stone, 1),
            stand_in("tuff_slab", BlockKind::AndesiteSlab, 4096)
        ]
    );
}

#[test]
fn numbered_blocks_get_the_kinds_and_shapes_that_the_old_game_drew() {
    let cases = [
        ([0, 0, 0], 26, 0, "blue_bed[part=foot,facing=south]"),
        ([1, 0, 0], 177, 2, "red_wall_banner[facing=north]"),
        ([2, 0, 0], 144, 1, "creeper_head[rotation=6]"),
        ([3, 0, 0], 140, 0, "potted_allium"),
        (
            [4, 0, 0],
            64,
            5,
            "oak_door[facing=south,open=true,hinge=left]",
        ),
        (
            [4, 1, 0],
            64,
            8,
            "oak_door[facing=south,open=true,hinge=left,half=upper]",
        ),
        ([5, 0, 0], 175, 4, "rose_bush[half=lower]"),
        ([5, 1, 0], 175, 10, "rose_bush[half=upper]"),
        ([6, 0, 0], 2, 0, "grass_block[snowy=true]"),
        ([6, 1, 0], 78, 0, "snow"),
        ([0, 0, 4], 54, 2, "chest[facing=north,type=left]"),
        ([1, 0, 4], 54, 2, "chest[facing=north,type=right]"),
        (
            [0, 0, 8],
            53,
            0,
            "oak_stairs[facing=east,shape=outer_right]",
        ),
        ([1, 0, 8], 53, 2, "oak_stairs[facing=south]"),
        // The stone that it joins is in the next chunk. It does not join the slab.
        ([15, 0, 12], 85, 0, "oak_fence[east=true]"),
        ([14, 0, 12], 44, 0, "smooth_stone_slab"),
    ];
    let entities = "{x:0,y:0,z:0,color:11},{x:1,y:0,z:0,Base:1},{x:2,y:0,z:0,SkullType:4b,Rot:6b},\
        {x:3,y:0,z:0,Item:'minecraft:red_flower',Data:2}";
    let blocks = cases.map(|(at, id, data, _)| (at, id, data));
    let next = numeric_chunk(&[([0, 0, 12], 1, 0)], "");
    let mut world = World::of_chunks(&[numeric_chunk(&blocks, entities), next]);
    for (at, _, _, expected) in cases {
        assert_eq!(world.block(at), state(expected));
    }
}

#[test]
fn biomes_are_read_by_number_and_by_name() {
    let indexes: Vec<_> = (0..64).map(|cell| cell % 2).collect();
    let palette = "['minecraft:desert','minecraft:pale_garden']";
    let biomes = format!("{{palette:{palette},data:{}}}", longs(&indexes, 1, false));
    let section = format!("{{Y:0b,block_states:{{palette:[{{Name:air}}]}},biomes:{biomes}}}");
    let named = nbt(&format!("{{sections:[{section}]}}"));
    let mut world = World::of_chunks(&[numeric_chunk(&[], ""), named]);
    for (x, expected) in [(0, [1, 1]), (1, [1, 2])] {
        let chunk = world.chunk(ChunkPos::new(x, 0)).unwrap().blocks;
        assert_eq!(chunk.section(0).unwrap().biomes().ids()[..2], expected);
    }
}

#[test]
fn a_half_generated_chunk_is_not_shown_but_one_that_waits_to_be_deepened_is() {
    let mut world = World::of_chunks(&[
        solid_chunk("stone", "Status:'minecraft:carvers'"),
        solid_chunk(
            "stone",
            "Status:empty,below_zero_retrogen:{target_status:heightmaps}",
        ),
    ]);
    assert_eq!(world.block([0, 0, 0]), BlockState::AIR);
    assert_eq!(world.block([16, 0, 0]), BlockState::STONE);
    assert_eq!(world.findings.unfinished, 1);
}

#[test]
fn a_world_that_the_game_upgraded_from_1_12_is_shown_and_its_fences_join() {
    let upgrade = "UpgradeData:{Indices:{'0':[I;1]}}";
    let mut world = World::of_chunks(&[
        solid_chunk("stone", "Status:mobs_spawned"),
        solid_chunk("stone", "Status:'minecraft:spawn'"),
        solid_chunk("stone", "Status:features,hasLegacyStructureData:1b"),
        solid_chunk("oak_fence", &format!("Status:decorated,{upgrade}")),
        solid_chunk("stone", "Status:features"),
    ]);
    for x in [0, 16, 32] {
        assert_eq!(world.block([x, 0, 0]), BlockState::STONE);
    }
    let joined = state("oak_fence[north=true,south=true,east=true,west=true]");
    assert_eq!(world.block([50, 0, 2]), joined);
    assert_eq!(world.block([64, 0, 0]), BlockState::AIR);
}

#[test]
fn every_kind_of_compression_is_read_and_so_is_a_chunk_in_a_file_of_its_own() {
    let plain = bytes_of(&solid_chunk("clay", ""));
    let mut lz4 = Vec::new();
    lz4_java_wrc::Lz4BlockOutput::new(&mut lz4)
        .write_all(&plain)
        .unwrap();
    let kinds = [
        (1, gzip(&plain)),
        (2, zlib(&plain)),
        (3, plain.clone()),
        (4, lz4),
        (130, Vec::new()),
    ];
    let place = |((kind, bytes), x)| (ChunkPos::new(x, -1), kind, bytes);
    let chunks: Vec<_> = kinds.into_iter().zip(-32..).map(place).collect();
    let mut world = World::of_files(&[
        ("region/r.-1.-1.mca", region(&chunks)),
        ("region/c.-28.-1.mcc", zlib(&plain)),
    ]);
    for (at, ..) in chunks {
        assert_eq!(world.block([at.x * 16, 0, -16]), BlockState::CLAY);
    }
}

#[test]
fn the_regions_and_the_spawn_are_found_where_each_version_keeps_them() {
    let chunk = zlib(&bytes_of(&solid_chunk("clay", "")));
    for (regions, level) in [
        ("region", "SpawnX:1,SpawnY:2,SpawnZ:-3,SpawnAngle:90f"),
        (
            "dimensions/minecraft/overworld/region",
            "spawn:{pos:[I;1,2,-3],yaw:90f}",
        ),
    ] {
        let mut world = World::of_files(&[
            (
                &format!("{regions}/r.0.0.mca"),
                region(&[(ORIGIN, ZLIB, chunk.clone())]),
            ),
            (
                "level.dat",
                gzip(&bytes_of(&nbt(&format!("{{Data:{{{level}}}}}")))),
            ),
        ]);
        assert_eq!(world.block([0, 0, 0]), BlockState::CLAY);
        let spawn = MapSpawn {
            block: BlockPos::new(1, 2, -3),
            yaw: 90.0,
        };
        assert_eq!(world.open("").spawn(&mut world.findings), Some(spawn));
    }
}

#[test]
fn a_world_that_was_unpacked_into_another_folder_is_pointed_out() {
    let world = World::of_files(&[("Hub v2/region/r.0.0.mca", Vec::new())]);
    assert_eq!(
        Map::check_path(world.folder.path()),
        Err("is not a world, but the folder `Hub v2` inside it is".to_owned())
    );
}
