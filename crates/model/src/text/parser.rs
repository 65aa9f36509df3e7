//! One pass over the owner's text, for colour codes, palette names, tags and placeholders.

use std::sync::Arc;

use super::colour::{Palette, by_code, by_hex};
use super::locale::Locale;
use super::markup::{Content, Look, Markup, Paint, Plural, Run};
use super::styled::DECORATION_CODES;
use super::tags::{self, Tag};
use crate::minecraft::Color;
use crate::spelling::canonical;

/// What a text may use.
#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    /// The colours that it may name.
    pub palette: &'a Palette,
    /// The language whose plural rules it follows.
    pub locale: Locale,
}

/// Reads colour codes, palette names, tags and placeholders.
pub fn parse(text: &str, syntax: Syntax) -> Markup {
    parse_with(text, Some(syntax))
}

/// Reads placeholders alone, and leaves all else as text.
pub fn parse_placeholders(text: &str) -> Markup {
    parse_with(text, None)
}

/// The MiniMessage tags in `text` that [`parse`] leaves as text. One without arguments is never
/// among them, since `<key>` is more likely part of a command's usage.
pub fn unsupported_tags<'a>(text: &'a str, palette: &Palette) -> Vec<&'a str> {
    let starts = text.match_indices('<').map(|(at, _)| at);
    starts
        .filter_map(|at| tags::unsupported_at(text, at, palette))
        .collect()
}

fn parse_with(text: &str, syntax: Option<Syntax>) -> Markup {
    let mut parser = Parser::default();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        let consumed = match (letter, syntax) {
            ('%', _) => parser.hole(after),
            ('&' | '§', Some(_)) => parser.code(after),
            ('{', Some(syntax)) => parser.palette_name(after, syntax.palette),
            ('<', Some(syntax)) => parser.tag(after, syntax),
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
    Markup(parser.runs)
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

    fn push(&mut self, content: Content) {
        self.flush();
        self.runs.push(Run {
            content,
            look: self.look.clone(),
        });
    }

    fn open(&mut self, name: String, look: Look) {
        self.flush();
        let outer = std::mem::replace(&mut self.look, look);
        self.open.push((name, outer));
    }

    fn hole<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (inner, rest) = text.split_once('%')?;
        let identifier = inner.split('_').next()?;
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        if identifier.is_empty() || !identifier.chars().all(is_allowed) {
            return None;
        }
        self.push(Content::Hole {
            written: format!("%{inner}%"),
            name: canonical(inner),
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

    fn tag<'a>(&mut self, text: &'a str, syntax: Syntax) -> Option<&'a str> {
        let (tag, rest) = tags::parse(text, &self.look, syntax.palette)?;
        match tag {
            Tag::Newline => self.literal.push('\n'),
            Tag::Reset => self.reset(),
            Tag::Open(name, look) => self.open(name, look),
            Tag::Hover(text) => {
                let hover = Some(Arc::new(parse(&text, syntax)));
                self.open(
                    "hover".to_owned(),
                    Look {
                        hover,
                        ..self.look.clone()
                    },
                );
            }
            Tag::Click(event, value) => {
                let click = Some((event, Arc::new(parse_placeholders(&value))));
                self.open(
                    "click".to_owned(),
                    Look {
                        click,
                        ..self.look.clone()
                    },
                );
            }
            Tag::Plural { count, forms } => {
                self.push(Content::Plural(Arc::new(plural(&count, &forms, syntax))));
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
        self.look.paint = Paint::Solid(colour);
        self.look.decorations = 0;
    }

    fn reset(&mut self) {
        self.flush();
        self.look = Look::default();
    }
}

fn plural(count: &str, written_forms: &[String], syntax: Syntax) -> Plural {
    let mut exact_forms = Vec::new();
    let mut forms = Vec::new();
    for written in written_forms {
        let exact = written
            .split_once('=')
            .and_then(|(number, form)| Some((number.parse().ok()?, form)));
        match exact {
            Some((number, form)) => exact_forms.push((number, parse(form, syntax))),
            None => forms.push(parse(written, syntax)),
        }
    }
    Plural {
        count: canonical(count.trim_matches('%')),
        exact_forms,
        forms,
        locale: syntax.locale,
    }
}
