//! One pass over the owner's text, for colour codes, palette names, tags and placeholders.

use super::colour::{Palette, by_code, by_hex};
use super::styled::DECORATION_CODES;
use super::tags::{self, Tag};
use super::template::{Content, Look, Paint, Run, Template};
use crate::minecraft::Color;
use crate::placeholders;

/// Without a palette, only placeholders are recognised.
pub(super) fn parse(text: &str, palette: Option<&Palette>) -> Template {
    let mut parser = Parser::default();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        let consumed = match (letter, palette) {
            ('%', _) => parser.hole(after),
            ('&' | '§', Some(_)) => parser.code(after),
            ('{', Some(palette)) => parser.palette_name(after, palette),
            ('<', Some(palette)) => parser.tag(after, palette),
            ('\\', Some(_)) => after
                .strip_prefix('<')
                .inspect(|_| parser.literal.push('<')),
            _ => None,
        };
        rest = consumed.unwrap_or_else(|| {
            parser.literal.push(letter);
            after
        });
    }
    parser.flush();
    Template(parser.runs)
}

/// Each method is given the text after its opening sign, and returns what it left unread, or
/// `None` if the sign was only text.
#[derive(Default)]
struct Parser {
    runs: Vec<Run>,
    literal: String,
    look: Look,
    /// The open tags, each with the look to go back to.
    open: Vec<(String, Look)>,
}

impl Parser {
    fn flush(&mut self) {
        if !self.literal.is_empty() {
            let content = Content::Literal(std::mem::take(&mut self.literal));
            self.runs.push(Run {
                content,
                look: self.look.clone(),
            });
        }
    }

    fn hole<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (inner, rest) = text.split_once('%')?;
        let identifier = inner.split('_').next()?;
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        if identifier.is_empty() || !identifier.chars().all(is_allowed) {
            return None;
        }
        self.flush();
        let (written, name) = (format!("%{inner}%"), placeholders::canonical(inner));
        self.runs.push(Run {
            content: Content::Hole { written, name },
            look: self.look.clone(),
        });
        Some(rest)
    }

    fn code<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let mut letters = text.chars();
        match letters.next()?.to_ascii_lowercase() {
            '#' => self.recolour(by_hex(&letters.by_ref().take(6).collect::<String>())?),
            'x' => {
                let digit = |_| {
                    letters
                        .next()
                        .filter(|sign| "&§".contains(*sign))
                        .and_then(|_| letters.next())
                };
                self.recolour(by_hex(&(0..6).map(digit).collect::<Option<String>>()?)?);
            }
            'r' => self.reset(),
            code => match DECORATION_CODES.iter().position(|&known| known == code) {
                Some(bit) => {
                    self.flush();
                    self.look.decorations |= 1 << bit;
                }
                None => self.recolour(by_code(code)?),
            },
        }
        Some(letters.as_str())
    }

    fn palette_name<'a>(&mut self, text: &'a str, palette: &Palette) -> Option<&'a str> {
        let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?;
        let rest = text[end..].strip_prefix('}')?;
        self.recolour(*palette.0.get(&text[..end].to_lowercase())?);
        Some(rest)
    }

    fn tag<'a>(&mut self, text: &'a str, palette: &Palette) -> Option<&'a str> {
        let (tag, rest) = tags::parse(text, &self.look, palette)?;
        match tag {
            Tag::Newline => self.literal.push('\n'),
            Tag::Reset => self.reset(),
            Tag::Open(name, look) => {
                self.flush();
                self.open
                    .push((name, std::mem::replace(&mut self.look, look)));
            }
            Tag::Close(name) => {
                let at = self.open.iter().rposition(|(open, _)| *open == name)?;
                self.flush();
                self.look = self.open.drain(at..).next()?.1;
            }
        }
        Some(rest)
    }

    fn recolour(&mut self, colour: Color) {
        self.flush();
        (self.look.paint, self.look.decorations) = (Paint::Solid(colour), 0);
    }

    fn reset(&mut self) {
        self.flush();
        self.look = Look::default();
    }
}
