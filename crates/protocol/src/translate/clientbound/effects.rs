//! Sounds, particles, the time and the border.

use anyhow::{Context, Result};
use valence_protocol::packets::play::ParticleS2c;
use valence_protocol::{ItemKind, Particle, Sound as SoundEvent, VarInt, VarLong};

use crate::translate::client_state::swap_entity_id;
use crate::translate::item::{item_id, write_components, write_item};
use crate::translate::names::{bare, namespaced};
use crate::translate::rewriter::{BLOCK_POSITION_BYTES, Rewriter};
use crate::version::Change;
use crate::version::Clientbound::*;
use crate::wire::Reader;

/// World events whose data is an id.
const RECORD_PLAYS: i32 = 1010;
const BLOCK_BROKE: i32 = 2001;
const BLOCK_BRUSHED: i32 = 3008;
const WHITE: i32 = -1;
const FULL_POWER: f32 = 1.0;
const MILLIS_PER_TICK: i64 = 50;

pub(super) fn sound(packet: &mut Rewriter) -> Result<()> {
    // The name follows a 0. Any other number is a sound's id plus 1.
    let (name, range) = match packet.from.var_int()? {
        0 => packet.from.read::<(&str, Option<f32>)>()?,
        number => {
            let sound = SoundEvent::from_raw(u16::try_from(number)? - 1);
            (
                sound
                    .context("the sound is unknown")?
                    .to_ident()
                    .into_inner(),
                None,
            )
        }
    };
    packet.start(Sound)?;
    packet
        .to
        .write((VarInt(0), sound_name(packet, name), range))?;
    packet.copy_rest()
}

pub(super) fn stop_sound(packet: &mut Rewriter) -> Result<()> {
    packet.start(StopSound)?;
    let flags = packet.copy::<u8>()?;
    if flags & 1 != 0 {
        let _category = packet.var_int()?;
    }
    if flags & 2 != 0 {
        let name = packet.from.read()?;
        packet.to.write(sound_name(packet, name))?;
    }
    Ok(())
}

fn sound_name(packet: &Rewriter, original: &str) -> String {
    namespaced(packet.version.renamed("sound", bare(original)))
}

pub(super) fn world_event(packet: &mut Rewriter) -> Result<()> {
    packet.start(LevelEvent)?;
    let event = packet.copy::<i32>()?;
    packet.copy_bytes(BLOCK_POSITION_BYTES)?;
    let data = packet.from.read::<i32>()?;
    packet.to.write(match event {
        BLOCK_BROKE | BLOCK_BRUSHED => packet.version.original_states.get(data)?,
        RECORD_PLAYS => {
            let disc = ItemKind::from_raw(data.try_into()?).context("the disc is unknown")?;
            let song = disc.to_str().trim_start_matches("music_disc_");
            packet.mappings.registries.id("jukebox_song", song)?
        }
        _ => data,
    })?;
    packet.copy_rest()
}

pub(super) fn particles(packet: &mut Rewriter) -> Result<()> {
    // Valence's id for a particle is not always the one that it read.
    let id = Reader(packet.from.0).var_int()?;
    let ParticleS2c {
        particle,
        long_distance,
        position,
        offset,
        max_speed,
        count,
    } = packet.from.read()?;
    if let Particle::Item(stack) = &*particle
        && stack
            .as_ref()
            .is_none_or(|stack| stack.item == ItemKind::Air)
    {
        // There is nothing to see, and a newer client throws on it.
        return Ok(());
    }
    packet.start(LevelParticles)?;
    let ignores_particle_setting = false;
    let place = (long_distance, ignores_particle_setting, position, offset);
    if packet.has(Change::ParticleFirst) {
        let usual_spread = VarInt(0);
        write_particle(packet, id, &particle)?;
        packet
            .to
            .write((place, [max_speed; 3], VarInt(count), usual_spread))
    } else {
        packet.to.write((place, max_speed, count))?;
        write_particle(packet, id, &particle)
    }
}

fn write_particle(packet: &mut Rewriter, id: i32, particle: &Particle) -> Result<()> {
    let Rewriter {
        to,
        version,
        mappings,
        ..
    } = packet;
    to.var_int(version.original_ids.particle_type.get(id)?)?;
    match *particle {
        Particle::Block(state) | Particle::BlockMarker(state) | Particle::FallingDust(state) => {
            to.var_int(version.original_states.get(state.to_raw().into())?)
        }
        Particle::Dust { rgb, scale } => to.write((packed(rgb.into()), scale)),
        Particle::DustColorTransition {
            from_rgb,
            scale,
            to_rgb,
        } => to.write((packed(from_rgb.into()), packed(to_rgb.into()), scale)),
        Particle::AmbientEntityEffect | Particle::EntityEffect | Particle::Flash => to.write(WHITE),
        Particle::Effect | Particle::InstantEffect => to.write((WHITE, FULL_POWER)),
        Particle::DragonBreath => to.write(FULL_POWER),
        Particle::Item(Some(ref stack)) if version.has(Change::ItemTemplates) => {
            to.write([item_id(stack, mappings)?, stack.count().into()].map(VarInt))?;
            write_components(stack, mappings, to)
        }
        Particle::Item(ref stack) => write_item(stack.as_ref(), mappings, to),
        Particle::VibrationBlock { block_pos, ticks } => {
            to.write((VarInt(0), block_pos, VarInt(ticks)))
        }
        Particle::VibrationEntity {
            entity_id,
            entity_eye_height,
            ticks,
        } => {
            let id = VarInt(swap_entity_id(entity_id));
            to.write((VarInt(1), id, entity_eye_height, VarInt(ticks)))
        }
        _ => to.write(particle),
    }
}

/// From shares of red, green and blue.
fn packed(rgb: [f32; 3]) -> i32 {
    let [red, green, blue] = rgb.map(|share| (share * 255.0).round() as u8);
    i32::from_be_bytes([0xff, red, green, blue])
}

/// In 1.20.1 a negative time of day stands still.
pub(super) fn time(packet: &mut Rewriter) -> Result<()> {
    packet.start(SetTime)?;
    let _age = packet.copy::<i64>()?;
    let time = packet.from.read::<i64>()?;
    let ticks = time.saturating_abs();
    let is_running = time >= 0;
    if !packet.has(Change::WorldClocks) {
        return packet.to.write((ticks, is_running));
    }
    let clock = VarInt(packet.mappings.registries.id("world_clock", "overworld")?);
    let part_of_a_tick = 0.0_f32;
    packet.to.write(vec![(
        clock,
        VarLong(ticks),
        part_of_a_tick,
        f32::from(is_running),
    )])
}

pub(super) fn border(packet: &mut Rewriter) -> Result<()> {
    packet.start(InitializeBorder)?;
    let _centre_and_widths = packet.copy::<[f64; 4]>()?;
    let VarLong(millis) = packet.from.read()?;
    packet.to.write(VarLong(millis / MILLIS_PER_TICK))?;
    packet.copy_rest()
}
