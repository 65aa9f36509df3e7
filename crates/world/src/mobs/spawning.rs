//! Makes mobs, for `/summon` and for regions that keep a stock of them.

use rungstone_core::clock::{self, Random};
use rungstone_core::config::Configs;
use rungstone_core::events::SecondEvent;
use rungstone_core::minecraft::Area;
use valence::entity::OnGround;
use valence::entity::living::Health;
use valence::entity::pig::PigEntityBundle;
use valence::prelude::*;

use super::mob::{Mob, Mobs, all};
use super::wandering::random_spot;
use crate::config::{MobSpawner, WorldConfig};
use crate::mob_kinds::nature;
use crate::terrain;

pub(crate) fn summon(world: &mut World, kind: EntityKind, position: DVec3) {
    let range = Area::between(
        BlockPos::from_pos(position - 6.0),
        BlockPos::from_pos(position + 6.0),
    );
    spawn(
        world,
        kind,
        position,
        Mob {
            region: None,
            range,
            goal: None,
            hit_at: None,
        },
    );
}

pub(super) fn restock(world: &mut World, _: &SecondEvent) {
    let (settings, now) = (world.config::<WorldConfig>(), clock::uptime(world));
    for region in &settings.regions {
        let Some(MobSpawner { kinds, cap, every }) = &region.spawner else {
            continue;
        };
        let is_ours = |mob: &&Entity| {
            world
                .get::<Mob>(**mob)
                .is_some_and(|it| it.region.as_ref() == Some(&region.id))
        };
        let lacking = cap.saturating_sub(all(world).iter().filter(is_ours).count());
        let births = match world.resource::<Mobs>().next_birth.get(&region.id) {
            None => lacking,
            Some(due) => lacking.min((*due <= now).into()),
        };
        for _ in 0..births {
            let index = world
                .resource_mut::<Random>()
                .between(0, kinds.len() as i64 - 1);
            if let (Some(&kind), Some(spot)) =
                (kinds.get(index as usize), random_spot(world, region.area))
            {
                let mob = Mob {
                    region: Some(region.id.clone()),
                    range: region.area,
                    goal: None,
                    hit_at: None,
                };
                spawn(world, kind, spot, mob);
                world
                    .resource_mut::<Mobs>()
                    .next_birth
                    .insert(region.id.clone(), now + *every);
            }
        }
    }
}

fn spawn(world: &mut World, kind: EntityKind, position: DVec3, mob: Mob) {
    // Valence sends only the fields that differ from their defaults, and health is the only one
    // that does, so one bundle serves for every kind.
    let body = PigEntityBundle {
        kind,
        layer: EntityLayerId(terrain::layer(world)),
        position: Position(position),
        living_health: Health(nature(kind).0),
        on_ground: OnGround(true),
        ..Default::default()
    };
    let entity = world.spawn((body, mob)).id();
    world.resource_mut::<Mobs>().all.push(entity);
}
