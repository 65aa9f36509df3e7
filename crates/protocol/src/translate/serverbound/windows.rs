//! Clicks, the hotbar, and the stacks that a creative client makes.

use std::borrow::Cow;

use anyhow::{Result, ensure};
use valence_nbt::Compound;
use valence_protocol::packet_id::*;
use valence_protocol::packets::play::ScreenHandlerSlotUpdateS2c;
use valence_protocol::{ItemKind, ItemStack, VarInt};

use crate::translate::client_state::HOTBAR_SLOTS;
use crate::translate::item::CUSTOM_DATA;
use crate::translate::rewriter::{BLOCK_POSITION_BYTES, Rewriter};
use crate::wire::Reader;

/// 1.20.1 has no packet for a middle click on a block, so its position comes on this channel.
pub const PICK_BLOCK_CHANNEL: &str = "rungstone:pick_block";
/// The slots of a player's own window that hold anything.
const OWN_SLOTS: std::ops::RangeInclusive<i16> = 1..=45;

/// What the client thinks the click did now comes as hashes. The server never believed it.
pub(super) fn click(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(CLICK_SLOT_C2S)?;
    window(packet)?;
    let _state_slot_button_and_mode = packet.copy::<(VarInt, i16, i8, VarInt)>()?;
    packet.from.rest();
    let no_changed_slots_or_cursor = [0_u8; 2];
    packet.to.write(no_changed_slots_or_cursor)
}

pub(super) fn close(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(CLOSE_HANDLED_SCREEN_C2S)?;
    window(packet)
}

fn window(packet: &mut Rewriter) -> Result<()> {
    packet.to.write(u8::try_from(packet.from.var_int()?)?)
}

pub(super) fn select(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(UPDATE_SELECTED_SLOT_C2S)?;
    if let Ok(slot @ ..HOTBAR_SLOTS) = usize::try_from(packet.copy::<i16>()?) {
        packet.client.hotbar.selected = slot;
    }
    Ok(())
}

pub(super) fn pick_block(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(CUSTOM_PAYLOAD_C2S)?;
    packet.to.write(PICK_BLOCK_CHANNEL)?;
    packet.copy_bytes(BLOCK_POSITION_BYTES)?;
    let _with_its_data = packet.from.read::<bool>()?;
    Ok(())
}

/// The server keeps only what 1.20.1 can hold, and a client whose stack was more is told so.
pub(super) fn creative_slot(packet: &mut Rewriter) -> Result<()> {
    packet.to.start(CREATIVE_INVENTORY_ACTION_C2S)?;
    let slot = packet.copy::<i16>()?;
    let (stack, is_whole) = read_stack(packet)?;
    packet.to.write(&stack)?;
    if !is_whole && OWN_SLOTS.contains(&slot) {
        packet.client.reply(&ScreenHandlerSlotUpdateS2c {
            window_id: 0,
            state_id: VarInt(1),
            slot_idx: slot,
            slot_data: Cow::Owned(stack),
        });
    }
    Ok(())
}

/// Also says whether nothing of the stack was lost.
fn read_stack(packet: &mut Rewriter) -> Result<(Option<ItemStack>, bool)> {
    let count = packet.from.var_int()?;
    if count <= 0 {
        return Ok((None, true));
    }
    let item = packet.from.var_int()?;
    let added = packet.from.length()?;
    let removed = packet.from.length()?;
    let custom_data = packet.version.ids.data_component_type.id(CUSTOM_DATA)?;
    let mut tag = None;
    for _ in 0..added {
        let (VarInt(component), data) = packet.from.read::<(VarInt, &[u8])>()?;
        if component == custom_data {
            tag = Some(read_nameless_nbt(data)?);
        }
    }
    for _ in 0..removed {
        packet.from.var_int()?;
    }

    let original = packet.version.original_ids.item.original(item);
    let Some(kind) = original.and_then(|id| ItemKind::from_raw(id as u16)) else {
        return Ok((None, false));
    };
    // The other components of a stack that has a tag were made from it.
    let is_whole = tag.is_some() || added + removed == 0;
    Ok((
        Some(ItemStack::new(kind, count.min(u8::MAX.into()) as u8, tag)),
        is_whole,
    ))
}

fn read_nameless_nbt(data: &[u8]) -> Result<Compound> {
    ensure!(!data.is_empty(), "the NBT is empty");
    let (root_type, fields) = data.split_at(1);
    let empty_name = [0, 0];
    let named = [root_type, &empty_name, fields].concat();
    let mut reader = Reader(&named);
    let compound = reader.read()?;
    reader.finish()?;
    Ok(compound)
}
