//! The middle click that takes a block's item into the hand. A client of 1.20.1 does it by itself,
//! and a newer one asks the server.

use rungstone_core::goods::inventory::{self, HOTBAR, Hand, item};
use rungstone_core::model::minecraft::centre;
use rungstone_core::state::bound_blocks::BlockLookup;
use rungstone_core::state::player::Player;
use valence::prelude::*;
use valence::protocol::WritePacket;
use valence::protocol::packets::play::UpdateSelectedSlotS2c;

use crate::clients::with_client;

pub(crate) fn pick_block(world: &mut World, player: Player, position: BlockPos) -> Option<()> {
    let presence = player
        .presence(world)
        .filter(|presence| presence.reaches(centre(position)))?;
    let is_creative = presence.is_creative;
    let block = world.resource::<BlockLookup>().0(world, player, position)?;
    let kind = block.to_kind().to_item_kind();
    if kind == ItemKind::Air {
        return None;
    }
    let wanted = item::one(kind);
    if is_creative && find(world, player, &wanted).is_none() {
        inventory::pick_up(world, player, &wanted);
    }

    let mut slot = find(world, player, &wanted)?;
    if !HOTBAR.contains(&slot) {
        let empty = HOTBAR
            .into_iter()
            .find(|&slot| inventory::slot(world, player, slot).is_none());
        let in_hotbar = empty.unwrap_or(inventory::slot_of(world, player, Hand::Main));
        inventory::edit(world, player, |slots| slots.swap(slot, in_hotbar));
        slot = in_hotbar;
    }
    let selected = (slot - HOTBAR.start) as u8;
    inventory::select(world, player, selected.into());
    with_client(world, player, |client| {
        client.write_packet(&UpdateSelectedSlotS2c { slot: selected })
    });
    Some(())
}

fn find(world: &World, player: Player, wanted: &ItemStack) -> Option<usize> {
    let holds_it = |&slot: &usize| {
        inventory::slot(world, player, slot).is_some_and(|stack| item::can_stack(stack, wanted))
    };
    HOTBAR.chain(inventory::MAIN).find(holds_it)
}
