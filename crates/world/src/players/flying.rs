//! Flight outside creative mode, which `/fly` allows.

use rungstone_core::access::permissions;
use rungstone_core::prelude::*;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};
use rungstone_host::client_of;
use valence::abilities::PlayerAbilitiesFlags;
use valence::prelude::{Component, GameMode};

use super::falling;
use super::game_mode::mode;

const STORED: &str = "world.fly";

#[derive(Component)]
struct MayFly;

/// By their game mode, or by `/fly`.
pub(crate) fn can_fly(world: &World, player: Player) -> bool {
    has_wings(world, player)
        || matches!(
            mode(world, player),
            GameMode::Creative | GameMode::Spectator
        )
}

pub(crate) fn has_wings(world: &World, player: Player) -> bool {
    world.get::<MayFly>(player.entity()).is_some()
}

pub(crate) fn set_wings(world: &mut World, player: Player, has_wings: bool) {
    if has_wings {
        player.set(world, STORED, 1);
        player.insert(world, MayFly);
    } else {
        player.remove(world, STORED);
        player.take::<MayFly>(world);
    }
    falling::cushion(world, player);
    tell_client(world, player);
}

/// Flight outlasts a visit only for those who could turn it on themselves.
pub(super) fn resume(world: &mut World, &JoinEvent(player): &JoinEvent) {
    if player.has(world, STORED) {
        set_wings(
            world,
            player,
            permissions::has(world, player, "rungstone.command.fly"),
        );
    }
}

/// Whoever can fly is not hurt by a fall. Valence takes flight away with each change of game mode.
pub(super) fn keep_up(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    if has_wings(world, player) {
        falling::cushion(world, player);
        tell_client(world, player);
    }
}

fn tell_client(world: &mut World, player: Player) -> Option<()> {
    let is_allowed = can_fly(world, player);
    let client = client_of(world, player)?;
    let mut abilities = world.get_mut::<PlayerAbilitiesFlags>(client)?;
    if abilities.allow_flying() != is_allowed {
        let is_flying = abilities.flying() && is_allowed;
        abilities.set_allow_flying(is_allowed);
        abilities.set_flying(is_flying);
    }
    Some(())
}
