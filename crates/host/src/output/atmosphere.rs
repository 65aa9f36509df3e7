//! One client's weather, time of day, darkness and vignette.

use rungstone_core::state::player::Player;
use rungstone_core::view::overrides::Atmosphere;
use valence::prelude::*;
use valence::protocol::packets::play::game_state_change_s2c::GameEventKind;
use valence::protocol::packets::play::{
    GameStateChangeS2c, WorldBorderInitializeS2c, WorldTimeUpdateS2c,
};
use valence::protocol::{VarInt, VarLong, WritePacket};

use super::status_effects::{self, DARKNESS, ENDLESS, NAUSEA, POISON};
use crate::clients::{client_of, with_client};

const BORDER_WIDTH: f64 = 59_999_968.0;

/// The time that a client is shown unless a script says otherwise. It moves only when it is sent.
#[derive(Resource)]
pub struct TimeOfDay(pub i64);

impl Default for TimeOfDay {
    fn default() -> Self {
        Self(6000)
    }
}

#[derive(Component, Clone, Copy, Default)]
pub(crate) struct ShownAtmosphere {
    atmosphere: Atmosphere,
    /// How long until the darkness effect, which is fading out, is removed.
    fade_ticks_left: u32,
}

/// Sends a player the time of day that they should see.
pub fn send_time(world: &mut World, player: Player) {
    let shown = client_of(world, player).and_then(|client| world.get::<ShownAtmosphere>(client));
    let time = shown.and_then(|shown| shown.atmosphere.time_of_day);
    // A negative time stands still on the client.
    let time_of_day = -time.unwrap_or(world.resource::<TimeOfDay>().0).max(1);
    let update = WorldTimeUpdateS2c {
        world_age: 0,
        time_of_day,
    };
    with_client(world, player, |client| client.write_packet(&update));
}

/// Sends the atmosphere again to a client that has respawned, and so forgotten it.
pub(super) fn resend(world: &mut World, player: Player) {
    if let Some(client) = client_of(world, player)
        && let Some(shown) = world.entity_mut(client).take::<ShownAtmosphere>()
    {
        set(world, player, shown.atmosphere);
    }
}

pub(super) fn set(world: &mut World, player: Player, now: Atmosphere) {
    let Some(entity) = client_of(world, player) else {
        return;
    };
    let shown: ShownAtmosphere = world.get(entity).copied().unwrap_or_default();
    let before = shown.atmosphere;
    if before == now {
        return;
    }

    let mut fade_ticks_left = shown.fade_ticks_left;
    with_client(world, player, |client| {
        change_level(
            client,
            GameEventKind::RainLevelChange,
            before.rain,
            now.rain,
        );
        change_level(
            client,
            GameEventKind::ThunderLevelChange,
            before.thunder,
            now.thunder,
        );
        switch_effect(client, POISON, before.is_poisoned, now.is_poisoned);
        switch_effect(client, NAUSEA, before.is_dizzy, now.is_dizzy);
        if before.is_dark != now.is_dark {
            let fade_ticks = now.fade_ticks.max(1);
            fade_darkness(client, now.is_dark, fade_ticks as i32);
            fade_ticks_left = if now.is_dark { 0 } else { fade_ticks };
        }
        if before.vignette != now.vignette {
            tint_edges(client, now.vignette);
        }
    });

    world.entity_mut(entity).insert(ShownAtmosphere {
        atmosphere: now,
        fade_ticks_left,
    });
    if before.time_of_day != now.time_of_day {
        send_time(world, player);
    }
}

fn change_level(client: &mut Client, kind: GameEventKind, before: f32, value: f32) {
    if before != value {
        client.write_packet(&GameStateChangeS2c { kind, value });
    }
}

fn switch_effect(client: &mut Client, effect: i32, was_on: bool, is_on: bool) {
    if is_on && !was_on {
        status_effects::add(client, effect, 0, ENDLESS, None);
    } else if was_on && !is_on {
        status_effects::remove(client, effect);
    }
}

pub(crate) fn end_fades(mut clients: Query<(&mut ShownAtmosphere, &mut Client)>) {
    for (mut shown, mut client) in &mut clients {
        if shown.fade_ticks_left == 0 {
            continue;
        }
        shown.fade_ticks_left -= 1;
        if shown.fade_ticks_left == 0 {
            status_effects::remove(&mut client, DARKNESS);
        }
    }
}

/// The client fades darkness in over its padding, and out over the last padding of its duration.
fn fade_darkness(client: &mut Client, is_darkening: bool, ticks: i32) {
    let mut factors = Compound::new();
    factors.insert("padding_duration", ticks);
    factors.insert("factor_current", f32::from(!is_darkening));
    factors.insert("had_effect_last_tick", !is_darkening);
    let duration = if is_darkening { ENDLESS } else { ticks };
    status_effects::add(client, DARKNESS, 0, duration, Some(factors));
}

/// The client's warning of the world border, whose strength is 1 − distance / warning distance.
fn tint_edges(client: &mut Client, strength: f32) {
    let warning = BORDER_WIDTH / 2.0 / (1.0 - f64::from(strength));
    client.write_packet(&WorldBorderInitializeS2c {
        x: 0.0,
        z: 0.0,
        old_diameter: BORDER_WIDTH,
        new_diameter: BORDER_WIDTH,
        duration_millis: VarLong(0),
        portal_teleport_boundary: VarInt((BORDER_WIDTH / 2.0) as i32),
        warning_blocks: VarInt(if strength > 0.0 { warning as i32 } else { 0 }),
        warning_time: VarInt(0),
    });
}
