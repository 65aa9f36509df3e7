//! The seven ways in which a skin's colour moves. Each is a function of the frame number and the
//! piece.

use std::f32::consts::PI;
use std::hash::{DefaultHasher, Hash, Hasher};

use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::RgbColor;
use rungstone_core::prelude::*;
use rungstone_core::text::{blend, hue};

use super::fields::{piece_names, read_frames};

/// What an animation's `type` may be.
pub(super) const TYPES: [&str; 7] = [
    "rainbow", "pulse", "frames", "wave", "sweep", "bloom", "flicker",
];

pub(super) const DIRECTIONS: [(&str, Direction); 2] =
    [("up", Direction::Up), ("down", Direction::Down)];
/// The most that any option which counts frames may be.
pub(super) const MOST_FRAMES: u32 = 100_000;

/// An animation's `type` with its `options`. Lengths, holds and delays are in frames.
#[derive(Clone, Copy)]
pub(super) enum Motion {
    /// Turns the hue by `step` degrees in each frame.
    Rainbow {
        step: f64,
        saturation: f32,
        brightness: f32,
    },
    /// Goes from the first colour to the second and back.
    Pulse { length: u64 },
    /// Cycles the colours. With one step it cuts from each to the next.
    Frames { steps: u64 },
    /// Cycles the colours, with each piece behind the next.
    Wave {
        length: u64,
        spread: f32,
        direction: Direction,
    },
    /// A band crosses the body, then rests.
    Sweep {
        length: u64,
        width: f32,
        hold: u64,
        direction: Direction,
    },
    /// A pulse spreads from one piece.
    Bloom {
        origin: Piece,
        length: u64,
        delay: u64,
        width: u64,
    },
    /// Pieces flash at random.
    Flicker {
        chance: f64,
        hold: u64,
        is_synced: bool,
    },
}

/// The way that a wave or a sweep travels over the body.
#[derive(Clone, Copy, Default)]
pub(super) enum Direction {
    #[default]
    Up,
    Down,
}

impl Motion {
    /// Gives `None` for a type that is not among [`TYPES`].
    pub(super) fn read(type_name: &str, options: &Field) -> Option<Self> {
        let frames = |key| read_frames(&options.get(key));
        let fraction = |key| options.get(key).or_default::<f32>();
        // The limits and defaults of `width` and `hold` depend on the type.
        let width = || options.get("width");
        let hold = || options.get("hold");
        let motion = match type_name {
            "rainbow" => Self::Rainbow {
                step: options.get("step").or_default(),
                saturation: fraction("saturation"),
                brightness: fraction("brightness"),
            },
            "pulse" => Self::Pulse {
                length: frames("length"),
            },
            "frames" => {
                let steps = frames("steps");
                let is_smooth: bool = options.get("smooth").or_default();
                Self::Frames {
                    steps: if is_smooth { steps } else { 1 },
                }
            }
            "wave" => Self::Wave {
                length: frames("length"),
                spread: fraction("spread"),
                direction: Direction::read(&options.get("direction")),
            },
            "sweep" => Self::Sweep {
                length: frames("length"),
                width: width().within(0.0..=1.0_f32).unwrap_or(0.45).max(0.01),
                hold: hold().within(0..=MOST_FRAMES).unwrap_or(0).into(),
                direction: Direction::read(&options.get("direction")),
            },
            "bloom" => Self::Bloom {
                origin: options
                    .get("origin")
                    .choice("piece", &piece_names())
                    .unwrap_or(Piece::Chestplate),
                length: frames("length"),
                delay: frames("delay"),
                width: width().within(1..=MOST_FRAMES).unwrap_or(14).into(),
            },
            "flicker" => Self::Flicker {
                chance: fraction("chance").into(),
                hold: hold().within(1..=MOST_FRAMES).unwrap_or(2).into(),
                is_synced: options.get("sync").or_default(),
            },
            _ => return None,
        };
        Some(motion)
    }

