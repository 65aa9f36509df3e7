//! Finds what each region gives.

use std::collections::HashMap;
use std::sync::Arc;

use rungstone_core::config::{Configs, Folder, STARTER};
use rungstone_core::model::minecraft::{Area, ripe_age, with_age};
use rungstone_map::blocks::BiomeIds;
use rungstone_map::chunk::Chunk;
use rungstone_map::{Findings, Map};
use valence::prelude::*;

use super::workplace::{Target, Workplace};
use crate::blocks::{above, below, dig_ticks, is_column_plant};
use crate::config::{Allowed, MobSpawner, Refill, Region, WorldConfig};
use crate::village::Village;

/// Of a larger region, only this many blocks are looked at.
const MOST_BLOCKS: usize = 1_000_000;
/// Weights may be fractions, and the draw takes whole numbers.
const WEIGHT_SCALE: f64 = 1000.0;

type ChunkReader<'a> = Box<dyn Fn(ChunkPos) -> Arc<Chunk> + 'a>;

/// Every region that regrows, refills or keeps mobs.
pub fn survey(world: &World) -> Vec<Workplace> {
    let config = world.config::<WorldConfig>();
    let read = chunk_reader(world, &config);
    let mut workplaces = Vec::new();
    for region in &config.regions {
        workplaces.extend(match (&region.refill, &region.spawner) {
            (Some(refill), _) => Some(mine(&config, region, refill)),
            (None, Some(spawner)) => Some(pen(region, spawner)),
            (None, None) => field(&config, region, &read),
        });
    }
    workplaces.retain(|it| !it.targets.is_empty() && !it.places.is_empty());
    workplaces
}

fn chunk_reader<'a>(world: &'a World, config: &WorldConfig) -> ChunkReader<'a> {
    if config.base.name == STARTER {
        let village = Village::build(config.base.is_larger);
        return Box::new(move |at| village.chunk(world, at));
    }
    let path = world.resource::<Folder>().root().join(&config.base.name);
    let biomes = BiomeIds::new(["minecraft:plains"].into_iter());
    let map = Map::open(
        &path,
        config.base.replacements.clone(),
        biomes,
        &mut Findings::default(),
    );
    Box::new(move |at| {
        Arc::new(
            map.chunk(at, &mut Findings::default())
                .unwrap_or_default()
                .blocks,
        )
    })
}

/// The places of an area at which this region decides.
fn places_in<'a>(
    config: &'a WorldConfig,
    region: &'a Region,
    area: Area,
) -> impl Iterator<Item = BlockPos> + 'a {
    let is_own = |&at: &BlockPos| config.region_at(at).is_some_and(|it| it.id == region.id);
    area.blocks().take(MOST_BLOCKS).filter(is_own)
}

fn top_layer(config: &WorldConfig, region: &Region) -> Vec<BlockPos> {
    let mut layer = region.area;
    layer.low.y = layer.high.y;
    places_in(config, region, layer).collect()
}

fn can_be_dug(region: &Region, block: BlockState) -> bool {
    let kind = block.to_kind();
    !block.is_air()
        && !block.is_liquid()
        && region.breaks.includes(kind)
        && dig_ticks(kind, None, 0).is_some()
}

fn mine(config: &WorldConfig, region: &Region, refill: &Refill) -> Workplace {
    let rock = refill
        .mix
        .iter()
        .filter(|(kind, _)| can_be_dug(region, kind.to_state()));
    let target = |&(kind, weight): &(BlockKind, f64)| {
        (
            Target::Block(kind.to_state(), 0),
            (weight * WEIGHT_SCALE) as i64,
        )
    };
    Workplace {
        id: region.id.clone(),
        targets: rock.map(target).collect(),
        places: top_layer(config, region),
        is_mine: true,
        supply: match refill.at_mined {
            Some(_) => f64::INFINITY,
            None => region.area.volume() as f64 / refill.every.as_secs_f64(),
        },
    }
}

fn pen(region: &Region, spawner: &MobSpawner) -> Workplace {
    Workplace {
        id: region.id.clone(),
        targets: spawner
            .kinds
            .iter()
            .map(|&kind| (Target::Mob(kind), 1))
            .collect(),
        places: vec![region.area.low],
        is_mine: false,
        supply: if spawner.cap == 0 {
            0.0
        } else {
            1.0 / spawner.every.as_secs_f64()
        },
    }
}

fn field(config: &WorldConfig, region: &Region, read: &ChunkReader) -> Option<Workplace> {
    let regrow = region.regrow?;
    let mut chunks = HashMap::new();
    let mut block = |at: BlockPos| {
        let chunk = chunks
            .entry(ChunkPos::from_block_pos(at))
            .or_insert_with_key(|&at| read(at));
        if region.area.contains(at) {
            chunk.block(at)
        } else {
            BlockState::AIR
        }
    };

    let mut places = Vec::new();
    let mut targets: Vec<(Target, i64)> = Vec::new();
    for at in places_in(config, region, region.area) {
        let kind = block(at).to_kind();
        let mut is_stalk = |at: &BlockPos| is_column_plant(kind) && block(*at).to_kind() == kind;
        if !can_be_dug(region, kind.to_state()) || is_stalk(&below(at)) {
            continue;
        }
        let upwards = std::iter::successors(Some(above(at)), |&at| Some(above(at)));
        let target = Target::Block(ripe(kind), upwards.take_while(is_stalk).count());
        match targets.iter_mut().find(|(other, _)| *other == target) {
            Some((_, weight)) => *weight += 1,
            None => targets.push((target, 1)),
        }
        places.push(at);
    }
    // Such a field was planted in the game, and its crops are in the database.
    if let (true, Allowed::Only(kinds)) = (places.is_empty(), &region.breaks) {
        places = top_layer(config, region);
        targets = kinds
            .iter()
            .map(|&kind| (Target::Block(ripe(kind), 0), 1))
            .collect();
    }
    Some(Workplace {
        id: region.id.clone(),
        is_mine: false,
        supply: places.len() as f64 / regrow.as_secs_f64(),
        targets,
        places,
    })
}

fn ripe(kind: BlockKind) -> BlockState {
    ripe_age(kind).map_or(kind.to_state(), |age| with_age(kind.to_state(), age))
}
