//! Makes mobs, for `/summon` and for regions that keep a stock of them.

use std::time::Duration;

use rungstone_core::config::Configs;
use rungstone_core::model::minecraft::Area;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::runtime::random::Random;
use valence::entity::OnGround;
use valence::entity::living::Health;
use valence::entity::pig::PigEntityBundle;
use valence::prelude::*;

use super::mob::{Mob, Mobs, all};
use super::wandering::random_spot;
use crate::config::{MobSpawner, Region, WorldConfig};
use crate::mob_kinds::stats;
use crate::terrain;

pub(crate) fn summon(world: &mut World, kind: EntityKind, position: DVec3) {
    let range = Area::between(
        BlockPos::from_pos(position - 6.0),
        BlockPos::from_pos(position + 6.0),
    );
    let mob = Mob {
        region: None,
        range,
        goal: None,
        hit_at: None,
    };
    spawn(world, kind, position, mob);
}

/// Fills each region at the start, and afterwards replaces its mobs one at a time.
pub(super) fn restock(world: &mut World, _: &SecondEvent) {
    let config = world.config::<WorldConfig>();
    let now = clock::uptime(world);
    for region in &config.regions {
        let Some(spawner) = &region.spawner else {
            continue;
        };
        let lacking = spawner.cap.saturating_sub(count_in(world, region));
        let births = match world.resource::<Mobs>().next_birth.get(&region.id) {
            None => lacking,
            Some(&due) if due <= now => lacking.min(1),
            Some(_) => 0,
        };
        for _ in 0..births {
            try_spawn_in(world, region, spawner, now);
        }
    }
}

fn count_in(world: &World, region: &Region) -> usize {
    let mobs = all(world)
        .iter()
        .filter_map(|&entity| world.get::<Mob>(entity));
    mobs.filter(|mob| mob.region.as_ref() == Some(&region.id))
        .count()
}

/// Does nothing if the column that it draws has nowhere to stand.
fn try_spawn_in(world: &mut World, region: &Region, spawner: &MobSpawner, now: Duration) {
    let last = spawner.kinds.len() as i64 - 1;
    let index = world.resource_mut::<Random>().between(0, last);
    let kind = spawner.kinds.get(index as usize);
    let spot = random_spot(world, region.area);
    let (Some(&kind), Some(spot)) = (kind, spot) else {
        return;
    };

    let mob = Mob {
        region: Some(region.id.clone()),
        range: region.area,
        goal: None,
        hit_at: None,
    };
    spawn(world, kind, spot, mob);
    let mut mobs = world.resource_mut::<Mobs>();
    mobs.next_birth
        .insert(region.id.clone(), now + spawner.every);
}

fn spawn(world: &mut World, kind: EntityKind, position: DVec3, mob: Mob) {
    // Valence sends only the fields that differ from their defaults, and health is the only one
    // that does, so one bundle serves for every kind.
    let body = PigEntityBundle {
        kind,
        layer: EntityLayerId(terrain::body_layer(world)),
        position: Position(position),
        living_health: Health(stats(kind).health),
        on_ground: OnGround(true),
        ..Default::default()
    };
    let entity = world.spawn((body, mob)).id();
    world.resource_mut::<Mobs>().all.push(entity);
}
