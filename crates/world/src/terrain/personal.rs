//! What each player has harvested in personal regions. The real blocks there never change: a player
//! is only shown their own harvest until it has grown back. None of this is stored, so every field
//! is ripe after a restart, as every mine is full.

use std::time::Duration;

use rungstone_core::model::minecraft::{ripe_age, with_age};
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::state::player::Player;
use rungstone_host::{client_of, correct_block};
use rustc_hash::FxHashMap;
use valence::prelude::*;

use super::state::block;
use super::streaming::SentChunks;
use crate::blocks::is_solid;
use crate::hitbox;

/// It is kept by UUID, so that leaving and joining again ripens nothing.
#[derive(Resource, Default)]
pub(super) struct Harvests(FxHashMap<Uuid, FxHashMap<BlockPos, Regrowth>>);

#[derive(Clone, Copy)]
struct Regrowth {
    /// The block that comes back.
    ripe: BlockState,
    shown: BlockState,
    /// The uptime from which a seedling is shown half grown.
    half_at: Duration,
    ripe_at: Duration,
}

/// The block that is there for this player. `None` if its chunk is not loaded.
pub(crate) fn block_for(world: &World, player: Player, at: BlockPos) -> Option<BlockState> {
    let real = block(world, at)?;
    let own = regrowth(world, player, at).filter(|own| own.ripe == real);
    Some(own.map_or(real, |own| own.shown))
}

fn regrowth(world: &World, player: Player, at: BlockPos) -> Option<&Regrowth> {
    world
        .resource::<Harvests>()
        .0
        .get(&player.uuid(world))?
        .get(&at)
}

/// Takes a block away from one player for a time. A crop leaves a seedling.
pub(crate) fn harvest_own(
    world: &mut World,
    player: Player,
    at: BlockPos,
    ripe: BlockState,
    takes: Duration,
) {
    let now = clock::uptime(world);
    let regrowth = Regrowth {
        ripe,
        shown: ripe_age(ripe.to_kind()).map_or(BlockState::AIR, |_| with_age(ripe, 0)),
        half_at: now.saturating_add(takes / 2),
        ripe_at: now.saturating_add(takes),
    };
    let uuid = player.uuid(world);
    world
        .resource_mut::<Harvests>()
        .0
        .entry(uuid)
        .or_default()
        .insert(at, regrowth);
    correct_block(world, player, at);
}

/// Ripens a player's own seedling at once. False if they have none there.
pub(crate) fn ripen_own(world: &mut World, player: Player, at: BlockPos) -> bool {
    let uuid = player.uuid(world);
    let mut harvests = world.resource_mut::<Harvests>();
    let was_growing = harvests
        .0
        .get_mut(&uuid)
        .is_some_and(|own| own.remove(&at).is_some());
    if was_growing {
        correct_block(world, player, at);
    }
    was_growing
}

pub(super) fn grow(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let now = clock::uptime(world);
    let uuid = player.uuid(world);
    let feet = player.presence(world).map_or(DVec3::ZERO, |it| it.position);
    // A chunk arrives with its real blocks.
    let arrived = client_of(world, player)
        .and_then(|client| Some(world.get_mut::<SentChunks>(client)?.take_arrived()))
        .unwrap_or_default();
    let harvests = world.resource_mut::<Harvests>().into_inner();
    let Some(own) = harvests.0.get_mut(&uuid) else {
        return;
    };

    let mut changed = Vec::new();
    own.retain(|&at, regrowth| {
        let before = regrowth.shown;
        let would_bury = || is_solid(regrowth.ripe) && hitbox::touches(feet, at);
        if now >= regrowth.ripe_at && !would_bury() {
            regrowth.shown = regrowth.ripe;
        } else if now >= regrowth.half_at
            && let Some(age) = ripe_age(regrowth.ripe.to_kind())
        {
            regrowth.shown = with_age(regrowth.ripe, age / 2);
        }
        if regrowth.shown != before || arrived.contains(&ChunkPos::from_block_pos(at)) {
            changed.push(at);
        }
        regrowth.shown != regrowth.ripe
    });
    for at in changed {
        correct_block(world, player, at);
    }
}

pub(super) fn forget_the_absent(world: &mut World, _: &SecondEvent) {
    let now = clock::uptime(world);
    world.resource_scope(|world, mut harvests: Mut<Harvests>| {
        harvests.0.retain(|&uuid, own| {
            let is_here = rungstone_core::state::player::by_uuid(world, uuid).is_some();
            !own.is_empty() && (is_here || own.values().any(|it| it.ripe_at > now))
        });
    });
}
