//! Bringing a stored profile into the world.

use bevy_ecs::prelude::*;
use rungstone_store::contract::StoredProfile;

use crate::state::holder::Variables;
use crate::state::player::{self, Player};
use crate::state::presence::Presence;
use crate::text::messages::{Notice, notice};

/// Something that is stored in a player's variables, but needs more than reading them.
#[derive(Clone, Copy)]
pub(crate) struct ProfilePart {
    /// Runs when a profile arrives. It names the variables that it cannot read.
    pub(crate) load: fn(&mut World, Player) -> Vec<String>,
    /// Runs before each checkpoint, to put every player's changes back in their variables.
    pub(crate) save: fn(&mut World),
}

#[derive(Resource, Default)]
pub(crate) struct ProfileParts(pub(crate) Vec<ProfilePart>);

/// Part of the profile could not be read, so nothing may be done with it.
#[derive(Component)]
struct Unreadable;

/// Brings a profile into the world, without making it one that is saved.
pub(super) fn load(world: &mut World, stored: StoredProfile) -> Player {
    let player = player::spawn(world, stored.uuid, stored.name);
    let variables = Variables::new(world, stored.variables);
    player.insert(world, variables);
    let mut damaged = stored.damaged;
    for part in world.resource::<ProfileParts>().0.clone() {
        damaged.extend((part.load)(world, player));
    }
    if !damaged.is_empty() {
        tracing::error!(
            "{} cannot join until this is fixed in the table `variable`, for the holder {}: {}",
            player.name(world),
            stored.uuid,
            damaged.join("; ")
        );
        player.insert(world, Unreadable);
    }
    player
}

pub(super) fn save_parts(world: &mut World) {
    for part in world.resource::<ProfileParts>().0.clone() {
        (part.save)(world);
    }
}

/// Refuses a profile with a damaged row, whose numbers would be wrong.
pub fn check_readable(world: &World, player: Player) -> Result<(), Notice> {
    match world.get::<Unreadable>(player.entity()) {
        Some(_) => Err(notice("core.player.unreadable").about(player).until_fixed()),
        None => Ok(()),
    }
}

/// The held players who have variables to save, or who are not online.
pub(super) fn due_for_saving(world: &mut World) -> Vec<Player> {
    let mut all = world.query::<(&Player, &Variables, Option<&Presence>)>();
    all.iter(world)
        .filter(|(_, variables, presence)| presence.is_none() || variables.has_unsaved())
        .map(|(&player, ..)| player)
        .filter(|player| player.is_held(world))
        .collect()
}
