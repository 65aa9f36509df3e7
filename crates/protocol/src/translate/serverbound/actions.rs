//! Sneaking, digging, attacking and using.

use anyhow::Result;
use valence_protocol::packet_id::*;
use valence_protocol::packets::play::client_command_c2s::ClientCommand;
use valence_protocol::packets::play::player_interact_entity_c2s::EntityInteraction;
use valence_protocol::packets::play::{ClientCommandC2s, WorldEventS2c};
use valence_protocol::{BlockPos, Hand, VarInt};

use crate::translate::client_state::{Dig, OWN_ENTITY};
use crate::translate::rewriter::{BLOCK_POSITION_BYTES, Rewriter};
use crate::version::Change;
use crate::wire::Reader;

const SNEAK_KEY: u8 = 0x20;
/// A client command that comes after respawning and asking for statistics.
const FIRST_NEW_CLIENT_COMMAND: i32 = 2;
/// Player actions.
const START_DIG: i32 = 0;
const ABORT_DIG: i32 = 1;
const FINISH_DIG: i32 = 2;
const FIRST_NEW_ACTION: i32 = 7;
const CHANGE_DIG_FACE: i32 = 1;
/// World events.
const DIG_DUST: i32 = 2019;
const DIG_DUST_AND_SOUND: i32 = 2020;
const DIG_SOUND_EVERY_TICKS: u32 = 4;

/// Sneaking used to be the first two of these.
pub(super) fn player_command(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(CLIENT_COMMAND_C2S)?;
    packet.entity()?;
    packet
        .to
        .var_int(packet.from.var_int()?.saturating_add(2))?;
    packet.copy_rest()
}

pub(super) fn keys(packet: &mut Rewriter) -> Result<()> {
    let is_sneaking = packet.from.read::<u8>()? & SNEAK_KEY != 0;
    if std::mem::replace(&mut packet.client.is_sneaking, is_sneaking) == is_sneaking {
        return Ok(());
    }
    let action = match is_sneaking {
        true => ClientCommand::StartSneaking,
        false => ClientCommand::StopSneaking,
    };
    let entity_id = VarInt(OWN_ENTITY);
    packet.to.start(CLIENT_COMMAND_C2S)?;
    packet.to.write(ClientCommandC2s {
        entity_id,
        action,
        jump_boost: VarInt(0),
    })
}

pub(super) fn client_command(packet: &mut Rewriter) -> Result<()> {
    let command = packet.from.var_int()?;
    if command < FIRST_NEW_CLIENT_COMMAND {
        packet.to.start(CLIENT_STATUS_C2S)?;
        packet.to.var_int(command)?;
    }
    Ok(())
}

pub(super) fn attack(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(PLAYER_INTERACT_ENTITY_C2S)?;
    packet.entity()?;
    packet
        .to
        .write((EntityInteraction::Attack, packet.client.is_sneaking))
}

pub(super) fn interact(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(PLAYER_INTERACT_ENTITY_C2S)?;
    packet.entity()?;
    if packet.has(Change::AttackPacket) {
        packet
            .to
            .write(EntityInteraction::Interact(packet.from.read()?))?;
        skip_packed_vector(&mut packet.from)?;
    }
    packet.copy_rest()
}

fn skip_packed_vector(from: &mut Reader) -> Result<()> {
    let first = from.read::<u8>()?;
    if first != 0 {
        from.bytes(5)?;
    }
    let has_long_scale = first & 0b100 != 0;
    if has_long_scale {
        from.var_int()?;
    }
    Ok(())
}

pub(super) fn use_block(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(PLAYER_INTERACT_BLOCK_C2S)?;
    let _hand = packet.var_int()?;
    packet.copy_bytes(BLOCK_POSITION_BYTES)?;
    let _face_spot_and_is_inside = packet.copy::<(VarInt, [f32; 3], bool)>()?;
    let _hit_the_border = packet.from.read::<bool>()?;
    packet.copy_rest()
}

pub(super) fn player_action(packet: &mut Rewriter) -> Result<()> {
    let (VarInt(mut action), position, face, sequence) =
        packet.from.read::<(VarInt, BlockPos, u8, VarInt)>()?;
    if packet.has(Change::DigFaceAction) {
        if action == CHANGE_DIG_FACE {
            if let Some(dig) = &mut packet.client.dig {
                dig.face = face;
            }
            return Ok(());
        }
        action -= i32::from(action > CHANGE_DIG_FACE);
    }
    match action {
        START_DIG if packet.has(Change::ServerDigEffects) => {
            packet.client.dig = Some(Dig {
                position,
                face,
                ticks: 0,
                has_punched_this_tick: false,
            });
        }
        ABORT_DIG | FINISH_DIG => packet.client.dig = None,
        FIRST_NEW_ACTION.. => return Ok(()),
        _ => {}
    }
    packet.to.start(PLAYER_ACTION_C2S)?;
    packet.to.write((VarInt(action), position, face, sequence))
}

pub(super) fn punch(packet: &mut Rewriter) -> Result<()> {
    if let Some(dig) = &mut packet.client.dig {
        dig.has_punched_this_tick = true;
    }
    packet.to.start(HAND_SWING_C2S)?;
    packet.to.write(Hand::Main)
}

/// A client punches in every tick of a dig, and says nothing when a block breaks at the first one.
pub(super) fn end_tick(packet: &mut Rewriter) -> Result<()> {
    let dig = packet
        .client
        .dig
        .take()
        .filter(|dig| dig.has_punched_this_tick);
    let Some(dig) = dig else { return Ok(()) };
    let ticks = dig.ticks.wrapping_add(1);
    let has_sound = ticks.is_multiple_of(DIG_SOUND_EVERY_TICKS);
    packet.client.reply(&WorldEventS2c {
        event: if has_sound {
            DIG_DUST_AND_SOUND
        } else {
            DIG_DUST
        },
        location: dig.position,
        data: dig.face.into(),
        disable_relative_volume: false,
    });
    packet.client.dig = Some(Dig {
        ticks,
        has_punched_this_tick: false,
        ..dig
    });
    Ok(())
}

pub(super) fn write_sign(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(UPDATE_SIGN_C2S)?;
    packet.copy_bytes(BLOCK_POSITION_BYTES)?;
    if !packet.has(Change::SignSideLast) {
        return packet.copy_rest();
    }
    let (lines, is_front) = packet.from.read::<([&str; 4], bool)>()?;
    packet.to.write((is_front, lines))
}
