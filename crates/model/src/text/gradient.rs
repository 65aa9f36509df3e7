//! Colours that blend into each other along a text.

use super::colour::{Palette, blend, hue, parse_colour, rgb_of};
use crate::minecraft::RgbColor;

#[derive(Debug)]
pub(super) struct Gradient {
    /// At least two.
    stops: Vec<RgbColor>,
    /// How far along the stops the text begins, from 0 to 1.
    phase: f32,
}

impl Gradient {
    /// The arguments of `<gradient>` or `<transition>`: two colours or more, or none for white to
    /// black, and then perhaps a phase from -1 to 1.
    pub(super) fn parse(arguments: &[String], palette: &Palette) -> Option<Self> {
        let (colours, phase) = split_phase(arguments, palette);
        let stop = |colour: &String| parse_colour(colour, palette).map(rgb_of);
        let mut stops = match colours {
            [] => vec![RgbColor::new(255, 255, 255), RgbColor::new(0, 0, 0)],
            [_] => return None,
            _ => colours.iter().map(stop).collect::<Option<_>>()?,
        };
        if phase < 0.0 {
            stops.reverse();
        }
        Some(Self {
            stops,
            phase: if phase < 0.0 { 1.0 + phase } else { phase },
        })
    }

    /// The argument of `<rainbow>`: `!` reverses it, and a number turns it by tenths of the wheel.
    pub(super) fn rainbow(argument: &str) -> Self {
        let tenths: i16 = argument.trim_start_matches('!').parse().unwrap_or(0);
        let colour = |sector: u8| {
            hue(
                f32::from(sector) * 60.0 + f32::from(tenths) * 36.0,
                1.0,
                1.0,
            )
        };
        let mut stops: Vec<_> = (0..6).map(colour).collect();
        if argument.starts_with('!') {
            stops.reverse();
        }
        Self { stops, phase: 0.0 }
    }

    /// `share` is from 0 to 1. Past the last stop, the colour blends back into the first.
    pub(super) fn colour_at(&self, share: f32) -> RgbColor {
        let place = (share + self.phase) * (self.stops.len() - 1) as f32;
        let stop = |index: usize| self.stops[index % self.stops.len()];
        blend(
            stop(place as usize),
            stop(place as usize + 1),
            place.fract(),
        )
    }
}

/// `0` and `1` are colour codes as well as phases. They are codes after another code, and where a
/// second colour is needed.
fn split_phase<'a>(arguments: &'a [String], palette: &Palette) -> (&'a [String], f32) {
    let Some((last, colours)) = arguments.split_last() else {
        return (arguments, 0.0);
    };
    let is_colour = match colours {
        _ if parse_colour(last, palette).is_none() => false,
        [] => false,
        [_] => true,
        [.., before] => before.trim().len() == 1 || last.trim().len() > 1,
    };
    match last.trim().parse() {
        Ok(phase) if !is_colour && (-1.0..=1.0).contains(&phase) => (colours, phase),
        _ => (arguments, 0.0),
    }
}
