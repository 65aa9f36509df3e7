//! Valence writes `wax_off` with the id of `white_ash`, so particles go through here.

use std::io::Write;

use valence::prelude::*;
use valence::protocol::{Encode, Packet, PacketSide, PacketState, VarInt, packet_id};

const WAX_OFF: i32 = 90;

#[derive(Debug)]
pub(super) struct Particles<'a> {
    pub(super) particle: &'a Particle,
    pub(super) is_seen_from_afar: bool,
    pub(super) position: DVec3,
    pub(super) spread: Vec3,
    pub(super) speed: f32,
    pub(super) count: i32,
}

impl Packet for Particles<'_> {
    const ID: i32 = packet_id::PARTICLE_S2C;
    const NAME: &'static str = "ParticleS2c";
    const SIDE: PacketSide = PacketSide::Clientbound;
    const STATE: PacketState = PacketState::Play;
}

impl Encode for Particles<'_> {
    fn encode(&self, mut to: impl Write) -> anyhow::Result<()> {
        let &Self {
            particle,
            is_seen_from_afar,
            position,
            spread,
            speed,
            count,
        } = self;
        let id = if *particle == Particle::WaxOff {
            WAX_OFF
        } else {
            particle.id()
        };
        VarInt(id).encode(&mut to)?;
        is_seen_from_afar.encode(&mut to)?;
        position.encode(&mut to)?;
        spread.encode(&mut to)?;
        speed.encode(&mut to)?;
        count.encode(&mut to)?;
        particle.encode(to)
    }
}

#[cfg(test)]
mod tests {
    use rungstone_core::model::minecraft::{Named, ParticleKind};
    use valence::protocol::Decode;
    use valence::protocol::packets::play::ParticleS2c;

    use super::*;

    #[test]
    fn every_particle_that_a_file_can_name_is_read_back_as_itself() {
        for particle in ParticleKind::all().map(ParticleKind::particle) {
            let packet = Particles {
                particle,
                is_seen_from_afar: false,
                position: DVec3::ZERO,
                spread: Vec3::ZERO,
                speed: 0.0,
                count: 1,
            };
            let mut bytes = Vec::new();
            packet.encode(&mut bytes).unwrap();
            assert_eq!(
                *ParticleS2c::decode(&mut bytes.as_slice()).unwrap().particle,
                *particle
            );
        }
    }
}
