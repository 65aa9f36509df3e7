//! Numbers that a room's file sets, and that tokens override for one player. Overrides merge, are
//! stored, and go with `reset=true`.

use std::collections::BTreeMap;

use rungstone_core::goods::inventory::item::packed;
use rungstone_core::model::minecraft::RgbColor;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::Cue;

use super::arguments::{self, resets};

#[derive(Clone, Default)]
pub(super) struct Knobs(BTreeMap<String, f64>);

pub(super) const fn colour_knob(name: &'static str) -> Arg<f64> {
    Arg::new(name, |world, text| {
        Ok(packed(arguments::colour(world, text)?).into())
    })
}

impl Knobs {
    pub(super) fn read(section: &Field, knobs: &[Arg<f64>], undrawn: &[&str]) -> Self {
        for field in undrawn
            .iter()
            .map(|key| section.get(key))
            .filter(Field::is_set)
        {
            field.warn("an unmodified client cannot draw this, so it is left out");
        }
        let read =
            |knob: &Arg<f64>| Some((knob.name().into(), knob.read(&section.get(knob.name()))?));
        Self(knobs.iter().filter_map(read).collect())
    }

    /// These, under the player's overrides.
    pub(super) fn seen_by(&self, world: &World, player: Player, stored_as: &str) -> Self {
        let mut knobs = self.clone();
        for name in player.under(world, &format!("{stored_as}.")) {
            let value = player.text(world, &format!("{stored_as}.{name}"));
            knobs
                .0
                .extend(value.and_then(|it| Some((name.to_owned(), it.parse().ok()?))));
        }
        knobs
    }

    pub(super) fn get(&self, name: &str) -> Option<f64> {
        self.0.get(name).copied()
    }

    pub(super) fn colour(&self, name: &str) -> Option<RgbColor> {
        let [_, red, green, blue] = (self.get(name)? as u32).to_be_bytes();
        Some(RgbColor::new(red, green, blue))
    }
}

/// Stores those of `knobs` that the token names.
pub(super) fn turn(world: &mut World, cue: &Cue, stored_as: &str, knobs: &[Arg<f64>]) {
    if resets(cue) {
        cue.player.remove_under(world, &format!("{stored_as}."));
    }
    for (name, value) in knobs
        .iter()
        .filter_map(|it| Some((it.name(), cue.optional(it)?)))
    {
        cue.player
            .set(world, &format!("{stored_as}.{name}"), value.to_string());
    }
}
