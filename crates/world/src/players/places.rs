//! Where players are: the spawn, teleports, and the place that each comes back to.

use rungstone_core::config::Configs;
use rungstone_core::model::minecraft::floor_of;
use rungstone_core::runtime::events::CheckpointEvent;
use rungstone_core::saving;
use rungstone_core::state;
use rungstone_core::state::holder::{Holder, ThisServer};
use rungstone_core::state::player::{self, Player};
use rungstone_core::state::presence::Presence;
use rungstone_core::view::outbox;
use valence::prelude::*;

use crate::config::WorldConfig;
use crate::terrain;

/// A place and the way to look from it, stored as `x y z yaw pitch`.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) position: DVec3,
    pub(crate) look: Look,
}

impl Place {
    pub(crate) fn of(presence: &Presence) -> Self {
        Self {
            position: presence.position,
            look: Look::new(presence.yaw, presence.pitch),
        }
    }

    fn write(self) -> String {
        let DVec3 { x, y, z } = self.position;
        let Look { yaw, pitch } = self.look;
        format!("{x} {y} {z} {yaw} {pitch}")
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<f64> = text
            .split(' ')
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()?;
        let [x, y, z, yaw, pitch] = numbers.try_into().ok()?;
        Some(Self {
            position: DVec3::new(x, y, z),
            look: Look::new(yaw as f32, pitch as f32),
        })
    }
}

/// Where `/setspawn` put it, or else the file, or else the base world.
pub(crate) fn spawn_place(world: &World) -> Place {
    let set = ThisServer
        .text(world, &terrain::key(world, "spawn"))
        .and_then(Place::parse);
    let (block, yaw) = match world.config::<WorldConfig>().spawn {
        Some(block) => (block, 0.0),
        None => {
            let spawn = terrain::base_spawn(world);
            (spawn.block, spawn.yaw)
        }
    };
    set.unwrap_or(Place {
        position: floor_of(block),
        look: Look::new(yaw, 0.0),
    })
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

/// Stores the place of each player whose outputs wait for this checkpoint. After a crash they
/// are then where they were when something was last confirmed to them, or somewhere later.
pub(super) fn remember_places_of_confirmed(world: &mut World, _: &CheckpointEvent) {
    let online = player::online(world).iter().copied();
    let confirmed: Vec<_> = online
        .filter(|&player| !outbox::is_saved(world, player))
        .collect();
    for player in confirmed {
        remember_place(world, player);
    }
}

pub(crate) fn teleport(world: &mut World, player: Player, to: DVec3, look: Option<Look>) {
    state::teleport(world, player, to, look.map(|look| (look.yaw, look.pitch)));
}
