//! Joining, respawning and being moved.

use anyhow::Result;
use sha1::{Digest, Sha1};
use valence_protocol::packets::play::GameJoinS2c;
use valence_protocol::{GameMode, GlobalPos, VarInt};

use crate::translate::client_state::{ClientState, Hotbar, swap_entity_id};
use crate::translate::registries::DIMENSION_TYPE;
use crate::translate::rewriter::{POSITION_BYTES, Rewriter, UUID_BYTES};
use crate::version::Change;
use crate::version::Clientbound::*;

const SEA_LEVEL: i32 = 63;
/// A flag of a respawn. With it, the client also remembers which keys it has told of.
const KEEPS_ENTITY_DATA: u8 = 2;
const GAME_MODE_CHANGES: u8 = 3;
/// The game event without which the loading screen never closes.
const CHUNKS_ARE_COMING: u8 = 13;
/// The bits of a teleport's flags that make x, y and z relative.
const RELATIVE_POSITION: i32 = 0b111;
/// How far up the bits are that do the same for the velocity.
const RELATIVE_VELOCITY_SHIFT: i32 = 5;

/// What a join and a respawn both say of the world.
struct SpawnInfo<'a> {
    dimension_type: &'a str,
    dimension: &'a str,
    hashed_seed: i64,
    game_mode: u8,
    /// -1 for none.
    previous_game_mode: i8,
    is_debug: bool,
    is_flat: bool,
    last_death: Option<GlobalPos<'a>>,
    portal_cooldown: VarInt,
}

pub(super) fn join(packet: &mut Rewriter) -> Result<()> {
    let join = packet.from.read::<GameJoinS2c>()?;
    let mut client = ClientState::default();
    client.hotbar.told = Some(0);
    *packet.client = client;

    packet.start(Login)?;
    packet
        .to
        .write((swap_entity_id(join.entity_id), join.is_hardcore))?;
    // Valence lists its biomes here, where the names of the worlds belong.
    packet.to.write(vec![join.dimension_name.as_str()])?;
    packet.to.write((
        join.max_players,
        join.view_distance,
        join.simulation_distance,
    ))?;
    let has_limited_crafting = false;
    packet.to.write((
        join.reduced_debug_info,
        join.enable_respawn_screen,
        has_limited_crafting,
    ))?;
    let world = SpawnInfo {
        dimension_type: join.dimension_type_name.as_str(),
        dimension: join.dimension_name.as_str(),
        hashed_seed: join.hashed_seed,
        game_mode: join.game_mode as u8,
        previous_game_mode: join.previous_game_mode,
        is_debug: join.is_debug,
        is_flat: join.is_flat,
        last_death: join.last_death_location,
        portal_cooldown: join.portal_cooldown,
    };
    write_spawn_info(packet, world)?;
    if packet.has(Change::OnlineFlag) {
        packet.to.write(packet.mappings.is_online)?;
    }
    // All chat goes out as the server's own messages, so the warning of unsigned chat is needless.
    let enforces_secure_chat = true;
    packet.to.write(enforces_secure_chat)?;
    announce_chunks(packet)
}

pub(super) fn respawn(packet: &mut Rewriter) -> Result<()> {
    let (dimension_type, dimension, hashed_seed) = packet.from.read()?;
    let (game_mode, previous_game_mode, is_debug, is_flat) = packet.from.read()?;
    let kept = packet.from.read::<u8>()?;
    let world = SpawnInfo {
        dimension_type,
        dimension,
        hashed_seed,
        game_mode,
        previous_game_mode,
        is_debug,
        is_flat,
        last_death: packet.from.read()?,
        portal_cooldown: packet.from.read()?,
    };
    packet.client.hotbar = Hotbar::default();
    packet.client.is_sneaking &= kept & KEEPS_ENTITY_DATA != 0;
    if packet.client.dimension != dimension {
        packet.client.entity_types.clear();
    }
    packet.start(Respawn)?;
    write_spawn_info(packet, world)?;
    packet.to.write(kept)?;
    announce_chunks(packet)
}

fn write_spawn_info(packet: &mut Rewriter, world: SpawnInfo) -> Result<()> {
    packet.client.dimension = world.dimension.to_owned();
    packet
        .client
        .set_creative(world.game_mode == GameMode::Creative as u8);
    packet.to.var_int(
        packet
            .mappings
            .registries
            .id(DIMENSION_TYPE, world.dimension_type)?,
    )?;
    packet
        .to
        .write((world.dimension, world.hashed_seed, world.game_mode))?;
    if packet.has(Change::VarIntGameModes) {
        packet.to.var_int(i32::from(world.previous_game_mode) + 1)?;
    } else {
        packet.to.write(world.previous_game_mode)?;
    }
    packet.to.write((
        world.is_debug,
        world.is_flat,
        world.last_death,
        world.portal_cooldown,
    ))?;
    packet.to.var_int(SEA_LEVEL)
}

pub(super) fn game_event(packet: &mut Rewriter) -> Result<()> {
    packet.start(GameEvent)?;
    if let (GAME_MODE_CHANGES, mode) = packet.copy::<(u8, f32)>()? {
        packet
            .client
            .set_creative(mode == f32::from(GameMode::Creative as u8));
    }
    Ok(())
}

fn announce_chunks(packet: &mut Rewriter) -> Result<()> {
    packet.start(GameEvent)?;
    packet.to.write((CHUNKS_ARE_COMING, 0.0_f32))
}

/// In 1.20.1 a relative axis keeps the player's speed along it, and an absolute one stops them.
pub(super) fn position(packet: &mut Rewriter) -> Result<()> {
    let position = packet.from.bytes(POSITION_BYTES)?;
    let (look, flags, teleport_id) = packet.from.read::<([f32; 2], u8, VarInt)>()?;
    let flags = i32::from(flags);
    let velocity = [0.0_f64; 3];
    packet.start(PlayerPosition)?;
    packet.to.write(teleport_id)?;
    packet.to.bytes(position);
    packet.to.write((velocity, look))?;
    packet
        .to
        .write(flags | (flags & RELATIVE_POSITION) << RELATIVE_VELOCITY_SHIFT)
}

pub(super) fn spawn_position(packet: &mut Rewriter) -> Result<()> {
    packet.start(SetDefaultSpawnPosition)?;
    packet.to.write(&packet.client.dimension)?;
    packet.copy_rest()?;
    let pitch = 0.0_f32;
    packet.to.write(pitch)
}

pub(super) fn death(packet: &mut Rewriter) -> Result<()> {
    packet.start(PlayerCombatKill)?;
    packet.entity()?;
    packet.text()
}

/// The client had its own version's tags during configuration. These would undo them.
pub(super) fn tags(packet: &mut Rewriter) -> Result<()> {
    packet.from.rest();
    Ok(())
}

/// A pack now has an id, under which the client keeps its download.
pub(super) fn resource_pack(packet: &mut Rewriter) -> Result<()> {
    let (url, hash, is_required) = packet.from.read::<(&str, &str, bool)>()?;
    packet.start(ResourcePackPush)?;
    packet.to.bytes(&Sha1::digest(url)[..UUID_BYTES]);
    packet.to.write((url, hash, is_required))?;
    packet.optional(Rewriter::text)
}
