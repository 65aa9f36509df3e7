//! Picks the translation of each packet, and holds the simplest ones.

use anyhow::Result;
use valence_protocol::packet_id::*;

use super::check::check;
use super::{actions, windows};
use crate::translate::rewriter::{POSITION_BYTES, Rewriter, Translation, UUID_BYTES};
use crate::version::{Change, Serverbound};
use crate::wire::{Packet, Reader};

const LOOK_BYTES: usize = 8;
/// The time, the salt, no signatures, and no messages seen.
const UNSIGNED: [u8; 21] = [0; 21];

pub(in crate::translate) fn translation(kind: Serverbound) -> Translation {
    use Serverbound::*;
    match kind {
        // The connection.
        ClientInformation => |packet| without_last(packet, CLIENT_SETTINGS_C2S, 1),
        CustomPayload => |packet| without_last(packet, CUSTOM_PAYLOAD_C2S, 0),
        KeepAlive => |packet| without_last(packet, KEEP_ALIVE_C2S, 0),
        ResourcePack => resource_pack,

        // Typing.
        Chat => |packet| without_last(packet, CHAT_MESSAGE_C2S, 1),
        ChatCommand => command,
        ChatCommandSigned => |packet| command(packet).and_then(|()| ignore(packet)),
        CommandSuggestion => |packet| without_last(packet, REQUEST_COMMAND_COMPLETIONS_C2S, 0),

        // Moving.
        AcceptTeleportation => accept_teleport,
        MovePlayerPos => |packet| movement(packet, POSITION_AND_ON_GROUND, POSITION_BYTES),
        MovePlayerPosRot => |packet| movement(packet, FULL, POSITION_BYTES + LOOK_BYTES),
        MovePlayerRot => |packet| movement(packet, LOOK_AND_ON_GROUND, LOOK_BYTES),
        MovePlayerStatusOnly => |packet| movement(packet, ON_GROUND_ONLY, 0),
        PlayerAbilities => |packet| without_last(packet, UPDATE_PLAYER_ABILITIES_C2S, 0),
        PlayerCommand => actions::player_command,
        PlayerInput => actions::keys,

        // Doing things.
        Attack => actions::attack,
        ClientCommand => actions::client_command,
        ClientTickEnd => actions::end_tick,
        Interact => actions::interact,
        PlayerAction => actions::player_action,
        Punch => actions::punch,
        SignUpdate => actions::write_sign,
        Swing => |packet| without_last(packet, HAND_SWING_C2S, 0),
        UseItem => |packet| without_last(packet, PLAYER_INTERACT_ITEM_C2S, LOOK_BYTES),
        UseItemOn => actions::use_block,

        // Windows.
        ContainerClick => windows::click,
        ContainerClose => windows::close,
        PickItemFromBlock => windows::pick_block,
        SetCarriedItem => windows::select,
        SetCreativeModeSlot => windows::creative_slot,

        Unused => ignore,
    }
}

/// From the configuration phase. The last byte is a newer setting for particles.
pub(crate) fn client_settings(body: &[u8]) -> Result<Packet> {
    checked(
        CLIENT_SETTINGS_C2S,
        Reader(body).bytes(body.len().saturating_sub(1))?,
    )
}

/// From the configuration phase.
pub(crate) fn custom_payload(body: &[u8]) -> Result<Packet> {
    checked(CUSTOM_PAYLOAD_C2S, body)
}

fn checked(id: i32, body: &[u8]) -> Result<Packet> {
    let packet = Packet {
        id,
        body: body.to_vec().into(),
    };
    check(&packet)?;
    Ok(packet)
}

fn ignore(packet: &mut Rewriter) -> Result<()> {
    packet.from.rest();
    Ok(())
}

/// For a packet that has only gained so many bytes at its end.
fn without_last(packet: &mut Rewriter, id: i32, new_bytes: usize) -> Result<()> {
    packet.to.start(id)?;
    packet.copy_bytes(packet.from.0.len().saturating_sub(new_bytes))?;
    packet.from.bytes(new_bytes).map(drop)
}

fn command(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(COMMAND_EXECUTION_C2S)?;
    packet.copy::<&str>()?;
    packet.to.write(UNSIGNED)
}

/// The last byte now also says whether the player is against a wall.
fn movement(packet: &mut Rewriter, id: i32, place_bytes: usize) -> Result<()> {
    packet.to.start(id)?;
    packet.copy_bytes(place_bytes)?;
    packet.to.write(packet.from.read::<u8>()? & 1)
}

fn accept_teleport(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(TELEPORT_CONFIRM_C2S)?;
    packet.var_int()?;
    if packet.has(Change::PlacedTeleportAnswers) {
        let is_on_ground = false;
        packet.to.start(FULL)?;
        packet.copy_bytes(POSITION_BYTES + LOOK_BYTES)?;
        packet.to.write(is_on_ground)?;
    }
    Ok(())
}

fn resource_pack(packet: &mut Rewriter) -> Result<()> {
    const FAILED: i32 = 2;
    packet.from.bytes(UUID_BYTES)?;
    let status = match packet.from.var_int()? {
        // Loaded, declined, failed to download, accepted.
        status @ 0..=3 => status,
        // A bad address; failed to load.
        5 | 6 => FAILED,
        _ => return Ok(()),
    };
    packet.to.start(RESOURCE_PACK_STATUS_C2S)?;
    packet.to.var_int(status)
}
