//! A place that is stored with a player, who may take it to another server or another map.

use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::base_world;
use serde::{Deserialize, Serialize};

/// Its JSON is part of the database format.
#[derive(Serialize, Deserialize)]
pub(super) struct Spot {
    server: String,
    base: String,
    position: [f64; 3],
    /// A yaw and a pitch.
    pub(super) look: (f32, f32),
}

impl Spot {
    /// Where a player stands.
    pub(super) fn of(world: &World, player: Player) -> Option<Self> {
        let presence = player.presence(world)?;
        Some(Self {
            server: saving::server_id(world).to_owned(),
            base: base_world::name(world).unwrap_or_default(),
            position: presence.position.into(),
            look: (presence.yaw, presence.pitch),
        })
    }

    pub(super) fn load(world: &World, player: Player, variable: &str) -> Option<Self> {
        serde_json::from_str(player.text(world, variable)?).ok()
    }

    pub(super) fn store(&self, world: &mut World, player: Player, variable: &str) {
        player.set(
            world,
            variable,
            serde_json::to_string(self).unwrap_or_default(),
        );
    }

    /// Refuses a place that is on another server, or in another base world.
    pub(super) fn position(&self, world: &World) -> Result<DVec3, Notice> {
        if self.server != saving::server_id(world) {
            return Err(notice("travel.other-server").with("server", &self.server));
        }
        if !base_world::is_called(world, &self.base) {
            return Err(notice("travel.other-world").with("world", &self.base));
        }
        Ok(self.position.into())
    }
}
