//! Walks each mob to one random spot after another, and removes those that have died.

use rungstone_core::model::minecraft::Area;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::runtime::random::Random;
use valence::prelude::*;

use super::mob::{Mob, Mobs, all, is_dead};
use crate::blocks::{above, below, centre, is_solid};
use crate::terrain;

const BLOCKS_PER_TICK: f64 = 0.07;

const DYING_TICKS: u64 = 20;

const MEAN_REST_TICKS: i64 = 120;

pub(super) fn wander(world: &mut World, _: &TickEvent) {
    for entity in all(world).to_vec() {
        let Some((mob, position)) = world.get::<Mob>(entity).zip(world.get::<Position>(entity))
        else {
            continue;
        };
        let position = position.0;
        let Mob {
            range,
            goal,
            hit_at,
            ..
        } = *mob;
        if is_dead(world, entity) {
            if clock::tick(world) >= hit_at.unwrap_or(0) + DYING_TICKS {
                remove(world, entity);
            }
            continue;
        }

        let goal = match goal {
            Some(goal) => step(world, entity, position, goal).map(|()| goal),
            None if world.resource_mut::<Random>().between(1, MEAN_REST_TICKS) == 1 => {
                random_spot(world, range)
            }
            None => continue,
        };
        if let Some(mut mob) = world.get_mut::<Mob>(entity) {
            mob.goal = goal;
        }
    }
}

fn remove(world: &mut World, mob: Entity) {
    world.entity_mut(mob).insert(Despawned);
    world
        .resource_mut::<Mobs>()
        .all
        .retain(|&other| other != mob);
}

/// Moves a mob one tick's walk towards its goal. Returns `None` on arrival, or where the way is
/// blocked.
fn step(world: &mut World, mob: Entity, from: DVec3, goal: DVec3) -> Option<()> {
    let offset = (goal - from) * DVec3::new(1.0, 0.0, 1.0);
    if offset.length() <= 0.2 {
        return None;
    }
    let way = offset.normalize();
    let next = from + way * BLOCKS_PER_TICK;
    let rise = [0.0, -1.0, 1.0]
        .into_iter()
        .find(|&rise| can_stand(world, BlockPos::from_pos(next + DVec3::Y * rise)))?;
    let yaw = (-way.x).atan2(way.z).to_degrees() as f32;
    let mut mob = world.entity_mut(mob);
    mob.get_mut::<Position>()?.0 = next + DVec3::Y * rise;
    mob.get_mut::<Look>()?.set_if_neq(Look::new(yaw, 0.0));
    mob.get_mut::<HeadYaw>()?.set_if_neq(HeadYaw(yaw));
    Some(())
}

/// The lowest place to stand in a random column of an area, if that column has one.
pub(super) fn random_spot(world: &mut World, Area { low, high }: Area) -> Option<DVec3> {
    let mut random = world.resource_mut::<Random>();
    let x = random.between(low.x.into(), high.x.into()) as i32;
    let z = random.between(low.z.into(), high.z.into()) as i32;
    let heights = low.y.max(terrain::HEIGHTS.start)..=high.y.min(terrain::HEIGHTS.end);
    let spot = heights
        .map(|y| BlockPos::new(x, y, z))
        .find(|&at| can_stand(world, at))?;
    Some(centre(spot) - DVec3::Y * 0.5)
}

fn can_stand(world: &World, at: BlockPos) -> bool {
    let is_solid_at = |position| terrain::block(world, position).map(is_solid);
    is_solid_at(below(at)) == Some(true)
        && is_solid_at(at) == Some(false)
        && is_solid_at(above(at)) == Some(false)
}
