//! Takes a vanished player's body out of the world, and their name off the tab list.

use rungstone_core::access::visibility::is_vanished;
use rungstone_core::state::player::Player;
use valence::player_list::{Listed, PlayerListEntry};
use valence::prelude::*;

use super::respawn::{StaysOut, leave_layer};
use crate::clients::client_of;

pub(crate) fn follow(world: &mut World, player: Player) {
    let is_hidden = is_vanished(world, player);
    let Some(client) = client_of(world, player) else {
        return;
    };
    let mut body = world.entity_mut(client);
    if is_hidden {
        body.insert((StaysOut, Listed(false)));
        leave_layer(world, client);
    } else if body.take::<StaysOut>().is_some() {
        body.insert(Listed(true));
    }
}

/// Valence lists each new client at the end of its first tick, whatever was set before.
pub(crate) fn unlist_newcomers(
    mut hidden: Query<&mut Listed, (With<StaysOut>, Added<PlayerListEntry>)>,
) {
    for mut listed in &mut hidden {
        listed.0 = false;
    }
}
