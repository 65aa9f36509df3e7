//! Players whose profiles this server holds. A profile outlives its connection until it has been
//! saved, and is also held for a moment to apply a change to someone who is offline.

use bevy_ecs::prelude::*;
use md5::{Digest, Md5};
use rungstone_store::contract::PlayerRef;
use rustc_hash::FxHashMap;
use uuid::Uuid;

use super::presence::Presence;

/// A handle to a player. Once their profile has been let go, reads give nothing and writes do
/// nothing.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Player(Entity);

#[derive(Component)]
struct Profile {
    uuid: Uuid,
    name: String,
}

impl Player {
    /// For a module's own components, which last as long as the profile is held.
    pub fn entity(self) -> Entity {
        self.0
    }

    /// The name that they last joined with.
    pub fn name(self, world: &World) -> &str {
        world
            .get::<Profile>(self.0)
            .map_or("", |profile| &profile.name)
    }

    /// What their data is stored under.
    pub fn uuid(self, world: &World) -> Uuid {
        world
            .get::<Profile>(self.0)
            .map(|profile| profile.uuid)
            .unwrap_or_default()
    }

    /// Where the player is, or `None` if they are offline.
    pub fn presence(self, world: &World) -> Option<&Presence> {
        world.get(self.0)
    }

    /// Whether they are connected. A profile is also held for a moment to change someone who is
    /// away.
    pub fn is_online(self, world: &World) -> bool {
        self.presence(world).is_some()
    }

    /// False for the read-only copy of an absent player that [`crate::saving::peek`] lends.
    pub fn is_held(self, world: &World) -> bool {
        by_uuid(world, self.uuid(world)) == Some(self)
    }

    /// Adds components to the player's entity.
    pub fn insert(self, world: &mut World, components: impl Bundle) {
        if let Some(mut entity) = world.get_entity_mut(self.0) {
            entity.insert(components);
        }
    }

    /// Removes a component from the player's entity, and returns it.
    pub fn take<T: Component>(self, world: &mut World) -> Option<T> {
        world.get_entity_mut(self.0)?.take()
    }
}

/// The players whose profiles are held, and those of them who are online.
#[derive(Resource, Default)]
pub(crate) struct Roster {
    held: FxHashMap<Uuid, Player>,
    /// In the order of joining.
    online: Vec<Player>,
    /// Those of them whom others are not to know of.
    pub(crate) vanished: Vec<Player>,
}

/// The online players, in the order of joining.
pub fn online(world: &World) -> &[Player] {
    &world.resource::<Roster>().online
}

/// The online players whose component `C` passes a test. It reads memory in order, which in every
/// tick is far quicker than looking each player up.
pub fn online_with<C: Component>(world: &mut World, passes: impl Fn(&C) -> bool) -> Vec<Player> {
    let mut all = world.query_filtered::<(&Player, &C), With<Presence>>();
    all.iter(world)
        .filter(|(_, component)| passes(component))
        .map(|(&player, _)| player)
        .collect()
}

/// How many players are online, without those who have vanished.
pub(crate) fn count_seen(world: &World) -> usize {
    let roster = world.resource::<Roster>();
    roster.online.len() - roster.vanished.len()
}

pub fn online_names(world: &World) -> Vec<String> {
    online(world)
        .iter()
        .map(|player| player.name(world).to_owned())
        .collect()
}

/// The player with this UUID, if their profile is held here. They may be offline.
pub fn by_uuid(world: &World, uuid: Uuid) -> Option<Player> {
    world.resource::<Roster>().held.get(&uuid).copied()
}

pub fn find_online(world: &World, who: &PlayerRef) -> Option<Player> {
    online(world)
        .iter()
        .copied()
        .find(|&player| is_named(world, player, who))
}

/// Whether `who` means this player.
pub fn is_named(world: &World, player: Player, who: &PlayerRef) -> bool {
    match who {
        PlayerRef::Name(name) => player.name(world).eq_ignore_ascii_case(name),
        PlayerRef::Uuid(uuid) => player.uuid(world) == *uuid,
    }
}

/// Every player whose profile is held here, online or not.
pub(crate) fn held(world: &World) -> Vec<Player> {
    let mut held: Vec<_> = world.resource::<Roster>().held.values().copied().collect();
    held.sort();
    held
}

/// Makes a player who is neither held nor online yet.
pub(crate) fn spawn(world: &mut World, uuid: Uuid, name: String) -> Player {
    let player = Player(world.spawn(Profile { uuid, name }).id());
    player.insert(world, player);
    player
}

/// From now on the player's changes are saved.
pub(crate) fn hold(world: &mut World, player: Player) {
    let uuid = player.uuid(world);
    world.resource_mut::<Roster>().held.insert(uuid, player);
}

pub(crate) fn rename(world: &mut World, player: Player, name: &str) {
    if let Some(mut profile) = world.get_mut::<Profile>(player.0) {
        name.clone_into(&mut profile.name);
    }
}

pub(crate) fn set_online(world: &mut World, player: Player) {
    player.insert(world, Presence::default());
    world.resource_mut::<Roster>().online.push(player);
}

pub(crate) fn set_offline(world: &mut World, player: Player) {
    player.take::<Presence>(world);
    let mut roster = world.resource_mut::<Roster>();
    roster.online.retain(|&other| other != player);
    roster.vanished.retain(|&other| other != player);
}

/// Takes a profile out of memory.
pub(crate) fn unload(world: &mut World, player: Player) {
    let uuid = player.uuid(world);
    world.resource_mut::<Roster>().held.remove(&uuid);
    world.despawn(player.0);
}

/// The UUID that a vanilla server gives this name when it does not authenticate.
pub fn offline_uuid(name: &str) -> Uuid {
    uuid::Builder::from_md5_bytes(Md5::digest(format!("OfflinePlayer:{name}")).into()).into_uuid()
}

/// Whether a player could have this name. Floodgate puts a dot, or once a star, before the name of
/// a Bedrock player.
pub fn is_valid_name(name: &str) -> bool {
    let name = name.strip_prefix(['.', '*']).unwrap_or(name);
    (1..=16).contains(&name.len())
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_offline_uuid_is_vanillas() {
        let uuid = super::offline_uuid("Notch").to_string();
        assert_eq!(uuid, "b50ad385-829d-3141-a216-7e7d7539ba7f");
    }
}
