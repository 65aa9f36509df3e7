//! From a connection to a player: claim the profile, check it, then join or be refused.

use bevy_ecs::prelude::*;
use uuid::Uuid;

use super::{Player, Presence, Profile, Roster, Unreadable, by_uuid, find_online, online};
use crate::events::{JoinEvent, QuitEvent, emit};
use crate::messages::{Notice, notice};
use crate::saving::{self, Claim, Who};
use crate::text::Styled;
use crate::{inventory, permissions};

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

pub struct RefuseEvent {
    pub ticket: Entity,
    pub reason: Styled,
}

#[derive(Resource, Default)]
pub(crate) struct Logins {
    waiting: Vec<Login>,
    pub(crate) checks: Vec<fn(&World, Player) -> Result<(), Notice>>,
}

struct Login {
    ticket: Entity,
    uuid: Uuid,
    name: String,
}

/// Answered by an [`AdmitEvent`] or a [`RefuseEvent`]. `ticket` is the host's name for it.
pub fn request_login(world: &mut World, ticket: Entity, uuid: Uuid, name: &str) {
    world.resource_mut::<Logins>().waiting.push(Login { ticket, uuid, name: name.to_owned() });
    saving::hurry(world);
}

pub fn cancel_login(world: &mut World, ticket: Entity) {
    world.resource_mut::<Logins>().waiting.retain(|login| login.ticket != ticket);
}

pub(crate) fn is_awaited(world: &World, uuid: Uuid) -> bool {
    world.resource::<Logins>().waiting.iter().any(|login| login.uuid == uuid)
}

/// The profiles that the next checkpoint should bring.
pub(crate) fn claims(world: &World) -> Vec<Claim> {
    let is_strict = world.get_resource::<LoginRules>().is_some_and(|it| it.names_are_identity);
    let waiting = world.resource::<Logins>().waiting.iter();
    let lacking = waiting.filter(|login| by_uuid(world, login.uuid).is_none());
    lacking
        .map(|it| Claim { uuid: it.uuid, sole_name: is_strict.then(|| it.name.clone()) })
        .collect()
}

/// Decides each login that can be decided. `name_taken` gives the known spelling for each claim
/// that the store refused.
pub(crate) fn answer_logins(world: &mut World, name_taken: &[(Uuid, String)]) {
    for login in std::mem::take(&mut world.resource_mut::<Logins>().waiting) {
        let known = name_taken.iter().find(|(uuid, _)| *uuid == login.uuid);
        let decision = match (by_uuid(world, login.uuid), known) {
            _ if saving::is_stopping(world) => Err(notice("core.stopping")),
            _ if saving::is_stalled(world) => Err(notice("core.login.stalled")),
            (_, Some((_, name))) => Err(notice("core.login.name-taken").with("name", name)),
            (Some(player), None) => check(world, player, &login.name).map(|()| player),
            (None, None) => {
                world.resource_mut::<Logins>().waiting.push(login);
                continue;
            }
        };
        match decision {
            Ok(player) => join(world, login.ticket, player),
            Err(refusal) => {
                let reason = refusal.bare(world);
                tracing::info!("{} was refused: {}", login.name, reason.plain());
                emit(world, RefuseEvent { ticket: login.ticket, reason });
            }
        }
    }
}

fn check(world: &mut World, player: Player, name: &str) -> Result<(), Notice> {
    if world.get::<Unreadable>(player.0).is_some() {
        return Err(notice("core.login.unreadable"));
    }
    if let Some(rules) = world.get_resource::<LoginRules>() {
        let namesake = find_online(world, &Who::from(name)).filter(|&other| other != player);
        if let Some(other) = namesake.filter(|_| rules.names_are_identity) {
            return Err(notice("core.login.name-taken").with("name", other.name(world)));
        }
        let is_full = online(world).len() >= rules.max_players && !player.is_online(world);
        if is_full && !permissions::holds(world, player, "rungstone.join.full") {
            return Err(notice("core.login.full"));
        }
    }
    if let Some(mut profile) = world.get_mut::<Profile>(player.0) {
        name.clone_into(&mut profile.name);
    }
    world.resource::<Logins>().checks.iter().try_for_each(|check| check(world, player))
}

fn join(world: &mut World, ticket: Entity, player: Player) {
    quit(world, player);
    player.insert(world, Presence::default());
    world.resource_mut::<Roster>().online.push(player);
    saving::record_visit(world, player);
    tracing::info!("{} joined", player.name(world));
    emit(world, AdmitEvent { ticket, player });
    emit(world, JoinEvent(player));
}

/// The profile is let go with the next checkpoint, together with its final state.
pub fn quit(world: &mut World, player: Player) {
    if player.is_online(world) {
        inventory::close(world, player);
        emit(world, QuitEvent(player));
        player.take::<Presence>(world);
        world.resource_mut::<Roster>().online.retain(|&other| other != player);
        saving::hurry(world);
        tracing::info!("{} left", player.name(world));
    }
}
