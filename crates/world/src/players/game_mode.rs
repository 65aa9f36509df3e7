//! A player's game mode, which is stored with their profile.

use rungstone_core::goods::inventory;
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;
use rungstone_host::client_of;
use valence::prelude::*;

const MODE: &str = "world.mode";

pub(crate) const MODES: [(&str, GameMode); 4] = [
    ("survival", GameMode::Survival),
    ("creative", GameMode::Creative),
    ("adventure", GameMode::Adventure),
    ("spectator", GameMode::Spectator),
];

pub(crate) fn mode(world: &World, player: Player) -> GameMode {
    client_of(world, player)
        .and_then(|client| world.get(client).copied())
        .unwrap_or_default()
}

/// The mode that the player had when they last played.
pub(super) fn stored_mode(world: &World, player: Player) -> GameMode {
    let stored = player.text(world, MODE);
    let found = MODES.iter().find(|(name, _)| stored == Some(name));
    found.map_or(GameMode::Survival, |&(_, mode)| mode)
}

pub(crate) fn set_mode(world: &mut World, player: Player, (name, mode): (&str, GameMode)) {
    player.set(world, MODE, name);
    apply_mode(world, player, mode);
}

pub(super) fn apply_mode(world: &mut World, player: Player, mode: GameMode) {
    let Some(client) = client_of(world, player) else {
        return;
    };
    world.entity_mut(client).insert(mode);
    if let Some(mut presence) = world.get_mut::<Presence>(player.entity()) {
        presence.is_creative = mode == GameMode::Creative;
    }
    // A creative player sees their own armor without its skin.
    inventory::resend(world, player);
}

pub(crate) fn is_creative(world: &World, player: Player) -> bool {
    mode(world, player) == GameMode::Creative
}
