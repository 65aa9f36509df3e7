//! Entities coming, moving and going.

use anyhow::{Context, Result};
use uuid::Uuid;
use valence_protocol::{ByteAngle, VarInt};

use crate::translate::client_state::{PLAYER, swap_entity_id};
use crate::translate::rewriter::{POSITION_BYTES, Rewriter};
use crate::version::Change;
use crate::version::Clientbound::{self, *};
use crate::wire::Packets;

/// Entity types of 1.20.1.
const EXPERIENCE_ORB: i32 = 34;
const FALLING_BLOCK: i32 = 36;
/// The index and the type of an orb's amount in its entity data.
const ORB_AMOUNT: [u8; 2] = [8, 1];
pub(super) const END_OF_DATA: u8 = 0xff;
/// Of a velocity in 1.20.1, to one block a tick.
const VELOCITY_UNITS: f64 = 8000.0;
/// The middle of the 15 bits that a packed vector has for each axis, which stands for 0.
const PACKED_ZERO: f64 = 16_383.0;

/// What a spawn says after the entity's id.
struct Spawn<'a> {
    uuid: Uuid,
    entity_type: i32,
    position: &'a [u8],
    velocity: [i16; 3],
    /// The pitch, the yaw and the head's yaw.
    angles: [u8; 3],
    data: i32,
}

pub(super) fn id_first(packet: &mut Rewriter, kind: Clientbound) -> Result<()> {
    packet.start(kind)?;
    packet.entity()?;
    packet.copy_rest()
}

pub(super) fn spawn(packet: &mut Rewriter) -> Result<()> {
    let (VarInt(id), uuid, VarInt(entity_type)) = packet.from.read()?;
    let position = packet.from.bytes(POSITION_BYTES)?;
    let (angles, VarInt(mut data), velocity) = packet.from.read()?;
    if entity_type == FALLING_BLOCK {
        data = packet.version.original_states.get(data)?;
    }
    write_spawn(
        packet,
        id,
        Spawn {
            uuid,
            entity_type,
            position,
            velocity,
            angles,
            data,
        },
    )
}

pub(super) fn spawn_player(packet: &mut Rewriter) -> Result<()> {
    let (VarInt(id), uuid) = packet.from.read()?;
    let position = packet.from.bytes(POSITION_BYTES)?;
    let (yaw, pitch) = packet.from.read()?;
    let angles = [pitch, yaw, yaw];
    let spawn = Spawn {
        uuid,
        entity_type: PLAYER,
        position,
        velocity: [0; 3],
        angles,
        data: 0,
    };
    write_spawn(packet, id, spawn)
}

pub(super) fn spawn_orb(packet: &mut Rewriter) -> Result<()> {
    let id = packet.from.var_int()?;
    let spawn = Spawn {
        uuid: Uuid::from_u64_pair(u64::from_be_bytes(*b"rung_orb"), id as u64),
        entity_type: EXPERIENCE_ORB,
        position: packet.from.bytes(POSITION_BYTES)?,
        velocity: [0; 3],
        angles: [0; 3],
        data: 0,
    };
    write_spawn(packet, id, spawn)?;
    let amount = VarInt(packet.from.read::<i16>()?.into());
    packet.start(SetEntityData)?;
    packet
        .to
        .write((VarInt(swap_entity_id(id)), ORB_AMOUNT, amount, END_OF_DATA))
}

fn write_spawn(packet: &mut Rewriter, id: i32, spawn: Spawn) -> Result<()> {
    packet.start(AddEntity)?;
    packet.to.write((VarInt(swap_entity_id(id)), spawn.uuid))?;
    packet.to.var_int(
        packet
            .version
            .original_ids
            .entity_type
            .get(spawn.entity_type)?,
    )?;
    packet.to.bytes(spawn.position);
    write_velocity(spawn.velocity, packet.to)?;
    packet.to.write((spawn.angles, VarInt(spawn.data)))?;
    packet.client.entity_types.insert(id, spawn.entity_type);
    Ok(())
}

pub(super) fn remove(packet: &mut Rewriter) -> Result<()> {
    packet.start(RemoveEntities)?;
    packet.list(|packet| {
        let id = packet.entity()?;
        Ok(packet.client.entity_types.remove(&id))
    })
}

/// A short move, a turn or both. A move goes as a path of no steps, for which the number that now
/// comes first is the flag that used to come last.
pub(super) fn step(packet: &mut Rewriter, kind: Clientbound) -> Result<()> {
    if !packet.has(Change::SteppedMoves) {
        return id_first(packet, kind);
    }
    packet.start(kind)?;
    packet.entity()?;
    let (&is_on_ground, fields) = packet
        .from
        .rest()
        .split_last()
        .context("the move is empty")?;
    packet.to.write(is_on_ground)?;
    packet.to.bytes(fields);
    Ok(())
}

