//! Light and heightmaps, against what the game's rules give.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rungstone_model::minecraft::{Area, BlockKind, BlockPos, BlockState, List};

use super::writing::*;
use crate::chunk::Chunk;
use crate::light::{self, AROUND, ChunkLight};

/// Nine chunks, with the middle one from 0,0 to 15,15.
#[derive(Default)]
struct Scene([Chunk; 9]);

impl Scene {
    fn with(mut self, from: [i32; 3], to: [i32; 3], block: &str) -> Self {
        let block = state(block);
        for at in Area::between(from, to).blocks() {
            let chunk = AROUND.iter().position(|&it| it == (at.x >> 4, at.z >> 4));
            self.0[chunk.unwrap()].set_block(at, block);
        }
        self
    }

    /// All of the nine chunks are covered at this height.
    fn roofed(self, y: i32, block: &str) -> Self {
        self.with([-16, y, -16], [31, y, 31], block)
    }

    fn light(&self) -> ChunkLight {
        light::compute(self.0.each_ref())
    }

    fn sky(&self, at: [i32; 3]) -> u8 {
        self.light().at(at.into()).0
    }

    fn glow(&self, at: [i32; 3]) -> u8 {
        self.light().at(at.into()).1
    }
}

#[test]
fn the_sky_falls_straight_through_a_hole_and_fades_sideways_from_the_next_chunk() {
    let hole = [-3, 10, 0];
    let scene = Scene::default().roofed(10, "stone").with(hole, hole, "air");
    let levels =
        [[0, 11, 0], [0, 10, 0], [0, 9, 0], [2, -60, 4], [15, 9, 0]].map(|at| scene.sky(at));
    assert_eq!(levels, [15, 0, 12, 6, 0]);
}

#[test]
fn what_a_roof_is_made_of_decides_how_much_sky_comes_through() {
    for (roof, under_it) in [
        ("glass", 15),
        ("barrier", 15),
        ("oak_fence", 15),
        ("white_carpet", 15),
        ("water", 13),
        ("oak_leaves", 13),
        ("ice", 13),
        ("cobweb", 13),
        ("oak_fence[waterlogged=true]", 13),
        ("tinted_glass", 0),
        ("soul_sand", 0),
        ("snow", 0),
        ("farmland", 0),
        ("oak_slab[type=top]", 0),
        ("oak_stairs", 0),
    ] {
        let scene = Scene::default().roofed(10, roof);
        assert_eq!(scene.sky([8, 9, 8]), under_it, "{roof}");
    }
    let slabs = Scene::default().roofed(10, "oak_slab[type=bottom]");
    assert_eq!(slabs.sky([8, 10, 8]), 15);
}

#[test]
fn a_lamp_lights_its_surroundings_and_goes_round_a_wall() {
    let lamp = [17, 0, 8];
    let scene = Scene::default().with(lamp, lamp, "glowstone");
    assert_eq!([[15, 0, 8], [10, 3, 7]].map(|at| scene.glow(at)), [13, 4]);
    let walled = scene.with([16, -1, 7], [16, 1, 9], "stone");
    assert_eq!(walled.glow([15, 0, 8]), 9);
}

#[test]
fn an_upper_and_a_lower_slab_side_by_side_close_the_gap() {
    let tunnel = |second: &str| {
        Scene::default()
            .with([0, -1, -1], [5, 1, 1], "stone")
            .with([1, 0, 0], [1, 0, 0], "torch")
            .with([2, 0, 0], [2, 0, 0], "oak_slab[type=bottom]")
            .with([3, 0, 0], [3, 0, 0], second)
            .glow([3, 0, 0])
    };
    assert_eq!(tunnel("oak_slab[type=bottom]"), 12);
    assert_eq!(tunnel("oak_slab[type=top]"), 0);
}

/// The engine leaves out much that it thinks cannot matter. If it is right, light does not depend
/// on where the borders of chunks fall.
#[test]
fn light_is_the_same_wherever_the_borders_fall() {
    const BLOCKS: [&str; 7] = [
        "stone",
        "stone",
        "air",
        "water",
        "oak_stairs",
        "glass",
        "magma_block",
    ];
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..10 {
        let mut scenes = [Scene::default(), Scene::default()];
        let shift = [7, 5, -6];
        let shifted = |at: [i32; 3]| [0, 1, 2].map(|axis| at[axis] + shift[axis]);
        for _ in 0..60 {
            let from = [-15..14, 0..20, -9..22].map(|range| random.random_range(range));
            let to = from.map(|axis| axis + random.random_range(0..9));
            let block = BLOCKS[random.random_range(0..BLOCKS.len())];
            let [one, other] = scenes;
            scenes = [
                one.with(from, to, block),
                other.with(shifted(from), shifted(to), block),
            ];
        }
        let [one, other] = scenes.each_ref().map(Scene::light);
        for BlockPos { x, y, z } in Area::between([0, -20, 6], [8, 40, 15]).blocks() {
            assert_eq!(
                one.at([x, y, z].into()),
                other.at(shifted([x, y, z]).into())
            );
        }
    }
}

#[test]
fn rain_stops_at_glass_and_water_and_falls_through_plants() {
    let mut chunk = Chunk::default();
    let tops = ["glass", "water", "poppy", "white_carpet", "oak_slab"];
    for (top, x) in tops.into_iter().zip(0..) {
        chunk.set_block(BlockPos::new(x, 0, 0), BlockState::STONE);
        // The heightmaps are kept, and must not be after the change that follows.
        chunk.heightmaps();
        chunk.set_block(BlockPos::new(x, 10, 0), state(top));
    }
    let maps = chunk.heightmaps();
    assert_eq!(maps.motion_blocking[..6], [75, 75, 65, 65, 75, 0]);
    assert_eq!(maps.surface[..6], [75, 75, 75, 75, 75, 0]);
}

#[test]
fn saved_light_is_used_only_if_it_is_finished_and_whole() {
    let world_of = |more: &str, sky_bytes: usize| {
        let mut chunk = solid_chunk("stone", more);
        let mut above = nbt("{Y:1b}");
        above.insert("SkyLight", vec![0x77_i8; sky_bytes]);
        above.insert("BlockLight", vec![0x21_i8; 2048]);
        let stone = nbt("{Y:0b,block_states:{palette:[{Name:stone}]}}");
        chunk.insert("sections", List::Compound(vec![stone, above]));
        World::of_chunks(&[chunk])
    };
    let light_of = |more, sky_bytes| world_of(more, sky_bytes).chunk(ORIGIN).unwrap().light;
    let light = light_of("isLightOn:1b", 2048).unwrap();
    let levels = [0, 16, 32].map(|y| light.at(BlockPos::new(1, y, 0)));
    assert_eq!(levels, [(0, 0), (7, 2), (15, 0)]);
    assert!(light_of("'starlight.light_version':9", 2048).is_some());
    assert!(light_of("isLightOn:0b", 2048).is_none());
    assert!(light_of("isLightOn:1b", 100).is_none());

    let mut world = world_of("isLightOn:1b", 2048);
    world.replacements.insert("stone", BlockKind::Glass);
    assert!(world.chunk(ORIGIN).unwrap().light.is_none());
}
