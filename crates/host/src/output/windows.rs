//! Keeps the client's inventory and open window equal to the server's.

use std::borrow::Cow;
use std::sync::Arc;

use rungstone_core::goods::inventory::{self, OFF_HAND, ShownItem, View};
use rungstone_core::state::player::Player;
use valence::prelude::{Client, Component, Entity, World};
use valence::protocol::packets::play::open_screen_s2c::WindowType;
use valence::protocol::packets::play::{
    CloseScreenS2c, InventoryS2c, OpenScreenS2c, ScreenHandlerSlotUpdateS2c, UpdateSelectedSlotS2c,
};
use valence::protocol::{VarInt, WritePacket};

use crate::clients::client_of;

/// The server never compares state ids: it answers every click with the whole window.
const STATE: VarInt = VarInt(1);
const BY_ROWS: [WindowType; 6] = [
    WindowType::Generic9x1,
    WindowType::Generic9x2,
    WindowType::Generic9x3,
    WindowType::Generic9x4,
    WindowType::Generic9x5,
    WindowType::Generic9x6,
];

#[derive(Component, Default)]
pub(super) struct ShownWindow(Option<View>);

/// Sends everything again to a client that has forgotten its inventory and its hotbar slot.
pub(super) fn resend(world: &mut World, player: Player, client: Entity) {
    world.entity_mut(client).insert(ShownWindow::default());
    inventory::resend(world, player);
}

pub(crate) fn sync(world: &mut World) {
    for player in inventory::stale(world) {
        if let Some(client) = client_of(world, player)
            && let Some(view) = inventory::take_view(world, player)
        {
            show(world, client, view);
        }
    }
}

fn show(world: &mut World, entity: Entity, view: View) -> Option<()> {
    let before = world.get_mut::<ShownWindow>(entity)?.0.take();
    let client = world.get_mut::<Client>(entity)?.into_inner();
    if before.is_none() {
        client.write_packet(&UpdateSelectedSlotS2c {
            slot: view.selected,
        });
    }
    let old_frame = before.as_ref().and_then(|before| before.frame.as_ref());
    match (old_frame, &view.frame) {
        (old, Some(new)) if old != Some(new) => client.write_packet(&OpenScreenS2c {
            window_id: VarInt(new.id.into()),
            window_type: *BY_ROWS.get(new.rows - 1)?,
            window_title: new.title.to_text().into(),
        }),
        (Some(old), None) => client.write_packet(&CloseScreenS2c { window_id: old.id }),
        _ => {}
    }
    let is_comparable = |before: &View| {
        before.frame == view.frame && before.cursor == view.cursor && !view.is_mispredicted
    };
    write_slots(client, before.filter(is_comparable), &view);
    world.get_mut::<ShownWindow>(entity)?.0 = Some(view);
    Some(())
}

fn write_slots(client: &mut Client, before: Option<View>, view: &View) {
    let window_id = view.frame.as_ref().map_or(0, |frame| frame.id);
    let update = |window_id: u8, slot: usize, stack| ScreenHandlerSlotUpdateS2c {
        window_id: window_id as i8,
        state_id: STATE,
        slot_idx: slot as i16,
        slot_data: Cow::Owned(stack),
    };
    match &before {
        Some(before) => {
            let pairs = before.slots.iter().zip(&view.slots).enumerate();
            for (slot, (_, now)) in pairs.filter(|(_, (before, now))| !is_same(before, now)) {
                client.write_packet(&update(window_id, slot, now.as_deref().cloned()));
            }
        }
        None => {
            let slots = view
                .slots
                .iter()
                .map(|stack| stack.as_deref().cloned())
                .collect();
            let carried_item = Cow::Borrowed(&view.cursor);
            client.write_packet(&InventoryS2c {
                window_id,
                state_id: STATE,
                slots,
                carried_item,
            });
        }
    }
    // A container's window has no off hand, but the off-hand key reaches it all the same.
    if window_id != 0 && before.is_none_or(|before| before.off_hand != view.off_hand) {
        client.write_packet(&update(0, OFF_HAND, view.off_hand.clone()));
    }
}

fn is_same(a: &ShownItem, b: &ShownItem) -> bool {
    a.as_ref().map(Arc::as_ptr) == b.as_ref().map(Arc::as_ptr) || a == b
}
