//! From a connection to a player: claim the profile, check it, then join or be refused.

use std::net::IpAddr;
use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_store::contract::{Claim, PlayerRef};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::inbox::{self, InboxMessage};
use super::{lookups, profiles, queue};
use crate::access::permissions;
use crate::runtime::clock;
use crate::runtime::events::emit;
use crate::state::events::{JoinEvent, QuitEvent};
use crate::state::player::{self, Player, by_uuid, find_online, online};
use crate::text::Styled;
use crate::text::messages::{Notice, notice};

/// Long enough for a proxy to leave the old server by itself, which it would report as a kick.
const EVICT_AFTER: Duration = Duration::from_secs(3);

/// A join takes a millisecond or more, and a slow commit can bring a hundred profiles at once.
const JOINS_PER_TICK: u32 = 8;

/// The limits that the host's settings put on logins.
#[derive(Resource)]
pub struct LoginRules {
    pub max_players: usize,
    /// Without authentication `Steve` and `steve` get different UUIDs, and only one may play.
    pub names_are_identity: bool,
}

/// The connection `ticket` now plays as `player`. Any earlier connection of theirs must be closed.
/// [`JoinEvent`] follows at once.
pub struct AdmitEvent {
    pub ticket: Entity,
    pub player: Player,
}

/// Another server holds the profile. A proxy leaves that one only once this connection is in play.
pub struct HandOverEvent {
    pub ticket: Entity,
}

/// The connection `ticket` may not play, and must be closed.
pub struct RefuseEvent {
    pub ticket: Entity,
    pub reason: Styled,
}

/// Where a connection comes from. The host puts it on a login's ticket, and each check of that
/// login finds it on the player.
#[derive(Component, Clone, Copy)]
pub struct Address(pub IpAddr);

/// The logins that wait for a profile, and the checks that each must pass.
#[derive(Resource, Default)]
pub(crate) struct Logins {
    waiting: Vec<Login>,
    /// The latest tick in which anyone joined, and how many did.
    joins: (u64, u32),
    pub(crate) checks: Vec<fn(&World, Player) -> Result<(), Notice>>,
}

struct Login {
    ticket: Entity,
    uuid: Uuid,
    name: String,
    /// The uptime at which to take the next step towards a profile that another server holds.
    next_step_at: Duration,
    is_handing_over: bool,
}

/// Starts a login, which ends in an [`AdmitEvent`] or a [`RefuseEvent`]. `ticket` is the host's
/// name for the connection.
pub fn request_login(world: &mut World, ticket: Entity, uuid: Uuid, name: &str) {
    let name = name.to_owned();
    let login = Login {
        ticket,
        uuid,
        name,
        next_step_at: Duration::ZERO,
        is_handing_over: false,
    };
    world.resource_mut::<Logins>().waiting.push(login);
    queue::save_soon(world);
}

/// Forgets a login whose connection has closed.
pub fn cancel_login(world: &mut World, ticket: Entity) {
    world
        .resource_mut::<Logins>()
        .waiting
        .retain(|login| login.ticket != ticket);
}

/// Whether a login waits for this profile.
pub(crate) fn is_awaited(world: &World, uuid: Uuid) -> bool {
    world
        .resource::<Logins>()
        .waiting
        .iter()
        .any(|login| login.uuid == uuid)
}

/// The profiles that the next checkpoint should bring.
pub(crate) fn claims(world: &World) -> Vec<Claim> {
    let is_strict = world
        .get_resource::<LoginRules>()
        .is_some_and(|rules| rules.names_are_identity);
    let waiting = world.resource::<Logins>().waiting.iter();
    let lacking = waiting.filter(|login| by_uuid(world, login.uuid).is_none());
    lacking
        .map(|login| Claim {
            uuid: login.uuid,
            sole_name: is_strict.then(|| login.name.clone()),
        })
        .collect()
}

/// Decides each login that can be decided. `name_taken` gives the known spelling for each claim
/// that the store refused.
pub(crate) fn answer_logins(world: &mut World, name_taken: &[(Uuid, String)]) {
    for login in std::mem::take(&mut world.resource_mut::<Logins>().waiting) {
        let known = name_taken.iter().find(|(uuid, _)| *uuid == login.uuid);
        let decision = match (by_uuid(world, login.uuid), known) {
            _ if queue::is_stopping(world) => Err(notice("core.stopping")),
            _ if queue::is_stalled(world) => Err(notice("core.login.stalled")),
            (_, Some((_, name))) => Err(notice("core.login.name-taken").with("name", name)),
            (Some(player), None) if joins_in_this_tick(world) < JOINS_PER_TICK => {
                check(world, player, &login).map(|()| player)
            }
            (_, None) => {
                world.resource_mut::<Logins>().waiting.push(login);
                continue;
            }
        };
        match decision {
            Ok(player) => join(world, login.ticket, player),
            Err(refusal) => refuse(world, &login, &refusal),
        }
    }
}

