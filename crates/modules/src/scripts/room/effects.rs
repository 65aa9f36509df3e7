//! Sends a player the particles and the lightning of their room.

use rungstone_core::model::minecraft::{
    DVec3, Named, Particle, ParticleKind, RgbColor, Vec3, centre,
};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::TICKS_PER_SECOND;
use rungstone_core::runtime::random::Random;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;

use super::visit::{self, Visit};
use crate::scripts::config::{EffectKind, Room, RoomEffect, Switch};
use crate::scripts::params::EffectParams;
use crate::scripts::time::now;

/// How often [`play`] is called.
pub(super) const INTERVAL_TICKS: u64 = 5;

/// An effect that is on for a player, with their overrides of its parameters.
pub(super) struct ActiveEffect<'r> {
    id: &'r str,
    pub(super) effect: &'r RoomEffect,
    pub(super) params: EffectParams,
}

pub(super) fn play(world: &mut World, player: Player) {
    let Some(room) = visit::current(world, player) else {
        return;
    };
    for ActiveEffect { id, effect, params } in active(world, player, &room) {
        let area = effect.area.unwrap_or(room.area);
        let low = centre(area.low) - 0.5;
        let high = centre(area.high) + 0.5;
        let output = match effect.kind {
            EffectKind::Particles(name) => particles(world, name, &params, low, high),
            EffectKind::Lightning => lightning(world, player, id, &params, low, high),
            _ => None,
        };
        if let Some(output) = output {
            outbox::send_override(world, player, output);
        }
    }
}

pub(super) fn active<'r>(world: &World, player: Player, room: &'r Room) -> Vec<ActiveEffect<'r>> {
    let mut active = Vec::new();
    for (id, effect) in &room.effects {
        if !Switch::Effect.is_on(world, player, room, id) {
            continue;
        }
        if let Some(condition) = &effect.when
            && !condition.holds(world, Some(player), &Tokens::new())
        {
            continue;
        }
        let prefix = room.storage_key("knobs", id);
        let params = effect.params.with_overrides(world, player, &prefix);
        active.push(ActiveEffect { id, effect, params });
    }
    active
}

/// One interval's particles, scattered between the corners `low` and `high`.
fn particles(
    world: &mut World,
    name: &str,
    params: &EffectParams,
    low: DVec3,
    high: DVec3,
) -> Option<ClientOverride> {
    let per_second = params.get("count").unwrap_or(40.0) * params.get("opacity").unwrap_or(1.0);
    let per_interval = per_second * INTERVAL_TICKS as f64 / TICKS_PER_SECOND as f64;
    // Rounding up or down by chance keeps the average right.
    let count = (per_interval + world.resource_mut::<Random>().fraction()) as i32;
    if count <= 0 {
        return None;
    }

    let particle = match params.colour("color") {
        Some(colour) => dust(colour),
        None => ParticleKind::find(name)?.particle().clone(),
    };
    // The client's spread is a standard deviation, and its speed is in blocks a tick.
    Some(ClientOverride::Particles {
        particle,
        position: low.lerp(high, 0.5),
        spread: (high - low).as_vec3() / 4.0,
        speed: params.get("speed").unwrap_or(0.0) as f32 / 20.0,
        count,
    })
}

fn dust(colour: RgbColor) -> Particle {
    let channels = [colour.r, colour.g, colour.b].map(f32::from);
    Particle::Dust {
        rgb: Vec3::from(channels) / 255.0,
        scale: 2.0,
    }
}

/// A bolt somewhere between the corners `low` and `high`, if one is due.
fn lightning(
    world: &mut World,
    player: Player,
    id: &str,
    params: &EffectParams,
    low: DVec3,
    high: DVec3,
) -> Option<ClientOverride> {
    let now = now(world);
    let mut random = world.resource_mut::<Random>();
    let gap_fraction = random.fraction();
    let x_fraction = random.fraction();
    let z_fraction = random.fraction();

    let min_gap = params.get("mingap").unwrap_or(4000.0) / 1000.0;
    let max_gap = (params.get("maxgap").unwrap_or(12_000.0) / 1000.0).max(min_gap);
    let next = now + min_gap + (max_gap - min_gap) * gap_fraction;

    let mut visit = world.get_mut::<Visit>(player.entity())?;
    let due = visit.next_strikes.entry(id.to_owned()).or_insert(next);
    // A token may have shortened the gap since this strike was planned.
    *due = due.min(now + max_gap);
    if *due > now {
        return None;
    }
    *due = next;
    let position = low + (high - low) * DVec3::new(x_fraction, 0.0, z_fraction);
    Some(ClientOverride::Lightning(position))
}
