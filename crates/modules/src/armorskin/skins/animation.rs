//! The seven ways that a skin moves. Each is a function of the frame number and the piece.

use std::f32::consts::PI;
use std::hash::{DefaultHasher, Hash, Hasher};

use rungstone_core::config::unknown;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::RgbColor;
use rungstone_core::prelude::*;
use rungstone_core::text::{blend, hue};

use super::look::{Look, MATERIALS, trim_name};
use super::{piece_names, ticks, word};

pub(super) const TYPES: [&str; 7] = [
    "rainbow", "pulse", "frames", "wave", "sweep", "bloom", "flicker",
];
const WHITE: RgbColor = RgbColor::new(255, 255, 255);
const USUAL_INTERVAL_SECONDS: f64 = 0.1;

#[derive(Clone)]
pub(super) struct Animation {
    ticks_per_frame: u64,
    colours: Vec<RgbColor>,
    motion: Motion,
    materials: Vec<&'static str>,
    trim_hold: u64,
    trim_spread: u64,
}

/// Lengths, holds and delays are in frames.
#[derive(Clone, Copy)]
enum Motion {
    Rainbow {
        step: f64,
        saturation: f32,
        brightness: f32,
    },
    Pulse {
        length: u64,
    },
    /// One step is a cut from colour to colour.
    Frames {
        steps: u64,
    },
    Wave {
        length: u64,
        spread: f32,
        rises: bool,
    },
    Sweep {
        length: u64,
        width: f32,
        hold: u64,
        rises: bool,
    },
    Bloom {
        origin: Piece,
        length: u64,
        delay: u64,
        width: u64,
    },
    Flicker {
        chance: f64,
        hold: u64,
        is_synced: bool,
    },
}

impl Read for Animation {
    fn read(field: &Field) -> Option<Self> {
        let (kind, options) = (field.get("type"), field.get("options"));
        let (interval, colours) = (
            ticks(&field.get("interval"), USUAL_INTERVAL_SECONDS),
            field.get("colors").or_default(),
        );
        let name = word(&kind).unwrap_or_default();
        if !TYPES.contains(&name.as_str()) {
            kind.warn(unknown("animation type", &name, TYPES));
        }
        Some(Self {
            ticks_per_frame: interval,
            colours,
            ..Self::with_options(&name, &options)?
        })
    }
}

impl Animation {
    /// A type named where a preset could be.
    pub(super) fn bare(kind: &str, named_at: &Field) -> Option<Self> {
        Self::with_options(kind, &named_at.unset())
    }

    fn with_options(kind: &str, options: &Field) -> Option<Self> {
        let frames = |key, least: u32, default: u32| {
            u64::from(options.get(key).within(least..=100_000).unwrap_or(default))
        };
        let share = |key, default: f32| options.get(key).within(0.0..=1.0).unwrap_or(default);
        let rises = || {
            options
                .get("direction")
                .choice("direction", &[("up", true), ("down", false)])
                .unwrap_or(true)
        };
        let motion = match kind {
            "rainbow" => Motion::Rainbow {
                step: options.get("step").within(-360.0..=360.0).unwrap_or(10.0),
                saturation: share("saturation", 1.0),
                brightness: share("brightness", 1.0),
            },
            "pulse" => Motion::Pulse {
                length: frames("length", 1, 40),
            },
            "frames" => {
                let steps = frames("steps", 1, 10);
                Motion::Frames {
                    steps: if options.get("smooth").or(true) {
                        steps
                    } else {
                        1
                    },
                }
            }
            "wave" => Motion::Wave {
                length: frames("length", 1, 40),
                spread: share("spread", 0.25),
                rises: rises(),
            },
            "sweep" => Motion::Sweep {
                length: frames("length", 1, 40),
                width: share("width", 0.45).max(0.01),
                hold: frames("hold", 0, 0),
                rises: rises(),
            },
            "bloom" => Motion::Bloom {
                origin: options
                    .get("origin")
                    .choice("piece", &piece_names())
                    .unwrap_or(Piece::Chestplate),
                length: frames("length", 1, 40),
                delay: frames("delay", 0, 6),
                width: frames("width", 1, 14),
            },
            "flicker" => Motion::Flicker {
                chance: share("chance", 0.18).into(),
                hold: frames("hold", 1, 2),
                is_synced: options.get("sync").or(false),
            },
            _ => return None,
        };
        let materials = options.get("materials").list();
        Some(Self {
            ticks_per_frame: ticks(&options.unset(), USUAL_INTERVAL_SECONDS),
            colours: Vec::new(),
            motion,
            materials: materials
                .iter()
                .filter_map(|it| trim_name(it, "trim material", &MATERIALS))
                .collect(),
            trim_hold: frames("trim-hold", 1, 10),
            trim_spread: frames("trim-spread", 0, 0),
        })
    }

