//! Granting and revoking a skin. An unlock lasts until staff revoke it.

use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::view::outbox;

use super::ownership::{is_unlocked, unlock_variable};
use super::skins::Skin;
use super::wearing;

/// Does nothing if the skin is unlocked already.
pub(super) fn grant(world: &mut World, player: Player, skin: &Skin, reason: &str) {
    if !is_unlocked(world, player, skin) {
        player.set(world, &unlock_variable(skin), 1);
        record(world, player, skin, 1, reason);
    }
}

/// Does nothing if the skin is not unlocked.
pub(super) fn revoke(world: &mut World, player: Player, skin: &Skin, reason: &str) {
    if is_unlocked(world, player, skin) {
        player.remove(world, &unlock_variable(skin));
        record(world, player, skin, -1, reason);
    }
}

fn record(world: &mut World, player: Player, skin: &Skin, change: i64, reason: &str) {
    saving::audit(world, player, "unlock", &skin.id, change, reason);
    outbox::confirm(world, player);
    wearing::refresh(world, player);
}
