//! A loop of keyframes that a prop plays by itself.

use std::time::Duration;

use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::scripts::arguments::{DUR, ranged};
use crate::scripts::easing::{EASING, LINEAR, REPEATS, Repeat, Sweep};
use crate::scripts::library::{self, MOTIONS};

pub(in crate::scripts) const PHASE: Arg<f64> = DUR.named("phase");
pub(in crate::scripts) const RATE: Arg<f64> = ranged::<0, 100>("speed");

pub(in crate::scripts) struct Motion {
    /// Evenly spread over the sweep.
    keys: Vec<Key>,
    pub(in crate::scripts) sweep: Sweep,
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    /// Scale, rotation and opacity.
    pub(super) channels: DVec3,
    pub(super) shift: DVec3,
}

impl Key {
    pub(super) const REST: Self = Self {
        channels: DVec3::new(1.0, 0.0, 1.0),
        shift: DVec3::ZERO,
    };
}

impl Read for Key {
    fn read(field: &Field) -> Option<Self> {
        let scale = field.get("scale").within(0.0..=64.0).unwrap_or(1.0);
        let opacity = field.get("opacity").within(0.0..=1.0).unwrap_or(1.0);
        let shift = ["x", "y", "z"].map(|key| field.get(key).within(-64.0..=64.0).unwrap_or(0.0));
        let channels = DVec3::new(scale, field.get("rotation").or(0.0), opacity);
        Some(Self {
            channels,
            shift: shift.into(),
        })
    }
}

impl Read for Motion {
    fn read(field: &Field) -> Option<Self> {
        let keys: Vec<_> = field.get("keys").or_default();
        let sweep = Sweep {
            start: 0.0,
            easing: EASING.read(&field.get("easing")).unwrap_or(LINEAR),
            repeat: field
                .get("mode")
                .choice("mode", &REPEATS)
                .unwrap_or(Repeat::Loop),
            seconds: field.get("duration").required::<Duration>()?.as_secs_f64(),
        };
        if keys.len() < 2 {
            field.error("needs two `keys` or more");
            return None;
        }
        Some(Self { keys, sweep })
    }
}

impl Motion {
    pub(super) fn sample(&self, playing: &Playing, now: f64) -> Key {
        let place = self.sweep.share(playing.phase(now)) * (self.keys.len() - 1) as f64;
        let index = (place as usize).min(self.keys.len() - 2);
        let (from, to, share) = (self.keys[index], self.keys[index + 1], place - index as f64);
        let side = if playing.is_mirrored { -1.0 } else { 1.0 };
        Key {
            channels: from.channels.lerp(to.channels, share) * DVec3::new(1.0, side, 1.0),
            shift: from.shift.lerp(to.shift, share) * DVec3::new(side, 1.0, side),
        }
    }
}

/// How far a prop is through a motion. Its shape is part of the database format.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::scripts) struct Playing {
    pub(in crate::scripts) motion: String,
    /// In seconds of the motion, at `since`.
    pub(in crate::scripts) phase: f64,
    pub(in crate::scripts) speed: f64,
    pub(in crate::scripts) is_mirrored: bool,
    pub(in crate::scripts) is_running: bool,
    /// The prop is as its file has it, until the motion is played.
    pub(in crate::scripts) is_at_rest: bool,
    #[serde(skip)]
    pub(super) since: f64,
}

impl Playing {
    pub(in crate::scripts) fn at_rest(motion: String) -> Self {
        let (is_mirrored, is_running, is_at_rest) = (false, false, true);
        Self {
            motion,
            phase: 0.0,
            speed: 1.0,
            is_mirrored,
            is_running,
            is_at_rest,
            since: 0.0,
        }
    }

    pub(super) fn phase(&self, now: f64) -> f64 {
        self.phase
            + if self.is_running {
                (now - self.since) * self.speed
            } else {
                0.0
            }
    }

    /// Makes `phase` that of now, so that anything else may be changed without a jump.
    pub(in crate::scripts) fn caught_up(&self, now: f64) -> Self {
        Self {
            phase: self.phase(now),
            since: now,
            ..self.clone()
        }
    }
}

/// A hotspot's `motion`: a name, or a section with one.
impl Read for Playing {
    fn read(field: &Field) -> Option<Self> {
        let name = if field.is_section() {
            field.get("name")
        } else {
            field.clone()
        };
        let motion = name.required::<String>()?.trim().to_lowercase();
        let (checked, is_running) = (motion.clone(), field.detail("autostart").or(true));
        library::check_later(&name, move |world| MOTIONS.check(world, &checked));
        Some(Self {
            phase: PHASE.read(&field.detail("phase")).unwrap_or(0.0),
            speed: RATE.read(&field.detail("speed")).unwrap_or(1.0),
            is_mirrored: field.detail("mirror").or(false),
            is_running,
            is_at_rest: !is_running,
            ..Self::at_rest(motion)
        })
    }
}
