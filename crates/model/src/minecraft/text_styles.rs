//! The names of styles in the game's JSON text.

/// Each is a key whose value is true or false.
pub const DECORATIONS: [&str; 5] = [
    "bold",
    "italic",
    "underlined",
    "strikethrough",
    "obfuscated",
];

const COLOURS: [&str; 16] = [
    "black",
    "dark_blue",
    "dark_green",
    "dark_aqua",
    "dark_red",
    "dark_purple",
    "gold",
    "gray",
    "dark_gray",
    "blue",
    "green",
    "aqua",
    "red",
    "light_purple",
    "yellow",
    "white",
];

/// Whether a client takes this as a `color`: a name, or `#rrggbb`.
pub fn is_colour(colour: &str) -> bool {
    match colour.strip_prefix('#') {
        Some(digits) => digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()),
        None => COLOURS.contains(&colour),
    }
}