fn joins_in_this_tick(world: &World) -> u32 {
    let (tick, count) = world.resource::<Logins>().joins;
    if tick == clock::tick(world) { count } else { 0 }
}

fn refuse(world: &mut World, login: &Login, refusal: &Notice) {
    let reason = refusal.bare(world);
    tracing::warn!("{} was refused: {}", login.name, reason.plain());
    emit(
        world,
        RefuseEvent {
            ticket: login.ticket,
            reason,
        },
    );
}

/// Keeps asking for the profiles that other servers hold.
pub(crate) fn await_hand_over(world: &mut World, held_elsewhere: &[Uuid]) {
    let now = clock::uptime(world);
    let mut waiting = std::mem::take(&mut world.resource_mut::<Logins>().waiting);
    for login in waiting
        .iter_mut()
        .filter(|login| held_elsewhere.contains(&login.uuid))
    {
        queue::save_soon(world);
        if login.next_step_at <= now {
            let ticket = login.ticket;
            let step = move |world: &mut World, copy| step_hand_over(world, ticket, copy);
            if lookups::peek(world, PlayerRef::Uuid(login.uuid), step).is_ok() {
                login.next_step_at = now + EVICT_AFTER;
            }
        }
    }
    world.resource_mut::<Logins>().waiting = waiting;
}

/// Nobody is taken off another server for a login that this one would refuse, so the checks run
/// on a copy of the profile first.
fn step_hand_over(world: &mut World, ticket: Entity, copy: Option<Player>) {
    let waiting = &mut world.resource_mut::<Logins>().into_inner().waiting;
    let Some(index) = waiting.iter().position(|login| login.ticket == ticket) else {
        return;
    };
    let mut login = waiting.remove(index);
    if let Some(Err(refusal)) = copy.map(|copy| check(world, copy, &login)) {
        return refuse(world, &login, &refusal);
    }
    if std::mem::replace(&mut login.is_handing_over, true) {
        let body = Eviction {
            to: queue::server_id(world).to_owned(),
        };
        inbox::post(world, PlayerRef::Uuid(login.uuid), &body, false, |_, _| ());
    } else {
        emit(world, HandOverEvent { ticket });
    }
    world.resource_mut::<Logins>().waiting.insert(index, login);
}

/// The player is logging in to another server, and must leave the one that holds them. Its shape is
/// part of the database format.
#[derive(Serialize, Deserialize)]
pub(super) struct Eviction {
    /// The id of that server.
    to: String,
}

impl InboxMessage for Eviction {
    const KIND: &'static str = "eviction";

    fn apply(self, world: &mut World, player: Player) -> Result<(), Notice> {
        if self.to != queue::server_id(world) && player.is_online(world) {
            notice("core.login.elsewhere").kick(world, player);
        }
        Ok(())
    }
}

fn check(world: &mut World, player: Player, login: &Login) -> Result<(), Notice> {
    let name = login.name.as_str();
    if profiles::check_readable(world, player).is_err() {
        return Err(notice("core.login.unreadable"));
    }
    if let Some(rules) = world.get_resource::<LoginRules>() {
        let namesake = find_online(world, &PlayerRef::from(name)).filter(|&other| other != player);
        if let Some(other) = namesake.filter(|_| rules.names_are_identity) {
            return Err(notice("core.login.name-taken").with("name", other.name(world)));
        }
        let is_full = online(world).len() >= rules.max_players && !player.is_online(world);
        if is_full && !permissions::has(world, player, "rungstone.join.full") {
            return Err(notice("core.login.full"));
        }
    }
    player::rename(world, player, name);
    if let Some(&address) = world.get::<Address>(login.ticket) {
        player.insert(world, address);
    }
    for check in &world.resource::<Logins>().checks {
        check(world, player)?;
    }
    Ok(())
}

fn join(world: &mut World, ticket: Entity, player: Player) {
    world.resource_mut::<Logins>().joins = (clock::tick(world), joins_in_this_tick(world) + 1);
    quit(world, player);
    player::set_online(world, player);
    queue::record_visit(world, player);
    tracing::info!("{} joined", player.name(world));
    emit(world, AdmitEvent { ticket, player });
    emit(world, JoinEvent(player));
}

/// Takes a player offline. The profile is let go with the next checkpoint, together with its final
/// state.
pub fn quit(world: &mut World, player: Player) {
    if player.is_online(world) {
        emit(world, QuitEvent(player));
        player::set_offline(world, player);
        queue::save_soon(world);
        tracing::info!("{} left", player.name(world));
    }
}
