//! Keyframe animations.

use std::time::Duration;

use rungstone_core::config::{Key, Kind, Shared, words};
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::scripts::arguments::{DURATION, ranged};
use crate::scripts::easing::{EASING, EASINGS, LINEAR, REPEATS, Repeat, Tween};

pub(crate) const PHASE: Arg<f64> = DURATION.named("phase");
pub(crate) const PLAYBACK_SPEED: Arg<f64> = ranged::<0, 100>("speed");

static MOTION: Shared = Shared::new("motion", "scripts.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new(
        "duration",
        Kind::Duration,
        "How long one pass through the keys takes.",
    )
    .required(),
    Key::new(
        "mode",
        Kind::Choice(|| words(&REPEATS)),
        "What happens after a pass. `pingpong` goes back and forth.",
    )
    .default("loop"),
    Key::new(
        "easing",
        Kind::Choice(|| words(&EASINGS)),
        "How the motion speeds up and slows down.",
    )
    .default("linear"),
    Key::new(
        "keys",
        Kind::List(&Kind::Section(KEYFRAME_KEYS)),
        "Two or more points that the prop passes through.",
    )
    .required(),
];

const KEYFRAME_KEYS: &[Key] = &[
    Key::new(
        "x",
        Kind::Number,
        "How many blocks the prop is moved along x.",
    )
    .default("0")
    .between(-64.0, 64.0),
    Key::new("y", Kind::Number, "How many blocks the prop is moved up.")
        .default("0")
        .between(-64.0, 64.0),
    Key::new(
        "z",
        Kind::Number,
        "How many blocks the prop is moved along z.",
    )
    .default("0")
    .between(-64.0, 64.0),
    Key::new(
        "scale",
        Kind::Number,
        "The prop's size is multiplied by this number.",
    )
    .default("1")
    .between(0.0, 64.0),
    Key::new(
        "rotation",
        Kind::Number,
        "How far the prop is turned, in degrees.",
    )
    .default("0"),
    Key::new(
        "opacity",
        Kind::Number,
        "How solid the prop is. Only text can be partly transparent.",
    )
    .default("1")
    .between(0.0, 1.0),
];

/// A series of keyframes that a prop plays by itself.
pub(crate) struct Motion {
    /// Two or more, evenly spread over the tween.
    keyframes: Vec<Keyframe>,
    pub(crate) tween: Tween,
}

/// How a prop differs at one moment from how its file has it.
#[derive(Clone, Copy)]
pub(crate) struct Keyframe {
    /// Indexed by [`Channel`].
    pub(crate) channels: DVec3,
    pub(crate) offset: DVec3,
}

/// A property of a prop that can be animated.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Channel {
    Scale,
    Rotation,
    Opacity,
}

impl Keyframe {
    pub(crate) const REST: Self = Self {
        channels: DVec3::new(1.0, 0.0, 1.0),
        offset: DVec3::ZERO,
    };
}

impl Read for Keyframe {
    fn read(field: &Field) -> Option<Self> {
        let scale = field.get("scale").or_default();
        let opacity = field.get("opacity").or_default();
        let offset = ["x", "y", "z"].map(|key| field.get(key).or_default::<f64>());
        let rotation = field.get("rotation").or_default();
        Some(Self {
            channels: DVec3::new(scale, rotation, opacity),
            offset: offset.into(),
        })
    }
}

impl Read for Motion {
    fn read(field: &Field) -> Option<Self> {
        let keyframes: Vec<_> = field.get("keys").or_default();
        // A wrong word gets a stand-in, so that what names this motion is not reported too.
        let tween = Tween {
            start: 0.0,
            easing: EASING.read(&field.get("easing")).unwrap_or(LINEAR),
            repeat: field
                .get("mode")
                .choice("mode", &REPEATS)
                .unwrap_or(Repeat::Loop),
            seconds: field.get("duration").required::<Duration>()?.as_secs_f64(),
        };
        if keyframes.len() < 2 {
            field.error("needs two `keys` or more");
            return None;
        }
        Some(Self { keyframes, tween })
    }
}

impl Motion {
    pub(super) const KIND: Kind = Kind::Shared(&MOTION);

    /// Blends the two keyframes on either side of `now`.
    pub(crate) fn sample(&self, state: &MotionState, now: f64) -> Keyframe {
        let last = self.keyframes.len() - 1;
        let position = self.tween.progress(state.phase_at(now)) * last as f64;
        let index = (position as usize).min(last - 1);
        let from = self.keyframes[index];
        let to = self.keyframes[index + 1];
        let blend = position - index as f64;

        let side = if state.is_mirrored { -1.0 } else { 1.0 };
        Keyframe {
            channels: from.channels.lerp(to.channels, blend) * DVec3::new(1.0, side, 1.0),
            offset: from.offset.lerp(to.offset, blend) * DVec3::new(side, 1.0, side),
        }
    }
}

/// How far a prop is through a motion. Its shape is part of the database format.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct MotionState {
    /// The motion's id.
    pub(crate) motion: String,
    /// How many seconds of the motion had been played at `since`.
    pub(crate) phase: f64,
    pub(crate) speed: f64,
    pub(crate) is_mirrored: bool,
    pub(crate) is_running: bool,
    /// The prop is as its file has it, until the motion is played.
    pub(crate) is_at_rest: bool,
    #[serde(skip)]
    pub(crate) since: f64,
}

impl MotionState {
    pub(crate) fn at_rest(motion: String) -> Self {
        Self {
            motion,
            phase: 0.0,
            speed: 1.0,
            is_mirrored: false,
            is_running: false,
            is_at_rest: true,
            since: 0.0,
        }
    }

    /// A copy whose `phase` is that of `now`, so that its speed can change without a jump.
    pub(crate) fn advanced_to(&self, now: f64) -> Self {
        Self {
            phase: self.phase_at(now),
            since: now,
            ..self.clone()
        }
    }

    pub(crate) fn phase_at(&self, now: f64) -> f64 {
        if self.is_running {
            self.phase + (now - self.since) * self.speed
        } else {
            self.phase
        }
    }

    /// A hotspot's `motion` is either a name, or a section with a `name`.
    pub(super) fn name_field<'a>(field: &Field<'a>) -> Field<'a> {
        if field.is_section() {
            field.get("name")
        } else {
            field.clone()
        }
    }
}

impl Read for MotionState {
    fn read(field: &Field) -> Option<Self> {
        let name: String = Self::name_field(field).required()?;
        let is_running: bool = field.detail("autostart").or_default();
        Some(Self {
            phase: PHASE.read(&field.detail("phase")).unwrap_or_default(),
            speed: PLAYBACK_SPEED
                .read(&field.detail("speed"))
                .unwrap_or_default(),
            is_mirrored: field.detail("mirror").or_default(),
            is_running,
            is_at_rest: !is_running,
            ..Self::at_rest(name.trim().to_lowercase())
        })
    }
}
