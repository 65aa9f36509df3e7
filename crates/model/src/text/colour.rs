//! Colours as owners write them, and mixing them.

use std::collections::HashMap;

use crate::minecraft::{Color, NamedColor, RgbColor};

/// In the order of their codes, `&0` to `&f`.
pub(super) const NAMED: [NamedColor; 16] = {
    use NamedColor::*;
    [
        Black,
        DarkBlue,
        DarkGreen,
        DarkAqua,
        DarkRed,
        DarkPurple,
        Gold,
        Gray,
        DarkGray,
        Blue,
        Green,
        Aqua,
        Red,
        LightPurple,
        Yellow,
        White,
    ]
};

/// The owner's named colours, written `{primary}`.
#[derive(Default)]
pub struct Palette(pub(super) HashMap<String, Color>);

impl Palette {
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(&name.to_lowercase())
    }
}

impl FromIterator<(String, Color)> for Palette {
    fn from_iter<I: IntoIterator<Item = (String, Color)>>(colours: I) -> Self {
        Self(colours.into_iter().collect())
    }
}

/// `#ffaa00`, `#fa0`, `&#ffaa00`, `ffaa00`, `&6`, `gold`, `<gold>` or `{primary}`.
pub fn parse_colour(text: &str, palette: &Palette) -> Option<Color> {
    let text = text.trim().to_lowercase();
    if let Some(name) = text
        .strip_prefix('{')
        .and_then(|rest| rest.strip_suffix('}'))
    {
        return palette.0.get(name).copied();
    }
    let text = text
        .trim_start_matches(['&', '§', '<'])
        .trim_end_matches('>');
    match (
        text.parse(),
        text.strip_prefix('#').filter(|digits| digits.len() == 3),
    ) {
        (Ok(code), _) => by_code(code),
        (_, Some(digits)) => by_hex(
            &digits
                .chars()
                .flat_map(|digit| [digit; 2])
                .collect::<String>(),
        ),
        _ => by_name(text).or_else(|| by_hex(text)),
    }
}

pub(super) fn by_code(code: char) -> Option<Color> {
    Some(Color::Named(NAMED[code.to_digit(16)? as usize]))
}

/// `gold` or `#ffaa00`.
pub(super) fn by_name(name: &str) -> Option<Color> {
    if let Some(hex) = name.strip_prefix('#') {
        return by_hex(hex);
    }
    let name = name.replace("grey", "gray");
    NAMED
        .into_iter()
        .find(|colour| colour.name() == name)
        .map(Color::Named)
}

pub(super) fn by_hex(hex: &str) -> Option<Color> {
    if hex.len() != 6 || !hex.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let [_, r, g, b] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some(Color::rgb(r, g, b))
}

pub fn rgb_of(colour: Color) -> RgbColor {
    match colour {
        Color::Rgb(rgb) => rgb,
        Color::Named(named) => named.into(),
        Color::Reset => NamedColor::White.into(),
    }
}

/// The colour `share` of the way from one to the other.
pub fn blend(from: RgbColor, to: RgbColor, share: f32) -> RgbColor {
    let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round() as u8;
    RgbColor::new(mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b))
}

/// The colour at `degrees` round the colour wheel.
pub fn hue(degrees: f32, saturation: f32, brightness: f32) -> RgbColor {
    let channel = |offset: f32| {
        let sector = (offset + degrees / 60.0).rem_euclid(6.0);
        let dip = sector.min(4.0 - sector).clamp(0.0, 1.0);
        (255.0 * brightness * (1.0 - saturation * dip)).round() as u8
    };
    RgbColor::new(channel(5.0), channel(3.0), channel(1.0))
}
