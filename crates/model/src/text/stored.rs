//! Finished text in the database. It keeps its colours and all its wordings, but no hover or click.

use serde::{Deserialize, Serialize};

use super::locale::Locale;
use super::styled::{Span, Style, Styled};
use crate::minecraft::Color;

/// Its shape is part of the database format.
#[derive(Serialize, Deserialize)]
struct StoredSpan {
    text: String,
    colour: Option<Color>,
    decorations: u8,
    /// The code of the one language whose readers see it.
    only: Option<String>,
}

impl Styled {
    #[doc(hidden)]
    pub fn to_stored(&self) -> String {
        let stored = |Span { text, style }: &Span| StoredSpan {
            text: text.clone(),
            colour: style.colour,
            decorations: style.decorations,
            only: style.only.map(|locale| locale.to_string()),
        };
        serde_json::to_string(&self.0.iter().map(stored).collect::<Vec<_>>()).unwrap_or_default()
    }

    #[doc(hidden)]
    pub fn from_stored(text: &str) -> Option<Self> {
        let span = |StoredSpan {
                        text,
                        colour,
                        decorations,
                        only,
                    }| {
            let only = only.as_deref().and_then(Locale::parse);
            Span {
                text,
                style: Style {
                    colour,
                    decorations,
                    only,
                    ..Style::default()
                },
            }
        };
        let stored: Vec<StoredSpan> = serde_json::from_str(text).ok()?;
        Some(Self(stored.into_iter().map(span).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_stays_readable() {
        let stored = r#"[{"text":"Hi","colour":"red","decorations":2,"only":"en"},{"text":"Hola","colour":null,"decorations":0,"only":"es"}]"#;
        let text = Styled::from_stored(stored).unwrap();
        assert_eq!(
            [text.plain(), text.in_language(Locale::SPANISH).plain()],
            ["Hi", "Hola"]
        );
        assert_eq!(text.to_stored(), stored);
    }
}
