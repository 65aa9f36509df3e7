//! Finished text, and the forms in which it is sent and printed.

use std::fmt::Write;
use std::sync::Arc;

use super::colour::rgb_of;
use super::locale::Locale;
use super::shared_list::SharedList;
use crate::minecraft::{ClickEvent, Color, HoverEvent, Text};

/// The codes of the five decorations, in the order of their bits.
pub(super) const DECORATION_CODES: [char; 5] = ['k', 'l', 'm', 'n', 'o'];

/// Finished text, ready to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Styled(pub(super) SharedList<Span>);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    pub(super) text: String,
    pub(super) style: Style,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Style {
    pub(super) colour: Option<Color>,
    pub(super) decorations: u8,
    pub(super) hover: Option<Arc<Styled>>,
    pub(super) click: Option<ClickEvent>,
    /// The one language whose readers see it. `None` is for every reader.
    pub(super) only: Option<Locale>,
}

impl Style {
    pub(super) fn has(&self, code: char) -> bool {
        let bit = DECORATION_CODES.iter().position(|&known| known == code);
        bit.is_some_and(|bit| self.decorations & (1 << bit) != 0)
    }
}

impl Styled {
    pub(super) fn push(&mut self, text: &str, style: Style) {
        if text.is_empty() {
            return;
        }
        let spans = self.0.to_mut();
        match spans.last_mut() {
            Some(last) if last.style == style => last.text.push_str(text),
            _ => spans.push(Span {
                text: text.to_owned(),
                style,
            }),
        }
    }

    /// The spans that a reader of `locale` sees.
    pub(super) fn spans(&self, locale: Locale) -> impl Iterator<Item = &Span> {
        let is_shown = move |span: &&Span| {
            !span.text.is_empty() && span.style.only.is_none_or(|only| only == locale)
        };
        self.0.iter().filter(is_shown)
    }

    /// [`Self::push`] without a copy.
    pub(super) fn append(&mut self, span: Span) {
        let spans = self.0.to_mut();
        match spans.last_mut() {
            Some(last) if last.style == span.style => last.text.push_str(&span.text),
            _ => spans.push(span),
        }
    }

    /// The parts one after another, with plain `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut joined = Self::default();
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                joined.push(separator, Style::default());
            }
            for span in part.0 {
                joined.append(span);
            }
        }
        joined
    }

    #[doc(hidden)]
    pub fn repeat(&self, times: usize) -> Self {
        let mut repeated = Self::default();
        for span in self.0.iter().cycle().take(self.0.len() * times) {
            repeated.append(span.clone());
        }
        repeated
    }

    /// Gives `colour` to the parts that have none.
    #[doc(hidden)]
    pub fn coloured(mut self, colour: Color) -> Self {
        for span in self.0.to_mut() {
            span.style.colour.get_or_insert(colour);
        }
        self
    }

    /// Whether it has no text at all.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[doc(hidden)]
    pub fn lines(&self) -> Vec<Self> {
        if self.is_multilingual() {
            return self.multilingual_lines();
        }
        let mut lines = Vec::new();
        let mut line = Self::default();
        for span in self.0.iter() {
            for (index, part) in span.text.split('\n').enumerate() {
                if index > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(part, span.style.clone());
            }
        }
        lines.push(line);
        lines
    }

    /// The English text without its colours.
    pub fn plain(&self) -> String {
        self.spans(Locale::ENGLISH)
            .map(|span| span.text.as_str())
            .collect()
    }

    /// For a terminal.
    #[doc(hidden)]
    pub fn ansi(&self) -> String {
        let mut out = String::new();
        for Span { text, style } in self.spans(Locale::ENGLISH) {
            if let Some(rgb) = style.colour.map(rgb_of) {
                _ = write!(out, "\x1b[38;2;{};{};{}m", rgb.r, rgb.g, rgb.b);
            }
            _ = write!(
                out,
                "{}{text}\x1b[0m",
                if style.has('l') { "\x1b[1m" } else { "" }
            );
        }
        out
    }

    /// The chat component that a client is sent.
    pub fn to_text(&self) -> Text {
        let mut root = Text::text("");
        root.extra = self.spans(Locale::ENGLISH).map(Span::to_text).collect();
        root
    }

    /// For an item's name or lore, which the client would otherwise set in italics.
    #[doc(hidden)]
    pub fn to_item_json(&self) -> String {
        let mut root = self.to_text();
        root.italic = Some(false);
        serde_json::to_string(&root).unwrap_or_default()
    }
}

impl Span {
    fn to_text(&self) -> Text {
        let flag = |code| self.style.has(code).then_some(true);
        let mut text = Text::text(self.text.clone());
        text.color = self.style.colour;
        text.obfuscated = flag('k');
        text.bold = flag('l');
        text.strikethrough = flag('m');
        text.underlined = flag('n');
        text.italic = flag('o');
        text.hover_event = self
            .style
            .hover
            .as_ref()
            .map(|hover| HoverEvent::ShowText(hover.to_text()));
        text.click_event = self.style.click.clone();
        text
    }
}

impl From<&str> for Styled {
    /// A client obeys `§` wherever it stands, so it is shown as `&`.
    fn from(text: &str) -> Self {
        let span = || Span {
            text: text.replace('§', "&"),
            style: Style::default(),
        };
        Self((!text.is_empty()).then(span).into_iter().collect())
    }
}

impl From<&Self> for Styled {
    fn from(styled: &Self) -> Self {
        styled.clone()
    }
}

macro_rules! shown_as_they_print {
    ($($type:ty),*) => {
        $(impl From<$type> for Styled {
            fn from(value: $type) -> Self {
                value.to_string().as_str().into()
            }
        })*
    };
}

shown_as_they_print!(
    String,
    &String,
    bool,
    i32,
    i64,
    u32,
    u64,
    usize,
    rust_decimal::Decimal
);
