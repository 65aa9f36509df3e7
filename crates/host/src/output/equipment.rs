//! Encodes each player's armor and held items, which Valence does not show.
//!
//! An animated skin changes ten times a second, and sending that to everyone in view would cost
//! more than all else together. So a player gets every frame of the few wearers nearest to them,
//! and of the rest one now and then.

use std::sync::Arc;

use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::goods::inventory::{self, Hand, Revisions};
use rungstone_core::state::player::Player;
use rungstone_core::view::outbox;
use rustc_hash::FxHashMap;
use valence::prelude::*;
use valence::protocol::{Encode, Packet, PacketSide, PacketState, VarInt, WritePacket, packet_id};

use crate::clients::client_of;

/// The mask of the four armor slots.
const ARMOR: u8 = 0b11_1100;
const DISTANT_FRAME_TICKS: i64 = 100;

/// One slot's item, as the packet has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct EncodedSlot {
    kind: Option<ItemKind>,
    bytes: Arc<[u8]>,
}

/// This tick's frames of skins, by their addresses. Many players may show the same one.
type EncodedFrames = FxHashMap<*const ItemStack, EncodedSlot>;

/// What others see on a player, and who has been told of it. Its masks have a bit for each slot.
#[derive(Component, Default)]
pub(crate) struct Equipment {
    /// As the wire has them, in its order: the two hands, then from the feet up.
    slots: [EncodedSlot; 6],
    /// The slots that changed in this tick.
    changed: u8,
    /// The slots that changed since everyone in view was last told.
    untold: u8,
    /// The tick from which a frame goes to everyone again. Until then the wearer can be watched.
    quiet_until: i64,
    /// The slots of this tick's frame.
    frame: u8,
}

/// Encodes the equipment of each player whose inventory has changed, and notes which slots
/// differ.
pub(crate) fn notice_changes(world: &mut World, mut known: Local<FxHashMap<Player, Revisions>>) {
    let mut frames = EncodedFrames::default();
    let all = inventory::apparent_revisions(world);
    if known.len() > 2 * all.len() {
        known.clear();
    }
    for (player, revision) in all {
        if known.get(&player) == Some(&revision) || !outbox::is_saved(world, player) {
            continue;
        }
        let Some(client) = client_of(world, player) else {
            continue;
        };
        let before = known.insert(player, revision);
        let Some(equipment) = world.get::<Equipment>(client) else {
            continue;
        };
        let is_hidden = player
            .presence(world)
            .is_some_and(|presence| presence.is_hidden);
        let is_new_client = equipment.slots[0].bytes.is_empty();
        let has_same_items =
            !is_new_client && before.is_some_and(|before| before.inventory == revision.inventory);
        let slots = if is_hidden {
            [None; 6].map(encoded)
        } else {
            let [main, off] = [0, 1].map(|slot| match has_same_items {
                true => equipment.slots[slot].clone(),
                false => encoded(inventory::held(
                    world,
                    player,
                    [Hand::Main, Hand::Off][slot],
                )),
            });
            let [head, chest, legs, feet] =
                Piece::ALL.map(|piece| encoded_armor(world, player, piece, &mut frames));
            [main, off, feet, legs, chest, head]
        };
        let Some(mut equipment) = world.get_mut::<Equipment>(client) else {
            continue;
        };

        let changed = mask(|slot| equipment.slots[slot] != slots[slot]);
        let replaced = mask(|slot| equipment.slots[slot].kind != slots[slot].kind);
        // Anything but the next frame of a skin goes to everyone at once.
        if changed & !ARMOR != 0 || replaced != 0 {
            equipment.quiet_until = 0;
        }
        equipment.slots = slots;
        // The wearer is sent what changed too, and would lose the armor from their own inventory.
        equipment.changed = if is_hidden { 0 } else { changed };
        equipment.untold |= changed;
    }
}

fn encoded_armor(
    world: &World,
    player: Player,
    piece: Piece,
    frames: &mut EncodedFrames,
) -> EncodedSlot {
    let Some(frame) = inventory::stand_in(world, player, piece) else {
        return encoded(inventory::slot(world, player, piece.slot()));
    };
    let slot = frames.entry(Arc::as_ptr(frame));
    slot.or_insert_with(|| encoded(Some(frame))).clone()
}

fn encoded(stack: Option<&ItemStack>) -> EncodedSlot {
    let mut bytes = Vec::with_capacity(if stack.is_some() { 256 } else { 1 });
    // Others see what is held, not how many, so a growing stack sends nothing.
    let single = stack
        .filter(|stack| stack.count() > 1)
        .map(|stack| stack.clone().with_count(1));
    _ = single.as_ref().or(stack).encode(&mut bytes);
    EncodedSlot {
        kind: stack.map(|stack| stack.item),
        bytes: bytes.into(),
    }
}

fn mask(has: impl Fn(usize) -> bool) -> u8 {
    (0..6).filter(|&slot| has(slot)).map(|slot| 1 << slot).sum()
}

impl Equipment {
    /// Writes what has changed in this tick, and says whether that is for everyone who sees the
    /// wearer. If not, it is the next frame of a skin.
    pub(crate) fn write_news(&mut self, id: i32, tick: i64, to: impl WritePacket) -> bool {
        self.frame = std::mem::take(&mut self.changed) & ARMOR;
        if self.untold == 0 || self.is_animated(tick) {
            self.write(id, self.frame, to);
            return false;
        }
        if self.untold & ARMOR != 0 {
            self.quiet_until = tick + DISTANT_FRAME_TICKS;
        }
        self.write_untold(id, to);
        self.untold = 0;
        true
    }

    pub(crate) fn is_animated(&self, tick: i64) -> bool {
        tick < self.quiet_until
    }

    pub(crate) fn write_own_frame(&self, to: impl WritePacket) {
        self.write(0, self.frame, to);
    }

    /// For a viewer who has been getting only some frames.
    pub(crate) fn write_untold(&self, id: i32, to: impl WritePacket) {
        self.write(id, self.untold, to);
    }

    pub(crate) fn write_all(&self, id: i32, to: impl WritePacket) {
        self.write(id, mask(|slot| self.slots[slot].kind.is_some()), to);
    }

    fn write(&self, id: i32, slots: u8, mut to: impl WritePacket) {
        if slots != 0 {
            to.write_packet(&EquipmentPacket {
                id,
                slots,
                all: &self.slots,
            });
        }
    }
}

/// Valence's equipment packet, for slots that are encoded already.
#[derive(Debug)]
struct EquipmentPacket<'a> {
    id: i32,
    slots: u8,
    all: &'a [EncodedSlot; 6],
}

impl Packet for EquipmentPacket<'_> {
    const ID: i32 = packet_id::ENTITY_EQUIPMENT_UPDATE_S2C;
    const NAME: &'static str = "EntityEquipmentUpdateS2c";
    const SIDE: PacketSide = PacketSide::Clientbound;
    const STATE: PacketState = PacketState::Play;
}

impl Encode for EquipmentPacket<'_> {
    fn encode(&self, mut to: impl std::io::Write) -> anyhow::Result<()> {
        VarInt(self.id).encode(&mut to)?;
        for slot in (0..6).filter(|slot| self.slots & (1 << slot) != 0) {
            let has_more = self.slots >> (slot + 1) != 0;
            to.write_all(&[slot | u8::from(has_more) << 7])?;
            to.write_all(&self.all[usize::from(slot)].bytes)?;
        }
        Ok(())
    }
}