    pub(super) fn look(&self, plain: Look, tick: u64, piece: Piece) -> Look {
        let frame = tick / self.ticks_per_frame;
        let turn = (frame + piece as u64 * self.trim_spread) / self.trim_hold;
        let material = self
            .materials
            .get(turn as usize % self.materials.len().max(1));
        // With fewer than two colours, the skin's own moves towards the one given, or towards
        // white.
        let pair = [plain.colour, self.colours.first().copied().unwrap_or(WHITE)];
        Look {
            colour: self.motion.colour(
                if self.colours.len() < 2 {
                    &pair
                } else {
                    &self.colours
                },
                frame,
                piece,
            ),
            trim: plain
                .trim
                .map(|(pattern, own)| (pattern, material.copied().unwrap_or(own))),
        }
    }
}

impl Motion {
    fn colour(self, colours: &[RgbColor], frame: u64, piece: Piece) -> RgbColor {
        let phase = |length: u64| (frame % length) as f32 / length as f32;
        let lit = |share: f32| blend(colours[0], colours[1], share.clamp(0.0, 1.0));
        let pieces_behind = |rises| f32::from(if rises { 3 - piece as u8 } else { piece as u8 });
        match self {
            Self::Rainbow {
                step,
                saturation,
                brightness,
            } => hue((frame as f64 * step % 360.0) as f32, saturation, brightness),
            Self::Pulse { length } => lit((PI * phase(length)).sin().powi(2)),
            Self::Frames { steps } => cycle(colours, phase(steps * colours.len() as u64)),
            Self::Wave {
                length,
                spread,
                rises,
            } => cycle(colours, phase(length) - spread * pieces_behind(rises)),
            Self::Sweep {
                length,
                width,
                hold,
                rises,
            } => {
                let crossed = ((frame % (length + hold)) as f32 / length as f32).min(1.0);
                let band = crossed * (1.0 + 2.0 * width) - width;
                lit(1.0 - (band - pieces_behind(rises) / 3.0).abs() / width)
            }
            Self::Bloom {
                origin,
                length,
                delay,
                width,
            } => {
                let arrives = (piece as u64).abs_diff(origin as u64) * delay % length;
                let since = (frame + length - arrives) % length;
                lit((PI * since.min(width) as f32 / width as f32).sin())
            }
            Self::Flicker {
                chance,
                hold,
                is_synced,
            } => {
                let mut hasher = DefaultHasher::new();
                (frame / hold, (!is_synced).then_some(piece)).hash(&mut hasher);
                let (draw, flashes) = (hasher.finish(), &colours[1..]);
                if (draw as f64 / u64::MAX as f64) < chance {
                    flashes[draw as usize % flashes.len()]
                } else {
                    colours[0]
                }
            }
        }
    }
}

/// The colour `turns` of the way round the list and back to its first.
fn cycle(colours: &[RgbColor], turns: f32) -> RgbColor {
    let place = turns.rem_euclid(1.0) * colours.len() as f32;
    let at = |index: usize| colours[index % colours.len()];
    blend(at(place as usize), at(place as usize + 1), place.fract())
}

#[cfg(test)]
mod tests {
    use super::*;

    const DARK: RgbColor = RgbColor::new(0, 0, 0);
    const RED: RgbColor = RgbColor::new(200, 0, 0);

