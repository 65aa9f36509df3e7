//! Windows and their slots. What is in the hotbar is noted on the way.

use anyhow::Result;
use valence_protocol::VarInt;

use crate::translate::client_state::{HOTBAR_SLOTS, Hotbar};
use crate::translate::item::efficiency;
use crate::translate::rewriter::Rewriter;
use crate::version::Clientbound::*;

const OWN_WINDOW: i32 = 0;
const OWN_HOTBAR_START: usize = 36;
/// Not a window: it stands for the stack on the cursor.
const CURSOR: i8 = -1;

pub(super) fn open(packet: &mut Rewriter) -> Result<()> {
    packet.start(OpenScreen)?;
    let _window = packet.var_int()?;
    packet.id(&packet.version.original_ids.menu)?;
    packet.text()
}

pub(super) fn close(packet: &mut Rewriter) -> Result<()> {
    packet.start(ContainerClose)?;
    packet.byte_as_var_int().map(drop)
}

pub(super) fn contents(packet: &mut Rewriter) -> Result<()> {
    packet.start(ContainerSetContent)?;
    let window = packet.byte_as_var_int()?;
    let _state = packet.var_int()?;
    let slots = usize::try_from(packet.var_int()?)?;
    if window != OWN_WINDOW {
        packet.client.hotbar.in_window = (window, slots.saturating_sub(HOTBAR_SLOTS));
    }
    for slot in 0..slots {
        item_in_slot(packet, window, slot)?;
    }
    let _on_cursor = packet.item()?;
    Ok(())
}

pub(super) fn slot(packet: &mut Rewriter) -> Result<()> {
    let (window, state, slot) = packet.from.read::<(i8, VarInt, i16)>()?;
    if window == CURSOR {
        packet.start(SetCursorItem)?;
        return packet.item().map(drop);
    }
    let window = u8::try_from(window)?.into();
    packet.start(ContainerSetSlot)?;
    packet.to.var_int(window)?;
    packet.to.write((state, slot))?;
    item_in_slot(packet, window, slot.try_into()?)
}

fn item_in_slot(packet: &mut Rewriter, window: i32, slot: usize) -> Result<()> {
    let stack = packet.item()?;
    if let Some(level) = efficiency_in_slot(&mut packet.client.hotbar, window, slot) {
        *level = efficiency(stack.as_ref());
    }
    Ok(())
}

/// `None` for a slot that is not part of the hotbar.
fn efficiency_in_slot(hotbar: &mut Hotbar, window: i32, slot: usize) -> Option<&mut u8> {
    let start = match hotbar.in_window {
        _ if window == OWN_WINDOW => OWN_HOTBAR_START,
        (open, start) if window == open => start,
        _ => return None,
    };
    hotbar.efficiency.get_mut(slot.checked_sub(start)?)
}

pub(super) fn selected_slot(packet: &mut Rewriter) -> Result<()> {
    packet.start(SetHeldSlot)?;
    packet.client.hotbar.selected = packet.byte_as_var_int()?.try_into()?;
    Ok(())
}
