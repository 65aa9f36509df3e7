//! Status effects on a client's own player. They have no particles and no icon.

use valence::prelude::*;
use valence::protocol::packets::play::{
    EntityStatusEffectS2c, RemoveEntityStatusEffectS2c, entity_status_effect_s2c,
};
use valence::protocol::{VarInt, WritePacket};

// The protocol's numbers for them.
pub(super) const HASTE: i32 = 3;
pub(super) const NAUSEA: i32 = 9;
pub(super) const POISON: i32 = 19;
pub(super) const DARKNESS: i32 = 33;

/// As a number of ticks.
pub(super) const ENDLESS: i32 = -1;

pub(super) fn add(
    client: &mut Client,
    effect: i32,
    amplifier: u8,
    ticks: i32,
    factor_codec: Option<Compound>,
) {
    client.write_packet(&EntityStatusEffectS2c {
        entity_id: VarInt(0),
        effect_id: VarInt(effect),
        amplifier,
        duration: VarInt(ticks),
        flags: entity_status_effect_s2c::Flags::new(),
        factor_codec,
    });
}

pub(super) fn remove(client: &mut Client, effect: i32) {
    client.write_packet(&RemoveEntityStatusEffectS2c {
        entity_id: VarInt(0),
        effect_id: VarInt(effect),
    });
}
