//! A player's body in the world.
//!
//! - `game_mode` and `abilities` say what a player can do.
//! - `places` has the spawn, teleports, and the place that a player left from.
//! - `time` is the time of day that players see.
//! - `health` hurts, heals, kills and respawns.
//! - `gliding`, `falling` and `flying` follow a player through the air.
//! - `joining` puts a player into the world, and `burial` lifts one out of a wall.

mod abilities;
mod burial;
mod falling;
mod flying;
mod game_mode;
mod gliding;
mod health;
mod joining;
mod places;
mod time;

use rungstone_core::Extend;
use rungstone_core::state::events::{PlayerSecondEvent, QuitEvent};
use rungstone_host::events::RespawnedEvent;
use valence::prelude::{App, Plugin};

pub(crate) use self::abilities::{can_build, can_interact, hint, reaches};
pub(crate) use self::burial::protect_from_changes_in;
pub(crate) use self::flying::{can_fly, has_wings, set_wings};
pub(crate) use self::game_mode::{MODES, is_creative, mode, set_mode};
pub(crate) use self::gliding::is_gliding;
pub(crate) use self::health::kill;
pub(crate) use self::places::{Place, set_spawn, spawn_place, teleport};
pub(crate) use self::time::{set_time, time};

pub(crate) struct PlayersPlugin;

impl Plugin for PlayersPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<time::Remainder>()
            .on(time::move_the_sun)
            .on(joining::enter)
            .on(flying::resume)
            .on(flying::keep_up)
            .on(burial::note_join)
            .on(burial::check_newcomer)
            .on(|world, &PlayerSecondEvent(player)| places::remember_place(world, player))
            .on(|world, &QuitEvent(player)| places::remember_place(world, player))
            .on(places::remember_places_of_confirmed)
            .on(health::enter)
            .on(falling::fall)
            .on(falling::end_fall)
            .on(health::heal)
            .on(health::respawn)
            .on(|world, &RespawnedEvent(player)| health::send_health(world, player))
            .on(gliding::start)
            .on(gliding::stop_if_unable)
            .on(gliding::forget);
    }
}
