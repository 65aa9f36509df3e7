//! The sounds and particles that go with wearing a skin.

use rungstone_core::model::minecraft::Vec3;
use rungstone_core::prelude::*;
use rungstone_core::view::effect::{Effect, Particles, SoundEffect};

use super::fields::read_ticks;

const MAX_SPREAD: f32 = 16.0;

/// What plays when a skin goes on, when it comes off, and while it is worn.
pub(in crate::armorskin) struct Effects {
    pub(in crate::armorskin) on_start: Actions,
    pub(in crate::armorskin) on_end: Actions,
    pub(in crate::armorskin) ambient: Option<Ambient>,
}

/// Effects that repeat for as long as a skin is worn.
pub(in crate::armorskin) struct Ambient {
    pub(in crate::armorskin) interval_ticks: u64,
    pub(in crate::armorskin) effects: Vec<Effect<Styled>>,
}

impl Effects {
    pub(super) fn read(field: &Field, start_key: &str, end_key: &str) -> Self {
        Self {
            ambient: read_ambient(&field.get("ambient")),
            on_start: Actions::effects(&field.get(start_key)),
            on_end: Actions::effects(&field.get(end_key)),
        }
    }
}

fn read_ambient(field: &Field) -> Option<Ambient> {
    let mut effects = Vec::new();
    let radius = field
        .get("radius")
        .optional()
        .filter(|&radius| radius <= MAX_SPREAD);
    if let Some(mut particles) = read_unless_empty::<Particles>(&field.get("particle")) {
        if let Some(radius) = radius {
            particles.spread = Vec3::splat(radius);
        }
        effects.push(Effect::Particles(particles));
    }
    if let Some(sound) = read_unless_empty::<SoundEffect>(&field.get("sound")) {
        effects.push(Effect::Sound(sound));
    }

    let interval_ticks = read_ticks(&field.get("interval"));
    if effects.is_empty() {
        return None;
    }
    Some(Ambient {
        interval_ticks,
        effects,
    })
}

fn read_unless_empty<T: Read>(field: &Field) -> Option<T> {
    if field.is_empty() {
        None
    } else {
        field.optional()
    }
}
