//! What a player can be shown and played. Times are in ticks.

use crate::model::minecraft::{ParticleKind, RgbColor, Sound, SoundCategory, Vec3};

/// Something shown or played for a moment. `T` is its text: a template, or that template filled in.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect<T> {
    Title {
        text: T,
        subtitle: T,
        fade_in: u32,
        stay: u32,
        fade_out: u32,
    },
    /// The client fades it after about two seconds unless it is sent again.
    ActionBar {
        text: T,
        ticks: u32,
    },
    BossBar {
        bar: Bar<T>,
        ticks: u32,
        drains: bool,
    },
    Sound(SoundEffect),
    Particles(Particles),
    Firework(Firework),
}

/// A boss bar.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar<T> {
    pub text: T,
    pub colour: BarColour,
    pub overlay: BarOverlay,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarColour {
    Pink,
    Blue,
    Red,
    Green,
    Yellow,
    Purple,
    White,
}

/// How many segments a boss bar is divided into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarOverlay {
    Smooth,
    Six,
    Ten,
    Twelve,
    Twenty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundEffect {
    pub sound: Sound,
    pub volume: f32,
    pub pitch: f32,
    pub category: SoundCategory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particles {
    pub kind: ParticleKind,
    pub count: i32,
    pub spread: Vec3,
    pub speed: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Firework {
    pub colours: Vec<RgbColor>,
    pub fades: Vec<RgbColor>,
    /// The game's number for the shape.
    pub shape: i8,
    pub flicker: bool,
    pub trail: bool,
}

impl<T> Bar<T> {
    /// The same bar with its text converted.
    pub fn map<U>(&self, text: impl Fn(&T) -> U) -> Bar<U> {
        let Self {
            colour,
            overlay,
            progress,
            ..
        } = *self;
        Bar {
            text: text(&self.text),
            colour,
            overlay,
            progress,
        }
    }
}

impl<T> Effect<T> {
    pub(crate) fn map<U>(&self, fill: impl Fn(&T) -> U) -> Effect<U> {
        match *self {
            Self::Title {
                ref text,
                ref subtitle,
                fade_in,
                stay,
                fade_out,
            } => Effect::Title {
                text: fill(text),
                subtitle: fill(subtitle),
                fade_in,
                stay,
                fade_out,
            },
            Self::ActionBar { ref text, ticks } => Effect::ActionBar {
                text: fill(text),
                ticks,
            },
            Self::BossBar {
                ref bar,
                ticks,
                drains,
            } => Effect::BossBar {
                bar: bar.map(fill),
                ticks,
                drains,
            },
            Self::Sound(sound) => Effect::Sound(sound),
            Self::Particles(particles) => Effect::Particles(particles),
            Self::Firework(ref firework) => Effect::Firework(firework.clone()),
        }
    }
}
