//! Sounds, particles, weather and fake blocks that a script shows to one client alone.

use rungstone_core::view::overrides::ClientOverride;
use valence::math::IVec3;
use valence::prelude::*;
use valence::protocol::WritePacket;
use valence::protocol::packets::play::{PlaySoundS2c, StopSoundS2c};
use valence::protocol::sound::SoundId;

use super::particles::Particles;
use super::{atmosphere, blocks, haste, isolation, props};
use crate::clients::{player_of, with_client};

pub(super) fn show(world: &mut World, client: Entity, change: &ClientOverride) -> Option<()> {
    let player = player_of(world, client)?;
    match *change {
        ClientOverride::Freeze(reason, holds) => isolation::hold(world, client, reason, holds),
        ClientOverride::FakeBlocks(ref blocks) => blocks::set_fakes(world, client, blocks),
        ClientOverride::Atmosphere(atmosphere) => atmosphere::set(world, player, atmosphere),
        ClientOverride::Haste(level) => haste::set(world, player, client, level),
        ClientOverride::Sound {
            ref key,
            category,
            position,
            volume,
            pitch,
        } => {
            let id = SoundId::Direct {
                id: Ident::new(key.as_str()).ok()?,
                range: None,
            };
            let position: IVec3 = (position * 8.0).as_ivec3();
            let seed = world.resource::<Server>().current_tick();
            let sound = PlaySoundS2c {
                id,
                category,
                position,
                volume,
                pitch,
                seed,
            };
            with_client(world, player, |client| client.write_packet(&sound));
        }
        ClientOverride::StopSound(ref key) => {
            let stop = StopSoundS2c {
                source: None,
                sound: Some(Ident::new(key.as_str()).ok()?),
            };
            with_client(world, player, |client| client.write_packet(&stop));
        }
        ClientOverride::Particles {
            ref particle,
            position,
            spread,
            speed,
            count,
        } => {
            let particles = Particles {
                particle,
                is_seen_from_afar: true,
                position,
                spread,
                speed,
                count,
            };
            with_client(world, player, |client| client.write_packet(&particles));
        }
        ClientOverride::Lightning(position) => {
            // The client plays the thunder, and removes the bolt by itself.
            let id = world.resource_mut::<EntityManager>().next_id().get();
            with_client(world, player, |client| {
                props::spawn_entity(client, id, EntityKind::LIGHTNING, position, 0.0, 0.0)
            });
        }
    }
    Some(())
}
