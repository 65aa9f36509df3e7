//! The sixteen dyes, for showing any colour as an item.

use super::{ItemKind, Named, RgbColor};

/// The game's dyes, each with its colour.
const DYES: [(&str, u32); 16] = [
    ("white", 0xf9fffe),
    ("light_gray", 0x9d9d97),
    ("gray", 0x474f52),
    ("black", 0x1d1d21),
    ("brown", 0x835432),
    ("red", 0xb02e26),
    ("orange", 0xf9801d),
    ("yellow", 0xfed83d),
    ("lime", 0x80c71f),
    ("green", 0x5e7c16),
    ("cyan", 0x169c9c),
    ("light_blue", 0x3ab3da),
    ("blue", 0x3c44aa),
    ("purple", 0x8932b8),
    ("magenta", 0xc74ebd),
    ("pink", 0xf38baa),
];

/// The pane of stained glass that is most like this colour.
pub fn nearest_pane(colour: RgbColor) -> Option<ItemKind> {
    let (dye, _) = DYES
        .into_iter()
        .min_by_key(|&(_, rgb)| squared_distance(colour, rgb))?;
    ItemKind::find(&format!("{dye}_stained_glass_pane"))
}

fn squared_distance(colour: RgbColor, rgb: u32) -> u32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let squared = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
    squared(red, colour.r) + squared(green, colour.g) + squared(blue, colour.b)
}
