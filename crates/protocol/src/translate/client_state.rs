//! What has to be remembered of one client, where a newer packet says more than the old one did.

use rustc_hash::FxHashMap;
use valence_protocol::encode::PacketWriter;
use valence_protocol::packets::play::EntityAttributesS2c;
use valence_protocol::packets::play::entity_attributes_s2c::AttributeProperty;
use valence_protocol::{BlockPos, Encode, Ident, Packet, VarInt, WritePacket, ident};

/// Valence's id for every player's own entity. From 26.2 a client throws on it.
pub(super) const OWN_ENTITY: i32 = 0;
/// What the client is told instead. Valence counts up from 1, and does not come this far.
const OWN_ENTITY_ON_THE_WIRE: i32 = 2_000_000_000;
/// The entity type of a player in 1.20.1.
pub(super) const PLAYER: i32 = 122;
pub(super) const HOTBAR_SLOTS: usize = 9;
/// In blocks: to a block, and to an entity.
const REACH: [f64; 2] = [4.5, 3.0];
const CREATIVE_REACH: [f64; 2] = [5.0, 5.0];

/// The id at the other end, in either direction.
pub(super) fn swap_entity_id(id: i32) -> i32 {
    match id {
        OWN_ENTITY => OWN_ENTITY_ON_THE_WIRE,
        OWN_ENTITY_ON_THE_WIRE => OWN_ENTITY,
        other => other,
    }
}

#[derive(Default)]
pub(super) struct ClientState {
    /// The type in 1.20.1 of each entity that the client has, which gives its data their meaning.
    pub(super) entity_types: FxHashMap<i32, i32>,
    pub(super) dimension: String,
    pub(super) hotbar: Hotbar,
    pub(super) is_sneaking: bool,
    is_creative: bool,
    pub(super) dig: Option<Dig>,
    /// Frames of 1.20.1 that the translation itself owes the client.
    replies: Vec<u8>,
}

/// A client no longer looks at its tool's Efficiency. It digs as fast as an attribute says.
#[derive(Default)]
pub(super) struct Hotbar {
    pub(super) efficiency: [u8; HOTBAR_SLOTS],
    pub(super) selected: usize,
    /// The id of the open window, and which of its slots is the hotbar's first.
    pub(super) in_window: (i32, usize),
    /// The level that the client has been told of. `None` after a respawn, which may keep it.
    pub(super) told: Option<u8>,
}

pub(super) struct Dig {
    pub(super) position: BlockPos,
    pub(super) face: u8,
    pub(super) ticks: u32,
    pub(super) has_punched_this_tick: bool,
}

impl ClientState {
    pub(super) fn entity_type(&self, id: i32) -> Option<i32> {
        if id == OWN_ENTITY {
            Some(PLAYER)
        } else {
            self.entity_types.get(&id).copied()
        }
    }

    pub(super) fn reply(&mut self, packet: &(impl Packet + Encode)) {
        PacketWriter::new(&mut self.replies, None).write_packet(packet);
    }

    /// A creative client used to reach further by itself. A respawn keeps what it was told.
    pub(super) fn set_creative(&mut self, is_creative: bool) {
        if std::mem::replace(&mut self.is_creative, is_creative) != is_creative {
            let [to_blocks, to_entities] = if is_creative { CREATIVE_REACH } else { REACH };
            self.set_attribute(ident!("block_interaction_range"), to_blocks);
            self.set_attribute(ident!("entity_interaction_range"), to_entities);
        }
    }

    fn set_attribute(&mut self, name: Ident<&str>, value: f64) {
        let properties = vec![AttributeProperty {
            key: name.into(),
            value,
            modifiers: Vec::new(),
        }];
        self.reply(&EntityAttributesS2c {
            entity_id: VarInt(OWN_ENTITY),
            properties,
        });
    }

    pub(super) fn take_replies(&mut self) -> Vec<u8> {
        let level = self
            .hotbar
            .efficiency
            .get(self.hotbar.selected)
            .copied()
            .unwrap_or(0);
        let has_joined = !self.dimension.is_empty();
        if has_joined && self.hotbar.told.replace(level) != Some(level) {
            let bonus = if level == 0 {
                0.0
            } else {
                f64::from(level).powi(2) + 1.0
            };
            self.set_attribute(ident!("mining_efficiency"), bonus);
        }
        std::mem::take(&mut self.replies)
    }
}
