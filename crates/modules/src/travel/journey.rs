//! A teleport that a player asks for. It is planned first, so that nobody pays for one that
//! cannot be made.

use rungstone_core::access::ground;
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use rungstone_core::rules::script;
use rungstone_core::runtime::events::emit;
use rungstone_core::state;
use rungstone_core::state::events::DepartureEvent;

use super::spot::Spot;

#[must_use]
pub(super) struct Journey {
    player: Player,
    landing: DVec3,
    look: Option<(f32, f32)>,
}

impl Journey {
    pub(super) fn plan(
        world: &mut World,
        player: Player,
        goal: DVec3,
        look: Option<(f32, f32)>,
    ) -> Result<Self, Notice> {
        let is_alive = player.presence(world).is_some_and(|it| it.health > 0.0);
        if !is_alive || script::is_in_cutscene(world, player) {
            return Err(notice("travel.not-now"));
        }
        Ok(Self {
            landing: ground::landing(world, player, goal)?,
            player,
            look,
        })
    }

    pub(super) fn to_spot(world: &mut World, player: Player, spot: &Spot) -> Result<Self, Notice> {
        Self::plan(world, player, spot.position(world)?, Some(spot.look))
    }

    pub(super) fn make(self, world: &mut World) {
        emit(world, DepartureEvent(self.player));
        inventory::close(world, self.player);
        state::teleport(world, self.player, self.landing, self.look);
    }
}
