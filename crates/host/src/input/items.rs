//! Clicks in windows, and other changes to a player's inventory.

use rungstone_core::goods::inventory::{self, Click};
use rungstone_core::state::player::Player;
use valence::event_loop::PacketEvent;
use valence::prelude::*;
use valence::protocol::packets::play::{
    ClickSlotC2s, CloseHandledScreenC2s, CreativeInventoryActionC2s, CustomPayloadC2s,
    UpdateSelectedSlotC2s,
};
use valence::protocol::{Decode, Packet, VarInt};

use super::picking;

pub(super) fn read_items(world: &mut World, player: Player, packet: &PacketEvent) -> Option<()> {
    let body = &mut &packet.data[..];
    match packet.id {
        // What the client thinks the click did follows these fields, and is never read.
        ClickSlotC2s::ID => {
            let (window, _state, slot, button, mode) =
                <(u8, VarInt, i16, i8, VarInt)>::decode(body).ok()?;
            inventory::click(world, player, window, Click::decode(slot, button, mode.0));
        }
        // Valence reads a byte here, where the wire has two.
        UpdateSelectedSlotC2s::ID => {
            inventory::select(world, player, i16::decode(body).ok()?.into())
        }
        CloseHandledScreenC2s::ID => inventory::close_window(world, player, u8::decode(body).ok()?),
        CustomPayloadC2s::ID => {
            let (channel, position) = <(&str, BlockPos)>::decode(body).ok()?;
            if channel == rungstone_protocol::PICK_BLOCK_CHANNEL {
                picking::pick_block(world, player, position);
            }
        }
        _ => {
            let CreativeInventoryActionC2s { slot, clicked_item } = packet.decode()?;
            let stack = clicked_item.filter(|stack| stack.item != ItemKind::Air);
            inventory::set_in_creative(world, player, slot.try_into().ok(), stack);
        }
    }
    Some(())
}
