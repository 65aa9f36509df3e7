//! Where players are: the spawn, teleports, and the place that each comes back to.

use rungstone_core::config::Configs;
use rungstone_core::events::CheckpointEvent;
use rungstone_core::outbox::{self};
use rungstone_core::player::{self, Holder, Player, Presence, ThisServer};
use rungstone_core::saving;
use valence::prelude::*;

use crate::blocks::centre;
use crate::config::WorldConfig;
use crate::terrain;

/// A place and the way to look from it, stored as `x y z yaw pitch`.
#[derive(Clone, Copy)]
pub(crate) struct Place(pub(crate) DVec3, pub(crate) Look);

impl Place {
    pub(crate) fn of(presence: &Presence) -> Self {
        Self(presence.position, Look::new(presence.yaw, presence.pitch))
    }

    fn write(self) -> String {
        let Self(DVec3 { x, y, z }, Look { yaw, pitch }) = self;
        format!("{x} {y} {z} {yaw} {pitch}")
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<f64> = text
            .split(' ')
            .map(|it| it.parse().ok())
            .collect::<Option<_>>()?;
        let [x, y, z, yaw, pitch] = numbers.try_into().ok()?;
        Some(Self(
            DVec3::new(x, y, z),
            Look::new(yaw as f32, pitch as f32),
        ))
    }
}

/// Where `/setspawn` put it, or else the file, or else the base world.
pub(crate) fn spawn_place(world: &World) -> Place {
    let set = ThisServer
        .text(world, &terrain::key(world, "spawn"))
        .and_then(Place::parse);
    let block = world
        .config::<WorldConfig>()
        .spawn
        .unwrap_or_else(|| terrain::base_spawn(world));
    set.unwrap_or(Place(centre(block) - DVec3::Y * 0.5, Look::default()))
}

pub(crate) fn set_spawn(world: &mut World, place: Place) {
    ThisServer.set(world, &terrain::key(world, "spawn"), place.write());
}

pub(super) fn place_key(world: &World) -> String {
    terrain::key(world, &format!("place.{}", saving::server_id(world)))
}

pub(super) fn remember_place(world: &mut World, player: Player) {
    if let Some(place) = player.presence(world).map(Place::of) {
        player.set(world, &place_key(world), place.write());
    }
}

/// After a crash a player is where they were when something was last confirmed to them, or later.
pub(super) fn remember_places_of_confirmed(world: &mut World, _: &CheckpointEvent) {
    let confirmed = player::online(world)
        .iter()
        .copied()
        .filter(|&it| !outbox::is_settled(world, it));
    confirmed
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|player| remember_place(world, player));
}

pub(crate) fn teleport(world: &mut World, player: Player, to: DVec3, look: Option<Look>) {
    player::teleport(world, player, to, look.map(|look| (look.yaw, look.pitch)));
}
