//! Players whose profiles this server holds. A profile outlives its connection until it has been
//! saved, and is also held for a moment to apply a change to someone who is offline.

mod away;
mod changes;
mod head;
mod login;
mod variables;

use bevy_ecs::prelude::*;
use md5::{Digest, Md5};
use rustc_hash::FxHashMap;
use uuid::Uuid;

pub use self::away::tell_if_away;
pub(crate) use self::away::{keep_if_away, tell_news};
pub use self::changes::{ChangeEvent, unearned, watch};
pub(crate) use self::changes::{Changes, announce_changes, is_unearned, unearned_if};
pub use self::head::{head, remember_skin};
pub use self::login::{
    AdmitEvent, HandOverEvent, LoginRules, RefuseEvent, cancel_login, quit, request_login,
};
pub(crate) use self::login::{Logins, answer_logins, await_hand_over, claims, is_awaited};
pub use self::variables::{Entry, Holder, Network, ThisServer, Value};
pub(crate) use self::variables::{SharedHolders, Variables};
use crate::events::{TeleportEvent, emit};
use crate::inventory;
use crate::messages::{Notice, notice};
use crate::minecraft::DVec3;
use crate::money;
use crate::saving::{StoredProfile, Who};

/// From the eyes, as vanilla servers allow.
pub const REACH: f64 = 6.0;
pub const FULL_HEALTH: f32 = 20.0;

/// A handle. Once its profile has been let go, reads give nothing and writes do nothing.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Player(Entity);

#[derive(Component)]
struct Profile {
    uuid: Uuid,
    name: String,
}

/// Where an online player is. The host keeps it up to date.
#[derive(Component, Clone, Debug)]
pub struct Presence {
    pub position: DVec3,
    pub yaw: f32,
    pub pitch: f32,
    pub health: f32,
    pub is_creative: bool,
    pub is_sneaking: bool,
    /// See [`set_hidden`].
    pub is_hidden: bool,
}

impl Default for Presence {
    fn default() -> Self {
        let (position, health) = (DVec3::ZERO, FULL_HEALTH);
        let (is_creative, is_sneaking, is_hidden) = (false, false, false);
        Self {
            position,
            yaw: 0.0,
            pitch: 0.0,
            health,
            is_creative,
            is_sneaking,
            is_hidden,
        }
    }
}

impl Presence {
    pub fn eyes(&self) -> DVec3 {
        self.position + DVec3::Y * if self.is_sneaking { 1.27 } else { 1.62 }
    }

    pub fn reaches(&self, target: DVec3) -> bool {
        self.eyes().distance(target) <= REACH
    }

    /// The way the player looks, as a vector of length 1.
    pub fn gaze(&self) -> DVec3 {
        let (yaw, pitch) = (
            f64::from(self.yaw).to_radians(),
            f64::from(self.pitch).to_radians(),
        );
        DVec3::new(
            -yaw.sin() * pitch.cos(),
            -pitch.sin(),
            yaw.cos() * pitch.cos(),
        )
    }
}

/// Part of the profile could not be read, so nothing may be done with it.
#[derive(Component)]
struct Unreadable;

impl Player {
    /// For a module's own components, which last as long as the profile is held.
    pub fn entity(self) -> Entity {
        self.0
    }

    /// As they last joined.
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

    pub fn presence(self, world: &World) -> Option<&Presence> {
        world.get(self.0)
    }

    /// A profile is also held for a moment to change someone who is away.
    pub fn is_online(self, world: &World) -> bool {
        self.presence(world).is_some()
    }

    /// Refuses a profile with a damaged row, whose numbers would be wrong.
    pub(crate) fn check_readable(self, world: &World) -> Result<(), Notice> {
        match world.get::<Unreadable>(self.0) {
            Some(_) => Err(notice("core.player.unreadable").about(self).until_fixed()),
            None => Ok(()),
        }
    }

    /// False for the read-only copy of an absent player that [`crate::saving::peek`] lends.
    pub fn is_held(self, world: &World) -> bool {
        by_uuid(world, self.uuid(world)) == Some(self)
    }

    pub fn insert(self, world: &mut World, components: impl Bundle) {
        if let Some(mut entity) = world.get_entity_mut(self.0) {
            entity.insert(components);
        }
    }

    pub fn take<T: Component>(self, world: &mut World) -> Option<T> {
        world.get_entity_mut(self.0)?.take()
    }
}

#[derive(Resource, Default)]
pub(crate) struct Roster {
    held: FxHashMap<Uuid, Player>,
    /// In the order of joining.
    online: Vec<Player>,
}

