//! Holds a player still while they watch something, and can hide every other entity from them.

use std::collections::BTreeSet;

use rungstone_core::state::player::Player;
use valence::prelude::*;

/// Marks a client that sees no entities and cannot walk.
#[derive(Component)]
struct Isolated {
    place: DVec3,
    /// The entity layers that it gets back afterwards.
    layers: BTreeSet<Entity>,
}

pub(super) fn set(world: &mut World, client: Entity, is_isolated: bool) {
    let mut client = world.entity_mut(client);
    let before = client.take::<Isolated>();
    let place = client.get::<Position>().map(|position| position.0);
    let Some(mut visible) = client.get_mut::<VisibleEntityLayers>() else {
        return;
    };
    if let Some(before) = before {
        visible.0.extend(before.layers);
    }
    if is_isolated && let Some(place) = place {
        let layers = std::mem::take(&mut visible.0);
        client.insert(Isolated { place, layers });
    }
}

/// The reasons for which a player cannot walk. Unlike an isolated player, the server may still
/// move them.
#[derive(Component, Default)]
struct Held(BTreeSet<&'static str>);

pub(super) fn hold(world: &mut World, client: Entity, reason: &'static str, holds: bool) {
    let mut client = world.entity_mut(client);
    let Held(mut reasons) = client.take().unwrap_or_default();
    if holds {
        reasons.insert(reason);
    } else {
        reasons.remove(reason);
    }
    if !reasons.is_empty() {
        client.insert(Held(reasons));
    }
}

/// Undoes a step, and says where the player is held. Falling is left alone, or someone caught in a
/// jump would hang in the air.
pub(crate) fn hold_still(world: &mut World, client: Entity, player: Player) -> Option<DVec3> {
    let place = match world.get::<Isolated>(client) {
        Some(isolated) => isolated.place,
        None if world.get::<Held>(client).is_some() => player.presence(world)?.position,
        None => return None,
    };
    let mut position = world.get_mut::<Position>(client)?;
    position.set_if_neq(Position(DVec3 {
        y: position.0.y,
        ..place
    }));
    Some(place)
}
