//! The MiniMessage tags.

use std::sync::Arc;

use super::colour::{Palette, by_name, hue, parse_colour, rgb_of};
use super::template::{Look, Paint, Template};
use crate::minecraft::ClickEvent;

/// Keeps the search for a closing `>` from making long text quadratic.
const MAX_TAG_LETTERS: usize = 1024;

/// In the order of their bits; the first name of each is the one that a closing tag is matched by.
const DECORATIONS: [&[&str]; 5] = [
    &["obfuscated", "obf"],
    &["bold", "b"],
    &["strikethrough", "st"],
    &["underlined", "u"],
    &["italic", "i", "em"],
];

pub(super) enum Tag {
    Open(String, Look),
    Close(String),
    Reset,
    Newline,
}

/// Reads the tag that `text` begins with, after its `<`. What is not a known tag is text.
pub(super) fn parse<'a>(text: &'a str, look: &Look, palette: &Palette) -> Option<(Tag, &'a str)> {
    let (parts, rest) = split(text)?;
    let (written, arguments) = parts.split_first()?;
    let written = written.to_lowercase();
    let bare = written.trim_start_matches(['/', '!']);
    let decoration = DECORATIONS.iter().position(|names| names.contains(&bare));
    let name = decoration.map_or(bare, |bit| DECORATIONS[bit][0]);
    if written.starts_with('/') {
        return Some((Tag::Close(name.to_owned()), rest));
    }
    let mut look = look.clone();
    match (name, decoration, arguments) {
        ("reset", _, []) => return Some((Tag::Reset, rest)),
        ("newline" | "br", _, []) => return Some((Tag::Newline, rest)),
        (_, Some(bit), _) if written.starts_with('!') || arguments == ["false"] => {
            look.decorations &= !(1 << bit);
        }
        (_, Some(bit), _) => look.decorations |= 1 << bit,
        ("color" | "colour" | "c", _, [colour]) => {
            look.paint = Paint::Solid(parse_colour(colour, palette)?);
        }
        ("gradient", _, [_, _, ..]) => {
            let stops = arguments.iter().map(|stop| parse_colour(stop, palette).map(rgb_of));
            look.paint = Paint::Gradient(stops.collect::<Option<_>>()?);
        }
        ("rainbow", _, _) => {
            let stops = (0..6u8).map(|sector| hue(f32::from(sector) * 60.0, 1.0, 1.0));
            look.paint = Paint::Gradient(stops.collect());
        }
        ("hover", _, [action, value @ ..]) if action.eq_ignore_ascii_case("show_text") => {
            look.hover = Some(Arc::new(Template::with_palette(&value.join(":"), palette)));
        }
        ("click", _, [action, value @ ..]) => {
            look.click = Some((click(action)?, Arc::new(Template::plain(&value.join(":")))));
        }
        (_, _, []) => look.paint = Paint::Solid(by_name(name)?),
        _ => return None,
    }
    Some((Tag::Open(name.to_owned(), look), rest))
}

fn click(action: &str) -> Option<fn(String) -> ClickEvent> {
    Some(match action.to_lowercase().as_str() {
        "run_command" => |value| ClickEvent::RunCommand(value.into()),
        "suggest_command" => |value| ClickEvent::SuggestCommand(value.into()),
        "open_url" => |value| ClickEvent::OpenUrl(value.into()),
        "copy_to_clipboard" => |value| ClickEvent::CopyToClipboard(value.into()),
        _ => return None,
    })
}

/// The parts between colons, up to the closing `>`. A quoted part may hold either.
fn split(text: &str) -> Option<(Vec<String>, &str)> {
    let (mut parts, mut part, mut quote) = (Vec::new(), String::new(), None);
    for (at, letter) in text.char_indices().take(MAX_TAG_LETTERS) {
        match (letter, quote) {
            (_, Some(open)) if letter == open => quote = None,
            ('\'' | '"', None) if part.is_empty() => quote = Some(letter),
            (':', None) => parts.push(std::mem::take(&mut part)),
            ('<', None) => return None,
            ('>', None) => {
                parts.push(part);
                return Some((parts, &text[at + 1..]));
            }
            _ => part.push(letter),
        }
    }
    None
}
