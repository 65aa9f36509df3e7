//! A player who is watching something: held where they stand, and if secluded, with no other
//! entity in sight.

use std::collections::BTreeSet;

use rungstone_core::player::Player;
use valence::prelude::*;

#[derive(Component)]
struct Isolated {
    place: DVec3,
    layers: BTreeSet<Entity>,
}

pub(super) fn set(world: &mut World, client: Entity, is_secluded: bool) {
    let mut client = world.entity_mut(client);
    let (before, place) = (
        client.take::<Isolated>(),
        client.get::<Position>().map(|it| it.0),
    );
    let Some(mut visible) = client.get_mut::<VisibleEntityLayers>() else {
        return;
    };
    visible
        .0
        .extend(before.into_iter().flat_map(|it| it.layers));
    if let Some(place) = place.filter(|_| is_secluded) {
        let layers = std::mem::take(&mut visible.0);
        client.insert(Isolated { place, layers });
    }
}

/// Unlike a secluded player, one who is only held may be moved by the server.
#[derive(Component, Default)]
struct Held(BTreeSet<&'static str>);

pub(super) fn hold(world: &mut World, client: Entity, reason: &'static str, holds: bool) {
    let mut client = world.entity_mut(client);
    let Held(mut reasons) = client.take().unwrap_or_default();
    reasons.remove(reason);
    reasons.extend(holds.then_some(reason));
    if !reasons.is_empty() {
        client.insert(Held(reasons));
    }
}

/// Undoes a step, and says where the player is held. Falling is left alone, or someone caught in a
/// jump would hang in the air.
pub(crate) fn hold_still(world: &mut World, client: Entity, player: Player) -> Option<DVec3> {
    let held = || {
        world
            .get::<Held>(client)
            .and_then(|_| Some(player.presence(world)?.position))
    };
    let place = world
        .get::<Isolated>(client)
        .map(|it| it.place)
        .or_else(held)?;
    let mut position = world.get_mut::<Position>(client)?;
    position.set_if_neq(Position(DVec3 {
        y: position.0.y,
        ..place
    }));
    Some(place)
}
