//! Hitting and killing mobs.

use rungstone_core::goods::inventory;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::emit;
use rungstone_core::runtime::random::Random;
use rungstone_core::saving;
use rungstone_core::state::events::KillEvent;
use rungstone_core::state::player::Player;
use rungstone_host::events::AttackEvent;
use valence::entity::EntityId;
use valence::entity::living::Health;
use valence::prelude::*;

use super::cries::{self, Cry};
use super::mob::{Mob, is_dead};
use crate::blocks::attack_damage;
use crate::mob_kinds::stats;
use crate::{drops, players};

/// How long a mob cannot be hit again, as in vanilla.
const IMMUNE_TICKS: u64 = 10;

/// Only mobs can be hit: players cannot hurt each other.
pub(super) fn attack(world: &mut World, &AttackEvent { player, target }: &AttackEvent) {
    let Some((mob, position)) = world.get::<Mob>(target).zip(world.get::<Position>(target)) else {
        return;
    };
    let is_immune = mob
        .hit_at
        .is_some_and(|at| clock::tick(world) < at + IMMUNE_TICKS);
    let can_hit = players::can_interact(world, player)
        && players::reaches(world, player, position.0 + DVec3::Y * 0.5);
    if is_immune || !can_hit || saving::is_stalled(world) {
        return;
    }
    let damage = attack_damage(inventory::held(world, player, inventory::Hand::Main));
    if let Some(kind) = hurt(world, target, damage, Some(player))
        && !players::is_creative(world, player)
    {
        emit(world, KillEvent { player, kind });
    }
}

/// Returns the mob's kind if this killed it.
pub(crate) fn hurt(
    world: &mut World,
    mob: Entity,
    damage: f32,
    attacker: Option<Player>,
) -> Option<EntityKind> {
    if is_dead(world, mob) {
        return None;
    }
    let now = clock::tick(world);
    let mut body = world.entity_mut(mob);
    body.get_mut::<Mob>()?.hit_at = Some(now);
    let left = (body.get::<Health>()?.0 - damage).max(0.0);
    body.insert(Health(left));
    let kind = *body.get::<EntityKind>()?;
    let position = body.get::<Position>()?.0;
    let id = *body.get::<EntityId>()?;

    rungstone_host::show_mob_hurt(world, mob, id);
    if left > 0.0 {
        cries::play_cry(world, kind, Cry::Hurt, position);
        return None;
    }
    cries::play_cry(world, kind, Cry::Death, position);
    let loot = stats(kind).loot(&mut world.resource_mut::<Random>());
    match attacker {
        Some(player) => drops::gather(world, player, position, loot),
        None => drops::drop_loot(world, position, loot),
    }
    Some(kind)
}
