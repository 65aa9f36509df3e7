//! What an entity wears and is under, and the fields of its data.

use anyhow::{Context, Result, bail};
use rungstone_model::minecraft::Fields;
use valence_nbt::Compound;
use valence_protocol::packets::play::entity_attributes_s2c::AttributeProperty;
use valence_protocol::{GlobalPos, Particle, VarInt, VarLong};

use super::entities::END_OF_DATA;
use crate::translate::client_state::{PLAYER, swap_entity_id};
use crate::translate::rewriter::{BLOCK_POSITION_BYTES, Rewriter, Translation, UUID_BYTES};
use crate::version::Clientbound::*;
use crate::wire::Reader;

/// Its byte has become a type of its own, with the same two values.
const PLAYER_MAIN_ARM: u8 = 18;
const ANOTHER_SLOT_FOLLOWS: u8 = 0x80;
/// An effect's flag that fades darkness or nausea in and out.
const BLEND: u8 = 8;
/// In 1.20.1 it always sets in slowly.
const NAUSEA: i32 = 9;

/// A client throws on a field of the wrong index or type, so one that has no place is left out.
pub(super) fn fields(packet: &mut Rewriter) -> Result<()> {
    let id = packet.from.var_int()?;
    let Some(entity_type) = packet.client.entity_type(id) else {
        // The client has no such entity, and would ignore the packet.
        packet.from.rest();
        return Ok(());
    };
    let entity = packet
        .version
        .entity_fields
        .get(usize::try_from(entity_type)?);
    let (name, indexes) = entity.context("the entity's type is unknown")?;
    packet.start(SetEntityData)?;
    packet.to.var_int(swap_entity_id(id))?;
    loop {
        let index = packet.from.read::<u8>()?;
        if index == END_OF_DATA {
            return packet.to.write(END_OF_DATA);
        }
        let value_type = packet.from.var_int()?;
        let new_index = indexes.get(usize::from(index)).copied().flatten();
        let Some((new_index, translate)) = new_index.zip(value_translation(value_type)) else {
            let field = format!("field {index} of a {name}");
            packet
                .mappings
                .omissions
                .report(&field, "it has changed its form");
            skip_value(packet, value_type)?;
            continue;
        };
        let new_type = match (entity_type, index) {
            (PLAYER, PLAYER_MAIN_ARM) => packet.version.ids.entity_data_type.id("humanoid_arm")?,
            _ => packet
                .version
                .original_ids
                .entity_data_type
                .get(value_type)?,
        };
        packet.to.write((new_index, VarInt(new_type)))?;
        translate(packet)?;
    }
}

/// By the number that a type has in 1.20.1. `None` for one whose values now mean something else.
fn value_translation(value_type: i32) -> Option<Translation> {
    Some(match value_type {
        // A byte; a boolean.
        0 | 8 => |packet| packet.copy_bytes(1),
        // A whole number, a direction, an optional number, a pose, a sniffer's state.
        1 | 12 | 19 | 20 | 25 => |packet| packet.var_int().map(drop),
        2 => |packet| packet.copy::<VarLong>().map(drop),
        3 => |packet| packet.copy_bytes(size_of::<f32>()),
        5 => |packet| packet.text(),
        6 => |packet| packet.optional(Rewriter::text),
        7 => |packet| packet.item().map(drop),
        // Angles; a vector.
        9 | 26 => |packet| packet.copy_bytes(3 * size_of::<f32>()),
        10 => |packet| packet.copy_bytes(BLOCK_POSITION_BYTES),
        11 => |packet| packet.optional(|packet| packet.copy_bytes(BLOCK_POSITION_BYTES)),
        13 => |packet| packet.optional(|packet| packet.copy_bytes(UUID_BYTES)),
        // A block state; an optional one, for which air stands for none.
        14 | 15 => |packet| packet.block_state().map(drop),
        // A villager's type, profession and level.
        18 => |packet| packet.copy::<[VarInt; 3]>().map(drop),
        // A quaternion.
        27 => |packet| packet.copy_bytes(4 * size_of::<f32>()),
        _ => return None,
    })
}

fn skip_value(packet: &mut Rewriter, value_type: i32) -> Result<()> {
    let Some(translate) = value_translation(value_type) else {
        return skip_changed_value(&mut packet.from, value_type);
    };
    let mut discarded = Default::default();
    std::mem::swap(packet.to, &mut discarded);
    let read = translate(packet);
    *packet.to = discarded;
    read
}

fn skip_changed_value(from: &mut Reader, value_type: i32) -> Result<()> {
    match value_type {
        4 => from.read::<&str>().map(drop),
        16 => from.read::<Compound>().map(drop),
        17 => Particle::decode_with_id(from.var_int()?, &mut from.0).map(drop),
        // The variant of a cat, a frog or a painting.
        21 | 22 | 24 => from.var_int().map(drop),
        23 => from.read::<Option<GlobalPos>>().map(drop),
        _ => bail!("entity data has no type {value_type}"),
    }
}

pub(super) fn equipment(packet: &mut Rewriter) -> Result<()> {
    packet.start(SetEquipment)?;
    packet.entity()?;
    loop {
        let slot = packet.copy::<u8>()?;
        packet.item()?;
        if slot & ANOTHER_SLOT_FOLLOWS == 0 {
            return Ok(());
        }
    }
}

pub(super) fn attributes(packet: &mut Rewriter) -> Result<()> {
    packet.start(UpdateAttributes)?;
    packet.entity()?;
    packet.list(|packet| {
        let AttributeProperty {
            key,
            value,
            modifiers,
        } = packet.from.read()?;
        // `generic.max_health` is now `max_health`.
        let name = key
            .path()
            .split_once('.')
            .map_or(key.path(), |(_, name)| name);
        packet
            .to
            .write((VarInt(packet.version.ids.attribute.id(name)?), value))?;
        packet.to.length(modifiers.len())?;
        for modifier in modifiers {
            let id = format!("minecraft:{}", modifier.uuid);
            packet.to.write((id, modifier.amount, modifier.operation))?;
        }
        Ok(())
    })
}

pub(super) fn add_effect(packet: &mut Rewriter) -> Result<()> {
    packet.start(UpdateMobEffect)?;
    let effect = effect_on_entity(packet)?;
    let _amplifier = packet.byte_as_var_int()?;
    let _duration = packet.var_int()?;
    let (flags, fade) = packet.from.read::<(u8, Option<Compound>)>()?;
    // The length of a fade can no longer be chosen, only whether there is one.
    let fades = fade.is_some_and(|fade| fade.int("padding_duration") > Some(1));
    packet.to.write(if fades || effect == NAUSEA {
        flags | BLEND
    } else {
        flags
    })
}

pub(super) fn remove_effect(packet: &mut Rewriter) -> Result<()> {
    packet.start(RemoveMobEffect)?;
    effect_on_entity(packet).map(drop)
}

/// Effects used to be counted from 1.
fn effect_on_entity(packet: &mut Rewriter) -> Result<i32> {
    packet.entity()?;
    let effect = packet.from.var_int()?;
    packet.to.var_int(effect.saturating_sub(1))?;
    Ok(effect)
}