    /// Every motion but the rainbow needs at least two `colours`.
    pub(super) fn colour(self, colours: &[RgbColor], frame: u64, piece: Piece) -> RgbColor {
        let phase = |length: u64| (frame % length) as f32 / length as f32;
        let towards_second = |share: f32| blend(colours[0], colours[1], share.clamp(0.0, 1.0));
        match self {
            Self::Rainbow {
                step,
                saturation,
                brightness,
            } => {
                let degrees = frame as f64 * step % 360.0;
                hue(degrees as f32, saturation, brightness)
            }
            Self::Pulse { length } => towards_second((PI * phase(length)).sin().powi(2)),
            Self::Frames { steps } => cycle(colours, phase(steps * colours.len() as u64)),
            Self::Wave {
                length,
                spread,
                direction,
            } => {
                let lag = spread * direction.pieces_before(piece);
                cycle(colours, phase(length) - lag)
            }
            Self::Sweep {
                length,
                width,
                hold,
                direction,
            } => {
                let crossed = ((frame % (length + hold)) as f32 / length as f32).min(1.0);
                let band_centre = crossed * (1.0 + 2.0 * width) - width;
                let distance = (band_centre - direction.pieces_before(piece) / 3.0).abs();
                towards_second(1.0 - distance / width)
            }
            Self::Bloom {
                origin,
                length,
                delay,
                width,
            } => {
                let arrives_at = (piece as u64).abs_diff(origin as u64) * delay % length;
                let since_arrival = (frame + length - arrives_at) % length;
                towards_second((PI * since_arrival.min(width) as f32 / width as f32).sin())
            }
            Self::Flicker {
                chance,
                hold,
                is_synced,
            } => {
                let own_piece = if is_synced { None } else { Some(piece) };
                flicker(colours, chance, frame / hold, own_piece)
            }
        }
    }
}

impl Direction {
    fn read(field: &Field) -> Self {
        field.choice("direction", &DIRECTIONS).unwrap_or_default()
    }

    /// How many pieces the motion reaches before this one.
    fn pieces_before(self, piece: Piece) -> f32 {
        match self {
            Self::Up => f32::from(3 - piece as u8),
            Self::Down => f32::from(piece as u8),
        }
    }
}

/// The colour that is `turns` of the way round the list and back to its first.
fn cycle(colours: &[RgbColor], turns: f32) -> RgbColor {
    let place = turns.rem_euclid(1.0) * colours.len() as f32;
    let from = colours[place as usize % colours.len()];
    let to = colours[(place as usize + 1) % colours.len()];
    blend(from, to, place.fract())
}

/// The first colour, or by `chance` one of the others. A hash stands in for a random number, so
/// that all wearers agree.
fn flicker(colours: &[RgbColor], chance: f64, beat: u64, piece: Option<Piece>) -> RgbColor {
    let mut hasher = DefaultHasher::new();
    (beat, piece).hash(&mut hasher);
    let roll = hasher.finish();

    let flashes = &colours[1..];
    if (roll as f64 / u64::MAX as f64) < chance {
        flashes[roll as usize % flashes.len()]
    } else {
        colours[0]
    }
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
            colours.map(|colour| (colour.r, colour.g, colour.b)),
            [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 0)]
        );
    }

    #[test]
    fn a_pulse_goes_there_and_back_and_frames_blend_or_cut() {
        assert_eq!(
            [0, 10, 20, 40].map(|frame| reds(Motion::Pulse { length: 40 }, frame)[0]),
            [0, 100, 200, 0]
        );
        assert_eq!(
            [0, 5, 10, 20].map(|frame| reds(Motion::Frames { steps: 10 }, frame)[0]),
            [0, 100, 200, 0]
        );
        assert_eq!(
            [0, 1, 2].map(|frame| reds(Motion::Frames { steps: 1 }, frame)[0]),
            [0, 200, 0]
        );
    }

    #[test]
    fn in_a_wave_each_piece_is_behind_the_next() {
        let wave = |direction| Motion::Wave {
            length: 40,
            spread: 0.25,
            direction,
        };
        assert_eq!(
            [20, 30].map(|frame| reds(wave(Direction::Up), frame)),
            [[100, 0, 100, 200], [0, 100, 200, 100]]
        );
        assert_eq!(reds(wave(Direction::Down), 20), [200, 100, 0, 100]);
    }

    #[test]
    fn a_sweep_crosses_the_body_and_then_rests() {
        let sweep = Motion::Sweep {
            length: 60,
            width: 0.25,
            hold: 20,
            direction: Direction::Up,
        };
        assert_eq!(
            [10, 50, 70, 90].map(|frame| reds(sweep, frame)),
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
            [4, 12, 20].map(|frame| reds(bloom, frame)),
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
        let separate = flicker(false);
        let synced = flicker(true);

        let flashes = (0..20_000)
            .filter(|&frame| reds(separate, frame)[0] == 200)
            .count();
        assert!((3200..4000).contains(&flashes), "{flashes}");
        for beat in 0..100 {
            assert_eq!(reds(separate, 2 * beat), reds(separate, 2 * beat + 1));
        }

        let is_even = |reds: [u8; 4]| reds == [reds[0]; 4];
        assert!((0..100).all(|frame| is_even(reds(synced, frame))));
        assert!(!(0..100).all(|frame| is_even(reds(separate, frame))));
    }
}
