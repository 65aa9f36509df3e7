//! What the server knows of each mob.

use std::collections::HashMap;
use std::time::Duration;

use rungstone_core::model::minecraft::Area;
use valence::entity::living::Health;
use valence::prelude::*;

/// `/summon` makes no more once there are this many.
pub(crate) const MAX_MOBS: usize = 2000;

#[derive(Resource, Default)]
pub(super) struct Mobs {
    pub(super) all: Vec<Entity>,
    /// The uptime from which each region may have another.
    pub(super) next_birth: HashMap<String, Duration>,
}

#[derive(Component, Clone)]
pub(super) struct Mob {
    /// The region that counts it; `None` if it was summoned.
    pub(super) region: Option<String>,
    /// Where it wanders.
    pub(super) range: Area,
    /// The spot that it is walking to.
    pub(super) goal: Option<DVec3>,
    /// The tick in which it was last hit.
    pub(super) hit_at: Option<u64>,
}

pub(crate) fn all(world: &World) -> &[Entity] {
    &world.resource::<Mobs>().all
}

pub(super) fn is_dead(world: &World, mob: Entity) -> bool {
    world
        .get::<Health>(mob)
        .is_none_or(|health| health.0 <= 0.0)
}
