//! Who can tell that a player is here, and who listens to them.

use bevy_ecs::prelude::*;

use super::permissions;
use crate::runtime::events::emit;
use crate::state::holder::Holder;
use crate::state::player::{self, Player, Roster};

/// Its holders find vanished players with commands.
const SEES_VANISHED: &str = "rungstone.command.vanish";
const CANNOT_BE_IGNORED: &str = "rungstone.chat.unignorable";
/// Followed by a UUID, it names a player variable that holds the ignored player's name.
pub const IGNORED: &str = "chat.ignored.";

/// A player has vanished, or come back.
pub struct VanishEvent(pub Player);

pub fn is_vanished(world: &World, player: Player) -> bool {
    world.resource::<Roster>().vanished.contains(&player)
}

/// It lasts until they leave.
pub fn set_vanished(world: &mut World, player: Player, is_vanished: bool) {
    let is_hidden = is_vanished && player.is_online(world);
    let vanished = &mut world.resource_mut::<Roster>().into_inner().vanished;
    vanished.retain(|&other| other != player);
    vanished.extend(is_hidden.then_some(player));
    emit(world, VanishEvent(player));
}

/// A `viewer` of `None` is the console.
pub fn can_see(world: &World, viewer: Option<Player>, player: Player) -> bool {
    !is_vanished(world, player)
        || viewer.is_none_or(|it| it == player || permissions::has(world, it, SEES_VANISHED))
}

/// The names of the online players whom `viewer` can see.
pub fn names_seen_by(world: &World, viewer: Option<Player>) -> Vec<String> {
    let seen = player::online(world).iter();
    let seen = seen.filter(|&&player| can_see(world, viewer, player));
    seen.map(|player| player.name(world).to_owned()).collect()
}

/// Those of `listeners` who get nothing that `speaker` sends.
pub fn ignorers(world: &World, listeners: &[Player], speaker: Player) -> Vec<Player> {
    let variable = format!("{IGNORED}{}", speaker.uuid(world));
    let mut ignorers = listeners.to_vec();
    ignorers.retain(|listener| listener.has(world, &variable));
    if !ignorers.is_empty() && permissions::has(world, speaker, CANNOT_BE_IGNORED) {
        ignorers.clear();
    }
    ignorers
}

pub fn ignores(world: &World, listener: Player, speaker: Player) -> bool {
    !ignorers(world, &[listener], speaker).is_empty()
}
