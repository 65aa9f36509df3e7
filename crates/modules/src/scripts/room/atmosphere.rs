//! A player's sky and screen: their room's weather and darkness, under the look that `ADJUST` gave.

use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::TICKS_PER_SECOND;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::{Atmosphere, ClientOverride};

use super::effect::{self, Kind};
use super::{Switch, visit};
use crate::scripts::arguments::ranged;
use crate::scripts::knobs::Knobs;

/// The variable with the preset's name. Its knobs are under it.
pub(in crate::scripts) const LOOK: &str = "scripts.look";
pub(in crate::scripts) const LOOK_KNOBS: [Arg<f64>; 3] = [
    ranged::<0, 1>("brightness"),
    ranged::<0, 1>("vignette"),
    ranged::<0, 1>("strength"),
];
/// Each with its brightness and its vignette.
pub(in crate::scripts) const PRESETS: [(&str, (f64, f64)); 5] = [
    ("none", (1.0, 0.0)),
    ("night", (0.0, 0.0)),
    ("warm", (0.7, 0.0)),
    ("poison", (1.0, 0.0)),
    ("dream", (1.0, 0.5)),
];
/// The `count` at which rain is as heavy as the client draws it.
const DOWNPOUR: f64 = 400.0;
const SUNSET: f64 = 12_000.0;
const MIDNIGHT: f64 = 18_000.0;

/// `fade_seconds` is in place of the room's own.
pub(in crate::scripts) fn draw_atmosphere(
    world: &mut World,
    player: Player,
    fade_seconds: Option<f64>,
) {
    let mut atmosphere = look(world, player).unwrap_or_default();
    if let Some(room) = visit::of(world, player) {
        atmosphere.is_dark = Switch::DARK.is_on(world, player, &room, "");
        let seconds = fade_seconds.unwrap_or(room.fade_seconds);
        atmosphere.fade_ticks = (seconds * TICKS_PER_SECOND as f64) as u32;
        for (_, effect, knobs) in effect::active(world, player, &room) {
            let heaviness = knobs
                .get("count")
                .map_or(1.0, |count| (count / DOWNPOUR).min(1.0));
            let (level, strength) = match effect.kind {
                Kind::Rain => (&mut atmosphere.rain, heaviness),
                Kind::Lightning => (&mut atmosphere.thunder, 1.0),
                Kind::Vignette => (&mut atmosphere.vignette, 1.0),
                _ => continue,
            };
            *level = level.max((strength * knobs.get("opacity").unwrap_or(1.0)) as f32);
        }
    }
    outbox::send_override(world, player, ClientOverride::Atmosphere(atmosphere));
}

fn look(world: &World, player: Player) -> Option<Atmosphere> {
    let preset = player.text(world, LOOK)?;
    let &(_, (brightness, vignette)) = PRESETS.iter().find(|it| it.0 == preset)?;
    let knobs = Knobs::default().seen_by(world, player, LOOK);
    let strength = Some(knobs.get("strength").unwrap_or(1.0)).filter(|it| *it > 0.0)?;
    let dusk = (1.0 - knobs.get("brightness").unwrap_or(brightness)) * strength;
    Some(Atmosphere {
        // The sky darkens fastest just after sunset.
        time_of_day: (dusk > 0.0).then_some((SUNSET + (MIDNIGHT - SUNSET) * dusk * dusk) as i64),
        vignette: (knobs.get("vignette").unwrap_or(vignette) * strength) as f32,
        is_poisoned: preset == "poison",
        is_dizzy: ["poison", "dream"].contains(&preset),
        ..Atmosphere::default()
    })
}
