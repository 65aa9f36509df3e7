//! A player's sky and screen: the look that `ADJUST` gave, with their room's weather and darkness.

use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::TICKS_PER_SECOND;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::{Atmosphere, ClientOverride};

use super::effects::{self, ActiveEffect};
use super::visit;
use crate::scripts::arguments::clamped;
use crate::scripts::config::{EffectKind, Switch};
use crate::scripts::params::EffectParams;

/// The player variable with the name of their preset. Its parameters are stored under it.
pub(crate) const SCREEN_KEY: &str = "scripts.look";
pub(crate) const SCREEN_PARAMS: [Arg<f64>; 3] = [
    clamped::<0, 1>("brightness"),
    clamped::<0, 1>("vignette"),
    clamped::<0, 1>("strength"),
];
pub(crate) const SCREEN_PRESETS: [ScreenPreset; 5] = [
    ScreenPreset {
        name: "none",
        brightness: 1.0,
        vignette: 0.0,
    },
    ScreenPreset {
        name: "night",
        brightness: 0.0,
        vignette: 0.0,
    },
    ScreenPreset {
        name: "warm",
        brightness: 0.7,
        vignette: 0.0,
    },
    ScreenPreset {
        name: "poison",
        brightness: 1.0,
        vignette: 0.0,
    },
    ScreenPreset {
        name: "dream",
        brightness: 1.0,
        vignette: 0.5,
    },
];
/// The `count` at which rain is as heavy as the client draws it.
const HEAVIEST_RAIN: f64 = 400.0;
const SUNSET: f64 = 12_000.0;
const MIDNIGHT: f64 = 18_000.0;
/// The dusk, from 0 to 1, at which the stars are out. `night` is never lighter.
const NIGHTFALL: f64 = 0.5;

/// A look that `ADJUST` can give the screen, with the defaults of its parameters.
pub(crate) struct ScreenPreset {
    pub(crate) name: &'static str,
    brightness: f64,
    vignette: f64,
}

/// `fade_seconds` overrides the time that the room's darkness takes to come or go.
pub(crate) fn draw_atmosphere(world: &mut World, player: Player, fade_seconds: Option<f64>) {
    let mut atmosphere = screen_look(world, player).unwrap_or_default();
    if let Some(room) = visit::current(world, player) {
        let fade_seconds = fade_seconds.unwrap_or(room.fade_seconds);
        atmosphere.is_dark = Switch::Dark.is_on(world, player, &room, "");
        atmosphere.fade_ticks = (fade_seconds * TICKS_PER_SECOND as f64) as u32;
        for effect in effects::active(world, player, &room) {
            add_weather(&mut atmosphere, &effect);
        }
    }
    outbox::send_override(world, player, ClientOverride::Atmosphere(atmosphere));
}

fn screen_look(world: &World, player: Player) -> Option<Atmosphere> {
    let name = player.text(world, SCREEN_KEY)?;
    let preset = SCREEN_PRESETS.iter().find(|preset| preset.name == name)?;
    let params = EffectParams::default().with_overrides(world, player, SCREEN_KEY);
    let strength = params.get("strength").unwrap_or(1.0);
    if strength <= 0.0 {
        return None;
    }

    let brightness = params.get("brightness").unwrap_or(preset.brightness);
    let vignette = params.get("vignette").unwrap_or(preset.vignette);
    let least_dusk = if name == "night" { NIGHTFALL } else { 0.0 };
    let dusk = (1.0 - brightness).max(least_dusk) * strength;
    // It is squared because the sky darkens fastest just after sunset.
    let time_of_day = SUNSET + (MIDNIGHT - SUNSET) * dusk * dusk;
    Some(Atmosphere {
        time_of_day: (dusk > 0.0).then_some(time_of_day as i64),
        vignette: (vignette * strength) as f32,
        is_poisoned: name == "poison",
        is_dizzy: matches!(name, "poison" | "dream"),
        ..Atmosphere::default()
    })
}

/// Of several effects of one kind, the strongest counts.
fn add_weather(atmosphere: &mut Atmosphere, active: &ActiveEffect) {
    let opacity = active.params.get("opacity").unwrap_or(1.0);
    match active.effect.kind {
        EffectKind::Rain => {
            let count = active.params.get("count").unwrap_or(HEAVIEST_RAIN);
            let heaviness = (count / HEAVIEST_RAIN).min(1.0);
            atmosphere.rain = atmosphere.rain.max((heaviness * opacity) as f32);
        }
        EffectKind::Lightning => atmosphere.thunder = atmosphere.thunder.max(opacity as f32),
        EffectKind::Vignette => atmosphere.vignette = atmosphere.vignette.max(opacity as f32),
        EffectKind::Particles(_) | EffectKind::Undrawn => {}
    }
}
