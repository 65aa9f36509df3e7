//! An effect's numeric settings. A room's file sets them, and tokens override them for one player.
//! Overrides are stored, add to one another, and are removed by `reset=true`.

use std::collections::BTreeMap;

use rungstone_core::goods::inventory::item::packed;
use rungstone_core::model::minecraft::RgbColor;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::Cue;

use super::arguments::{parse_rgb, wants_reset};

/// The settings of a visual effect, such as `count` and `opacity`, by name.
#[derive(Clone, Default)]
pub(crate) struct EffectParams(BTreeMap<String, f64>);

/// A parameter that is written as a colour, and kept as the number `0xRRGGBB`.
pub(crate) const fn colour_param(name: &'static str) -> Arg<f64> {
    Arg::new(name, |world, text| {
        let colour = parse_rgb(world, text)?;
        Ok(packed(colour).into())
    })
}

impl EffectParams {
    /// Reads `params`, and warns about any key in `undrawn`, which no client can show.
    pub(crate) fn read(section: &Field, params: &[Arg<f64>], undrawn: &[&str]) -> Self {
        for key in undrawn {
            let field = section.undeclared(key);
            if field.is_set() {
                field.warn("an unmodified client cannot draw this, so it is left out");
            }
        }

        let mut values = BTreeMap::new();
        for param in params {
            if let Some(value) = param.read(&section.get(param.name())) {
                values.insert(param.name().to_owned(), value);
            }
        }
        Self(values)
    }

    /// A copy with the overrides that the player has stored under `prefix`.
    pub(crate) fn with_overrides(&self, world: &World, player: Player, prefix: &str) -> Self {
        let mut params = self.clone();
        for name in player.under(world, &format!("{prefix}.")) {
            if let Some(text) = player.text(world, &format!("{prefix}.{name}"))
                && let Ok(value) = text.parse()
            {
                params.0.insert(name.to_owned(), value);
            }
        }
        params
    }

    pub(crate) fn get(&self, name: &str) -> Option<f64> {
        self.0.get(name).copied()
    }

    pub(crate) fn colour(&self, name: &str) -> Option<RgbColor> {
        let [_, red, green, blue] = (self.get(name)? as u32).to_be_bytes();
        Some(RgbColor::new(red, green, blue))
    }
}

/// Stores under `prefix` each of `params` that the token sets.
pub(crate) fn store_overrides(world: &mut World, cue: &Cue, prefix: &str, params: &[Arg<f64>]) {
    if wants_reset(cue) {
        cue.player.remove_under(world, &format!("{prefix}."));
    }
    for param in params {
        if let Some(value) = cue.optional(param) {
            let key = format!("{prefix}.{}", param.name());
            cue.player.set(world, &key, value.to_string());
        }
    }
}
