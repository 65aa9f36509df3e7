//! Finds what an id means to one player. Rooms may reuse ids, so the player's own room wins, and
//! then the room in which their chain started.

use std::sync::Arc;

use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault};

use super::visit;
use crate::scripts::config::{self, PartKind, Registry, Room, RoomPart, ScriptsConfig};

/// The room that a token is about.
pub(crate) fn room_for_cue(world: &World, cue: &Cue) -> Result<Arc<Room>, Notice> {
    let config = world.config::<ScriptsConfig>();
    match preferred_rooms(world, &config, cue.player, cue.tokens).first() {
        Some(room) => Ok(Arc::clone(room)),
        None => Err(notice("scripts.fault.no-room")),
    }
}

/// The chain, cutscene, clip or motion that a token calls `id`.
pub(crate) fn find_for_cue<T>(
    world: &World,
    cue: &Cue,
    registry: Registry<T>,
    id: &str,
) -> Result<Arc<T>, Notice> {
    let config = world.config::<ScriptsConfig>();
    let preferred = preferred_rooms(world, &config, cue.player, cue.tokens);
    config::find(world, registry, &preferred, id)
}

/// The part that a token's `slot` names. An omitted slot means the hotspot whose click started the
/// chain.
pub(crate) fn part_for_cue(
    world: &World,
    cue: &Cue,
    kind: PartKind,
    slot: &str,
) -> Result<RoomPart, Notice> {
    let clicked = match cue.tokens.get("hotspot") {
        Some(hotspot) if !cue.has(slot) => Some(hotspot.plain()),
        _ => None,
    };
    let id = clicked.as_deref().unwrap_or(cue.text(slot));
    if id.is_empty() {
        return Err(notice("core.script.empty").with("argument", slot));
    }
    locate_part(world, cue.player, cue.tokens, kind, id, cue.text("room"))
}

/// Finds `id` in a preferred room, or else in the only room that has it.
pub(crate) fn locate_part(
    world: &World,
    player: Player,
    tokens: &Tokens,
    kind: PartKind,
    id: &str,
    room_id: &str,
) -> Result<RoomPart, Notice> {
    let config = world.config::<ScriptsConfig>();
    let parts = config::find_parts(world, kind, id, room_id)?;
    for room in preferred_rooms(world, &config, player, tokens) {
        if let Some(part) = parts.iter().find(|part| part.room.id == room.id) {
            return Ok(part.clone());
        }
    }
    match parts.as_slice() {
        [only] => Ok(only.clone()),
        _ => Err(notice("scripts.fault.ambiguous").with("name", id)),
    }
}

fn preferred_rooms<'c>(
    world: &World,
    config: &'c ScriptsConfig,
    player: Player,
    tokens: &Tokens,
) -> Vec<&'c Arc<Room>> {
    let players_room = visit::current(world, player).and_then(|room| config.room(&room.id).ok());
    let chains_room = tokens
        .get("room")
        .and_then(|id| config.room(&id.plain()).ok());
    players_room.into_iter().chain(chains_room).collect()
}

/// Refuses a token whose `slot` names a part that no room has.
pub(crate) fn check_part(
    world: &World,
    arguments: &Arguments,
    kind: PartKind,
    slot: &str,
) -> Result<(), Fault> {
    possible_parts(world, arguments, kind, slot)?;
    Ok(())
}

/// The parts that a token's `slot` could name. There are none if it is omitted, or if a flag will
/// fill it in.
pub(crate) fn possible_parts(
    world: &World,
    arguments: &Arguments,
    kind: PartKind,
    slot: &str,
) -> Result<Vec<RoomPart>, Notice> {
    match arguments.text(slot) {
        "" => Ok(Vec::new()),
        id => config::find_parts(world, kind, id, arguments.text("room")),
    }
}
