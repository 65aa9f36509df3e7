//! The skin that Mojang or a proxy gave a player at login.

use rungstone_core::goods::head;
use rungstone_core::state::events::JoinEvent;
use valence::prelude::*;

use crate::clients::client_of;

pub(crate) fn remember(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let properties = client_of(world, player).and_then(|client| world.get::<Properties>(client));
    if let Some(textures) = properties.and_then(Properties::textures).cloned() {
        head::remember_skin(world, player, &textures.value);
    }
}
