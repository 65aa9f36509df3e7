//! The skin that Mojang or a proxy gave a player at login.

use rungstone_core::goods::head;
use rungstone_core::state::events::JoinEvent;
use rungstone_core::state::player::Player;
use rungstone_core::view::props::Skin;
use valence::prelude::*;

use crate::clients::client_of;

pub(crate) fn remember(world: &mut World, &JoinEvent(player): &JoinEvent) {
    if let Some(skin) = look_up(world, player) {
        head::remember_skin(world, player, &skin.textures);
    }
}

pub(crate) fn look_up(world: &World, player: Player) -> Option<Skin> {
    let property = world
        .get::<Properties>(client_of(world, player)?)?
        .textures()?;
    Some(Skin {
        textures: property.value.as_str().into(),
        signature: property.signature.as_deref().map(Into::into),
    })
}
