//! One client's weather, time of day, darkness and vignette.

use rungstone_core::player::Player;
use rungstone_core::staging::Atmosphere;
use valence::prelude::*;
use valence::protocol::packets::play::game_state_change_s2c::GameEventKind;
use valence::protocol::packets::play::*;
use valence::protocol::{VarInt, VarLong, WritePacket};

use crate::clients::{client_of, with_client};

/// The protocol's numbers for status effects.
const NAUSEA: i32 = 9;
const POISON: i32 = 19;
const DARKNESS: i32 = 33;
const ENDLESS: i32 = -1;
const BORDER_WIDTH: f64 = 59_999_968.0;

/// What a client is shown unless a script says otherwise. It stands still.
#[derive(Resource)]
pub struct TimeOfDay(pub i64);

impl Default for TimeOfDay {
    fn default() -> Self {
        Self(6000)
    }
}

#[derive(Component, Clone, Copy, Default)]
pub(crate) struct Shown {
    atmosphere: Atmosphere,
    /// Until darkness that is lifting is taken away.
    fade_ticks_left: u32,
}

pub fn send_time(world: &mut World, player: Player) {
    let shown = client_of(world, player).and_then(|client| world.get::<Shown>(client));
    let time = shown.and_then(|it| it.atmosphere.time_of_day);
    // A negative time stands still on the client.
    let time_of_day = -time.unwrap_or(world.resource::<TimeOfDay>().0).max(1);
    let update = WorldTimeUpdateS2c {
        world_age: 0,
        time_of_day,
    };
    with_client(world, player, |client| client.write_packet(&update));
}

/// For a client that has respawned, and so forgotten it.
pub(super) fn resend(world: &mut World, player: Player) {
    if let Some(shown) =
        client_of(world, player).and_then(|it| world.entity_mut(it).take::<Shown>())
    {
        set(world, player, shown.atmosphere);
    }
}

pub(super) fn set(world: &mut World, player: Player, now: Atmosphere) {
    let Some(entity) = client_of(world, player) else {
        return;
    };
    let Shown {
        atmosphere: before,
        mut fade_ticks_left,
    } = world.get(entity).copied().unwrap_or_default();
    if before == now {
        return;
    }
    with_client(world, player, |client| {
        for (kind, before, value) in [
            (GameEventKind::RainLevelChange, before.rain, now.rain),
            (
                GameEventKind::ThunderLevelChange,
                before.thunder,
                now.thunder,
            ),
        ] {
            if before != value {
                client.write_packet(&GameStateChangeS2c { kind, value });
            }
        }
        for (effect, was, is) in [
            (POISON, before.is_poisoned, now.is_poisoned),
            (NAUSEA, before.is_dizzy, now.is_dizzy),
        ] {
            match (was, is) {
                (false, true) => give(client, effect, ENDLESS, None),
                (true, false) => take(client, effect),
                _ => {}
            }
        }
        if before.is_dark != now.is_dark {
            fade(client, now.is_dark, now.fade_ticks.max(1) as i32);
            fade_ticks_left = if now.is_dark {
                0
            } else {
                now.fade_ticks.max(1)
            };
        }
        if before.vignette != now.vignette {
            tint_edges(client, now.vignette);
        }
    });
    world.entity_mut(entity).insert(Shown {
        atmosphere: now,
        fade_ticks_left,
    });
    if before.time_of_day != now.time_of_day {
        send_time(world, player);
    }
}

pub(crate) fn end_fades(mut clients: Query<(&mut Shown, &mut Client)>) {
    for (mut shown, mut client) in clients.iter_mut().filter(|(it, _)| it.fade_ticks_left > 0) {
        shown.fade_ticks_left -= 1;
        if shown.fade_ticks_left == 0 {
            take(&mut client, DARKNESS);
        }
    }
}

/// The client fades darkness in over its padding, and out over the last padding of its duration.
fn fade(client: &mut Client, is_falling: bool, ticks: i32) {
    let mut factors = Compound::new();
    factors.insert("padding_duration", ticks);
    factors.insert("factor_current", f32::from(!is_falling));
    factors.insert("had_effect_last_tick", !is_falling);
    give(
        client,
        DARKNESS,
        if is_falling { ENDLESS } else { ticks },
        Some(factors),
    );
}

fn give(client: &mut Client, effect: i32, ticks: i32, factor_codec: Option<Compound>) {
    client.write_packet(&EntityStatusEffectS2c {
        entity_id: VarInt(0),
        effect_id: VarInt(effect),
        amplifier: 0,
        duration: VarInt(ticks),
        flags: entity_status_effect_s2c::Flags::new(),
        factor_codec,
    });
}

fn take(client: &mut Client, effect: i32) {
    let (entity_id, effect_id) = (VarInt(0), VarInt(effect));
    client.write_packet(&RemoveEntityStatusEffectS2c {
        entity_id,
        effect_id,
    });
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
