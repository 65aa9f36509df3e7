//! The MiniMessage tags.

use std::sync::Arc;

use super::colour::{Palette, by_name, parse_colour};
use super::gradient::Gradient;
use super::markup::{Look, Paint};
use crate::minecraft::{ClickEvent, Color};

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

/// MiniMessage's tags that take arguments, whether or not [`parse`] reads them.
const WITH_ARGUMENTS: &str = "c color colour click data font gradient head hover insert \
    insertion key lang lang_or nbt plural pride score sel selector shadow sprite tr tr_or \
    transition translate translate_or";

pub(super) enum Tag {
    Open(String, Look),
    Close(String),
    /// Opens a stretch that shows this markup when it is pointed at.
    Hover(String),
    Click(fn(String) -> ClickEvent, String),
    Plural {
        count: String,
        forms: Vec<String>,
    },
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
        ("gradient", _, _) => {
            look.paint = Paint::Gradient(Arc::new(Gradient::parse(arguments, palette)?));
        }
        ("transition", _, [_, ..]) => {
            let colour = Gradient::parse(arguments, palette)?.colour_at(0.0);
            look.paint = Paint::Solid(Color::Rgb(colour));
        }
        ("rainbow", _, _) => {
            look.paint = Paint::Gradient(Arc::new(Gradient::rainbow(&arguments.concat())));
        }
        ("hover", _, [action, value @ ..]) if action.eq_ignore_ascii_case("show_text") => {
            return Some((Tag::Hover(value.join(":")), rest));
        }
        ("click", _, [action, value @ ..]) => {
            return Some((Tag::Click(click(action)?, value.join(":")), rest));
        }
        ("plural", _, [count, forms @ ..]) if !forms.is_empty() => {
            return Some((
                Tag::Plural {
                    count: count.clone(),
                    forms: forms.to_vec(),
                },
                rest,
            ));
        }
        (_, _, []) => look.paint = Paint::Solid(by_name(name)?),
        _ => return None,
    }
    Some((Tag::Open(name.to_owned(), look), rest))
}

/// The tag whose `<` is at `at`, if it is one of MiniMessage's that [`parse`] leaves as text.
pub(super) fn unsupported_at<'a>(text: &'a str, at: usize, palette: &Palette) -> Option<&'a str> {
    if text[..at].ends_with('\\') {
        return None;
    }
    let inside = &text[at + 1..];
    let (parts, rest) = split(inside)?;
    let [name, _, ..] = parts.as_slice() else {
        return None;
    };
    let is_known = WITH_ARGUMENTS
        .split(' ')
        .any(|known| known.eq_ignore_ascii_case(name));
    let is_unread = is_known && parse(inside, &Look::default(), palette).is_none();
    is_unread.then(|| &text[at..text.len() - rest.len()])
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
    let mut parts = Vec::new();
    let mut part = String::new();
    let mut quote = None;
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
