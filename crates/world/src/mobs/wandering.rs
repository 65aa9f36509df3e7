//! Walks each mob to one random spot after another, and removes those that have died.

use rungstone_core::clock::{self, Random};
use rungstone_core::events::TickEvent;
use rungstone_core::minecraft::Area;
use valence::prelude::*;

use super::mob::{Mob, Mobs, all, is_dead};
use crate::blocks::{above, below, centre, is_solid};
use crate::terrain;

const BLOCKS_PER_TICK: f64 = 0.07;

const DYING_TICKS: u64 = 20;

pub(super) fn wander(world: &mut World, _: &TickEvent) {
    for entity in all(world).to_vec() {
        let Some((mob, position)) = world.get::<Mob>(entity).zip(world.get::<Position>(entity))
        else {
            continue;
        };
        let (range, goal, hit_at, position) =
            (mob.range, mob.goal, mob.hit_at.unwrap_or(0), position.0);
        let goal = match goal {
            _ if is_dead(world, entity) => {
                if clock::tick(world) >= hit_at + DYING_TICKS {
                    world.entity_mut(entity).insert(Despawned);
                    world
                        .resource_mut::<Mobs>()
                        .all
                        .retain(|&other| other != entity);
                }
                continue;
            }
            Some(goal) => step(world, entity, position, goal).map(|()| goal),
            None if world.resource_mut::<Random>().between(1, 120) == 1 => {
                random_spot(world, range)
            }
            None => continue,
        };
        if let Some(mut mob) = world.get_mut::<Mob>(entity) {
            mob.goal = goal;
        }
    }
}

/// `None` on arrival, or where the way is blocked.
fn step(world: &mut World, mob: Entity, from: DVec3, goal: DVec3) -> Option<()> {
    let way = Some((goal - from) * DVec3::new(1.0, 0.0, 1.0))
        .filter(|way| way.length() > 0.2)?
        .normalize();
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

pub(super) fn random_spot(world: &mut World, Area { low, high }: Area) -> Option<DVec3> {
    let mut random = world.resource_mut::<Random>();
    let [x, z] = [(low.x, high.x), (low.z, high.z)]
        .map(|(low, high)| random.between(low.into(), high.into()) as i32);
    let heights = low.y.max(terrain::HEIGHTS.start)..=high.y.min(terrain::HEIGHTS.end);
    let spot = heights
        .map(|y| BlockPos::new(x, y, z))
        .find(|&at| can_stand(world, at))?;
    Some(centre(spot) - DVec3::Y * 0.5)
}

fn can_stand(world: &World, at: BlockPos) -> bool {
    [below(at), at, above(at)].map(|it| terrain::block(world, it).map(is_solid))
        == [Some(true), Some(false), Some(false)]
}