/// The packet that is now called a teleport would not reset the base of later short moves.
pub(super) fn position(packet: &mut Rewriter) -> Result<()> {
    packet.start(EntityPositionSync)?;
    packet.entity()?;
    if packet.has(Change::SteppedMoves) {
        let straight_path = 0;
        packet.to.var_int(straight_path)?;
        packet.copy_bytes(POSITION_BYTES)?;
    } else {
        let velocity = [0.0_f64; 3];
        packet.copy_bytes(POSITION_BYTES)?;
        packet.to.write(velocity)?;
    }
    // Signed, since a client clamps a pitch of 270 degrees and does not wrap it.
    let degrees = |ByteAngle(angle)| f32::from(angle as i8) * 360.0 / 256.0;
    packet
        .to
        .write(packet.from.read::<[ByteAngle; 2]>()?.map(degrees))?;
    packet.copy_rest()
}

pub(super) fn velocity(packet: &mut Rewriter) -> Result<()> {
    packet.start(SetEntityMotion)?;
    packet.entity()?;
    write_velocity(packet.from.read()?, packet.to)
}

/// As a packed vector: a whole scale, and each axis as a share of it.
fn write_velocity(velocity: [i16; 3], to: &mut Packets) -> Result<()> {
    if velocity == [0; 3] {
        return to.write(0_u8);
    }
    let axes = velocity.map(|units| f64::from(units) / VELOCITY_UNITS);
    let scale = axes.into_iter().map(f64::abs).fold(0.0, f64::max).ceil();
    let [x, y, z] = axes.map(|speed| ((speed / scale + 1.0) * PACKED_ZERO).round() as u64);
    let scale = scale as u64;
    let has_long_scale = scale > 0b11;
    let packed = scale & 0b11 | u64::from(has_long_scale) << 2 | x << 3 | y << 18 | z << 33;
    to.write((packed as u8, (packed >> 8) as u8, (packed >> 16) as u32))?;
    if has_long_scale {
        to.var_int((scale >> 2) as i32)?;
    }
    Ok(())
}

pub(super) fn animation(packet: &mut Rewriter) -> Result<()> {
    if !packet.has(Change::SwingPacket) {
        return id_first(packet, Animate);
    }
    let (VarInt(id), animation) = packet.from.read::<(VarInt, u8)>()?;
    let id = VarInt(swap_entity_id(id));
    let (kind, number) = match animation {
        0 => (SwingAnimation, 0), // The main hand.
        3 => (SwingAnimation, 1), // The off hand.
        2 => (Animate, 0),        // Waking up.
        4 => (Animate, 1),        // A critical hit.
        5 => (Animate, 2),        // An enchanted hit.
        // A client of 1.20.1 shows nothing for any other.
        _ => return Ok(()),
    };
    packet.start(kind)?;
    packet.to.write((id, VarInt(number)))?;
    if let SwingAnimation = kind {
        let whack = VarInt(1);
        let ticks = VarInt(6);
        packet.to.write((whack, ticks))?;
    }
    Ok(())
}

pub(super) fn status(packet: &mut Rewriter) -> Result<()> {
    packet.start(EntityEvent)?;
    packet.to.write(swap_entity_id(packet.from.read()?))?;
    packet.copy_rest()
}

pub(super) fn damage(packet: &mut Rewriter) -> Result<()> {
    packet.start(DamageEvent)?;
    packet.entity()?;
    let _damage_type = packet.var_int()?;
    // Who caused it and who dealt it: each is an id plus 1, or 0 for nobody.
    for _ in 0..2 {
        let id = packet.from.var_int()?.wrapping_sub(1);
        packet.to.var_int(swap_entity_id(id).wrapping_add(1))?;
    }
    packet.copy_rest()
}

pub(super) fn pick_up(packet: &mut Rewriter) -> Result<()> {
    packet.start(TakeItemEntity)?;
    let _item = packet.entity()?;
    let _collector = packet.entity()?;
    packet.copy_rest()
}

#[cfg(test)]
mod tests {
    use valence::prelude::EntityKind;

    use super::*;

    #[test]
    fn the_entity_types_are_those_of_valence() {
        let kinds = [
            EntityKind::EXPERIENCE_ORB,
            EntityKind::FALLING_BLOCK,
            EntityKind::PLAYER,
        ];
        assert_eq!(
            kinds.map(EntityKind::get),
            [EXPERIENCE_ORB, FALLING_BLOCK, PLAYER]
        );
    }

    #[test]
    fn a_velocity_is_packed_with_its_scale() {
        let packed = |velocity| {
            let mut packets = Packets::default();
            packets.start(0).unwrap();
            write_velocity(velocity, &mut packets).unwrap();
            packets.iter().next().unwrap()[1..].to_vec()
        };
        assert_eq!(packed([0; 3]), [0]);
        // A scale of 1; x is 32,766, y is 16,383 and z is 0.
        assert_eq!(
            packed([8000, 0, -8000]),
            [0xf1, 0xff, 0x00, 0x00, 0xff, 0xff]
        );
        // A scale of 4 does not fit in two bits.
        assert_eq!(
            packed([32_000, 0, -32_000]),
            [0xf4, 0xff, 0x00, 0x00, 0xff, 0xff, 1]
        );
    }
}