pub fn online(world: &World) -> &[Player] {
    &world.resource::<Roster>().online
}

/// The online players whose component `C` passes a test. It reads memory in order, which in every
/// tick is far quicker than looking each player up.
pub fn having<C: Component>(world: &mut World, passes: impl Fn(&C) -> bool) -> Vec<Player> {
    let mut all = world.query_filtered::<(&Player, &C), With<Presence>>();
    all.iter(world)
        .filter(|(_, it)| passes(it))
        .map(|(&player, _)| player)
        .collect()
}

/// `look` is a yaw and a pitch. Without one, the camera is left alone.
pub fn teleport(world: &mut World, player: Player, to: DVec3, look: Option<(f32, f32)>) {
    if let Some(mut presence) = world.get_mut::<Presence>(player.0) {
        let (yaw, pitch) = look.unwrap_or((presence.yaw, presence.pitch));
        (presence.position, presence.yaw, presence.pitch) = (to, yaw, pitch);
        emit(
            world,
            TeleportEvent {
                player,
                has_look: look.is_some(),
            },
        );
    }
}

/// Makes the player and what they wear and hold invisible, until they leave.
pub fn set_hidden(world: &mut World, player: Player, is_hidden: bool) {
    if let Some(mut presence) = world.get_mut::<Presence>(player.0)
        && std::mem::replace(&mut presence.is_hidden, is_hidden) != is_hidden
    {
        inventory::edit(world, player, |_| ());
    }
}

pub fn online_names(world: &World) -> Vec<String> {
    online(world)
        .iter()
        .map(|player| player.name(world).to_owned())
        .collect()
}

pub fn by_uuid(world: &World, uuid: Uuid) -> Option<Player> {
    world.resource::<Roster>().held.get(&uuid).copied()
}

pub fn find_online(world: &World, who: &Who) -> Option<Player> {
    online(world)
        .iter()
        .copied()
        .find(|&player| who.is(world, player))
}

pub(crate) fn held(world: &World) -> Vec<Player> {
    let mut held: Vec<_> = world.resource::<Roster>().held.values().copied().collect();
    held.sort();
    held
}

/// Those held who have variables to save, or who are not online.
pub(crate) fn held_and_due(world: &mut World) -> Vec<Player> {
    let mut all = world.query::<(&Player, &Variables, Option<&Presence>)>();
    let due = all
        .iter(world)
        .filter(|(_, it, presence)| presence.is_none() || it.has_unsaved());
    due.map(|(&player, ..)| player)
        .filter(|player| player.is_held(world))
        .collect()
}

/// Brings a stored profile into the world, without making it one that is saved.
pub(crate) fn spawn(world: &mut World, stored: StoredProfile) -> Player {
    let profile = Profile {
        uuid: stored.uuid,
        name: stored.name,
    };
    let player = Player(
        world
            .spawn((profile, Variables::from(stored.variables)))
            .id(),
    );
    player.insert(world, player);
    let mut damaged = stored.damaged;
    damaged.extend(money::damaged_balances(world, player));
    damaged.extend(inventory::load(world, player).err());
    if !damaged.is_empty() {
        let (name, rows) = (player.name(world), damaged.join("; "));
        tracing::error!(
            "{name} cannot join until this is fixed in the table `variable`, for the holder {}: {rows}",
            stored.uuid
        );
        player.insert(world, Unreadable);
    }
    player
}

pub(crate) fn hold(world: &mut World, stored: StoredProfile) -> Player {
    let (uuid, player) = (stored.uuid, spawn(world, stored));
    world.resource_mut::<Roster>().held.insert(uuid, player);
    player
}

pub(crate) fn let_go(world: &mut World, player: Player) {
    let uuid = player.uuid(world);
    world.resource_mut::<Roster>().held.remove(&uuid);
    world.despawn(player.0);
}

/// The UUID that a vanilla server gives this name when it does not authenticate.
pub fn offline_uuid(name: &str) -> Uuid {
    uuid::Builder::from_md5_bytes(Md5::digest(format!("OfflinePlayer:{name}")).into()).into_uuid()
}

/// Floodgate puts a dot, or once a star, before the name of a Bedrock player.
pub fn is_valid_name(name: &str) -> bool {
    let name = name.strip_prefix(['.', '*']).unwrap_or(name);
    (1..=16).contains(&name.len())
        && name
            .bytes()
            .all(|it| it.is_ascii_alphanumeric() || it == b'_')
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_offline_uuid_is_vanillas() {
        let uuid = super::offline_uuid("Notch").to_string();
        assert_eq!(uuid, "b50ad385-829d-3141-a216-7e7d7539ba7f");
    }
}
