//! Animals that wander, and can be hunted. They are not saved: regions restock themselves.

use std::collections::HashMap;
use std::time::Duration;

use rungstone_core::config::Configs;
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::{Area, Named};
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::{SecondEvent, TickEvent, emit};
use rungstone_core::runtime::random::Random;
use rungstone_core::state::events::KillEvent;
use rungstone_core::{Extend, saving};
use rungstone_host::events::AttackEvent;
use valence::Layer;
use valence::entity::living::Health;
use valence::entity::pig::PigEntityBundle;
use valence::entity::{EntityId, OnGround};
use valence::prelude::*;
use valence::protocol::packets::play::EntityDamageS2c;
use valence::protocol::{VarInt, WritePacket};

use crate::blocks::{above, attack_damage, below, centre, is_solid};
use crate::config::Settings;
use crate::regions::Herd;
use crate::sounds::{self, Cry};
use crate::{drops, players, terrain};

pub(crate) const MAX_MOBS: usize = 2000;
const BLOCKS_PER_TICK: f64 = 0.07;
/// After a hit, as in vanilla.
const IMMUNE_TICKS: u64 = 10;
const DYING_TICKS: u64 = 20;

/// A mob's health, and each thing that it drops with the least and the most.
fn nature(kind: EntityKind) -> (f32, &'static [(ItemKind, i64, i64)]) {
    use ItemKind::*;
    match kind {
        EntityKind::COW | EntityKind::MOOSHROOM => (10.0, &[(Beef, 1, 3), (Leather, 0, 2)]),
        EntityKind::PIG => (10.0, &[(Porkchop, 1, 3)]),
        EntityKind::SHEEP => (8.0, &[(Mutton, 1, 2), (WhiteWool, 1, 1)]),
        EntityKind::CHICKEN => (4.0, &[(Chicken, 1, 1), (Feather, 0, 2)]),
        EntityKind::RABBIT => (3.0, &[(Rabbit, 0, 1), (RabbitHide, 0, 1)]),
        EntityKind::ZOMBIE | EntityKind::HUSK | EntityKind::DROWNED => {
            (20.0, &[(RottenFlesh, 0, 2)])
        }
        EntityKind::SKELETON | EntityKind::STRAY => (20.0, &[(Bone, 0, 2), (Arrow, 0, 2)]),
        EntityKind::CREEPER => (20.0, &[(Gunpowder, 0, 2)]),
        EntityKind::SPIDER => (16.0, &[(String, 0, 2), (SpiderEye, 0, 1)]),
        EntityKind::BLAZE => (20.0, &[(BlazeRod, 0, 1)]),
        EntityKind::ENDERMAN => (40.0, &[(EnderPearl, 0, 1)]),
        EntityKind::IRON_GOLEM => (100.0, &[(IronIngot, 3, 5)]),
        _ => (20.0, &[]),
    }
}

pub(crate) struct MobsPlugin;

impl Plugin for MobsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Mobs>()
            .on(restock)
            .on(wander)
            .on(attack);
    }
}

#[derive(Resource, Default)]
struct Mobs {
    all: Vec<Entity>,
    /// The uptime from which each region may have another.
    next_birth: HashMap<String, Duration>,
}

#[derive(Component, Clone)]
struct Mob {
    /// The region that counts it; `None` if it was summoned.
    region: Option<String>,
    range: Area,
    goal: Option<DVec3>,
    hit_at: Option<u64>,
}

pub(crate) fn is_mob(kind: EntityKind) -> bool {
    ItemKind::from_str(&format!("{}_spawn_egg", kind.key())).is_some()
}

pub(crate) fn all(world: &World) -> &[Entity] {
    &world.resource::<Mobs>().all
}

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

fn can_stand(world: &World, at: BlockPos) -> bool {
    [below(at), at, above(at)].map(|it| terrain::block(world, it).map(is_solid))
        == [Some(true), Some(false), Some(false)]
}

fn random_spot(world: &mut World, Area { low, high }: Area) -> Option<DVec3> {
    let mut random = world.resource_mut::<Random>();
    let [x, z] = [(low.x, high.x), (low.z, high.z)]
        .map(|(low, high)| random.between(low.into(), high.into()) as i32);
    let heights = low.y.max(terrain::HEIGHTS.start)..=high.y.min(terrain::HEIGHTS.end);
    let spot = heights
        .map(|y| BlockPos::new(x, y, z))
        .find(|&at| can_stand(world, at))?;
    Some(centre(spot) - DVec3::Y * 0.5)
}

fn restock(world: &mut World, _: &SecondEvent) {
    let (settings, now) = (world.config::<Settings>(), clock::uptime(world));
    for region in &settings.regions {
        let Some(Herd { kinds, cap, every }) = &region.herd else {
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

fn is_dead(world: &World, mob: Entity) -> bool {
    world
        .get::<Health>(mob)
        .is_none_or(|health| health.0 <= 0.0)
}

fn wander(world: &mut World, _: &TickEvent) {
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

/// Only mobs can be hit: players cannot hurt each other.
fn attack(world: &mut World, &AttackEvent { player, target }: &AttackEvent) {
    let Some((mob, position)) = world.get::<Mob>(target).zip(world.get::<Position>(target)) else {
        return;
    };
    let is_immune = mob
        .hit_at
        .is_some_and(|at| clock::tick(world) < at + IMMUNE_TICKS);
    let can_hit = players::is_embodied(world, player)
        && players::reaches(world, player, position.0 + DVec3::Y * 0.5);
    if is_immune || !can_hit || saving::is_stalled(world) {
        return;
    }
    let damage = attack_damage(inventory::held(world, player, inventory::Hand::Main));
    if let Some(kind) = hurt(world, target, damage).filter(|_| !players::is_creative(world, player))
    {
        emit(world, KillEvent { player, kind });
    }
}

/// Returns the mob's kind if this killed it.
pub(crate) fn hurt(world: &mut World, mob: Entity, damage: f32) -> Option<EntityKind> {
    if is_dead(world, mob) {
        return None;
    }
    let (now, mut body) = (clock::tick(world), world.entity_mut(mob));
    body.get_mut::<Mob>()?.hit_at = Some(now);
    let left = (body.get::<Health>()?.0 - damage).max(0.0);
    body.insert(Health(left));
    let (kind, position, id) = (
        *body.get::<EntityKind>()?,
        body.get::<Position>()?.0,
        body.get::<EntityId>()?.get(),
    );
    let (entity_id, nobody) = (VarInt(id), VarInt(0));
    let flinch = EntityDamageS2c {
        entity_id,
        source_type_id: nobody,
        source_cause_id: nobody,
        source_direct_id: nobody,
        source_pos: None,
    };
    terrain::layer_mut(world)?
        .view_writer(ChunkPos::from_pos(position))
        .write_packet(&flinch);
    if left > 0.0 {
        sounds::play_cry(world, kind, Cry::Hurt, position);
        return None;
    }
    sounds::play_cry(world, kind, Cry::Death, position);
    for &(item, least, most) in nature(kind).1 {
        let count = world.resource_mut::<Random>().between(least, most);
        if count > 0 {
            drops::drop_at(world, position, ItemStack::new(item, count as u8, None));
        }
    }
    Some(kind)
}
