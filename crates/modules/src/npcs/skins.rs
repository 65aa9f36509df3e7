//! The server asks Mojang for no skins. One that is named after a player is stored when that player
//! is online, as `<textures> <signature>`.

use rungstone_core::prelude::*;
use rungstone_core::state::holder::Network;
use rungstone_core::view::props::{Skin, SkinLookup};

use super::config::{Npcs, SkinSource};

fn variable(lower_case_name: &str) -> String {
    format!("npcs.skin.{lower_case_name}")
}

pub(super) fn find(world: &World, source: &SkinSource) -> Option<Skin> {
    match source {
        SkinSource::Written(skin) => Some(skin.clone()),
        SkinSource::Player(name) => {
            let (textures, signature) = Network.text(world, &variable(name))?.split_once(' ')?;
            Some(Skin {
                textures: textures.into(),
                signature: Some(signature.into()),
            })
        }
    }
}

/// Stores this player's skin, if an NPC wears it.
pub(super) fn remember(world: &mut World, player: Player, npcs: &Npcs) -> Option<()> {
    let name = npcs.0.iter().find_map(|npc| match &npc.skin {
        Some(SkinSource::Player(name)) if name.eq_ignore_ascii_case(player.name(world)) => {
            Some(name)
        }
        _ => None,
    })?;
    let skin = world.get_resource::<SkinLookup>()?.0(world, player)?;
    let stored = format!("{} {}", skin.textures, skin.signature?);
    if Network.text(world, &variable(name)) != Some(&stored) {
        Network.set(world, &variable(name), stored);
    }
    Some(())
}