    /// The red of each piece, from the head down.
    fn reds(motion: Motion, frame: u64) -> [u8; 4] {
        Piece::ALL.map(|piece| motion.colour(&[DARK, RED], frame, piece).r)
    }

    #[test]
    fn a_rainbow_turns_the_hue_by_its_step() {
        let rainbow = Motion::Rainbow {
            step: 10.0,
            saturation: 1.0,
            brightness: 1.0,
        };
        let colours = [0, 12, 24, 36].map(|frame| rainbow.colour(&[], frame, Piece::Boots));
        assert_eq!(
            colours.map(|it| (it.r, it.g, it.b)),
            [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 0)]
        );
    }

    #[test]
    fn a_pulse_goes_there_and_back_and_frames_blend_or_cut() {
        assert_eq!(
            [0, 10, 20, 40].map(|it| reds(Motion::Pulse { length: 40 }, it)[0]),
            [0, 100, 200, 0]
        );
        assert_eq!(
            [0, 5, 10, 20].map(|it| reds(Motion::Frames { steps: 10 }, it)[0]),
            [0, 100, 200, 0]
        );
        assert_eq!(
            [0, 1, 2].map(|it| reds(Motion::Frames { steps: 1 }, it)[0]),
            [0, 200, 0]
        );
    }

    #[test]
    fn in_a_wave_each_piece_is_behind_the_next() {
        let wave = |rises| Motion::Wave {
            length: 40,
            spread: 0.25,
            rises,
        };
        assert_eq!(
            [20, 30].map(|it| reds(wave(true), it)),
            [[100, 0, 100, 200], [0, 100, 200, 100]]
        );
        assert_eq!(reds(wave(false), 20), [200, 100, 0, 100]);
    }

    #[test]
    fn a_sweep_crosses_the_body_and_then_rests() {
        let sweep = Motion::Sweep {
            length: 60,
            width: 0.25,
            hold: 20,
            rises: true,
        };
        assert_eq!(
            [10, 50, 70, 90].map(|it| reds(sweep, it)),
            [[0, 0, 0, 200], [200, 0, 0, 0], [0; 4], [0, 0, 0, 200]]
        );
    }

    #[test]
    fn a_bloom_spreads_from_its_origin() {
        let bloom = Motion::Bloom {
            origin: Piece::Chestplate,
            length: 40,
            delay: 8,
            width: 8,
        };
        assert_eq!(
            [4, 12, 20].map(|it| reds(bloom, it)),
            [[0, 200, 0, 0], [200, 0, 200, 0], [0, 0, 0, 200]]
        );
    }

    #[test]
    fn a_flicker_flashes_by_its_chance_and_holds() {
        let flicker = |is_synced| Motion::Flicker {
            chance: 0.18,
            hold: 2,
            is_synced,
        };
        let flashes = (0..20_000)
            .filter(|&it| reds(flicker(false), it)[0] == 200)
            .count();
        assert!((3200..4000).contains(&flashes), "{flashes}");
        assert!(
            (0..100).all(|it| reds(flicker(false), 2 * it) == reds(flicker(false), 2 * it + 1))
        );
        let is_even = |reds: [u8; 4]| reds == [reds[0]; 4];
        assert_eq!(
            [true, false].map(|sync| (0..100).all(|it| is_even(reds(flicker(sync), it)))),
            [true, false]
        );
    }

    #[test]
    fn the_trim_cycles_its_material_at_the_frame_rate() {
        let (motion, materials) = (Motion::Pulse { length: 1 }, vec!["gold", "iron"]);
        let animation = Animation {
            ticks_per_frame: 2,
            colours: vec![],
            motion,
            materials,
            trim_hold: 10,
            trim_spread: 5,
        };
        let plain = Look {
            colour: RED,
            trim: Some(("eye", "lapis")),
        };
        let trims = |tick| {
            [Piece::Helmet, Piece::Leggings]
                .map(|it| animation.look(plain, tick, it).trim.unwrap().1)
        };
        assert_eq!([19, 20].map(trims), [["gold", "iron"], ["iron", "gold"]]);
    }
}
