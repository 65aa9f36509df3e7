//! Finished text in the database. It keeps its colours and both its wordings, but no hover or click.

use serde::{Deserialize, Serialize};

use super::bilingual::Tongue;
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

const CODES: [(Tongue, &str); 2] = [(Tongue::English, "en"), (Tongue::Spanish, "es")];

impl Styled {
    pub(crate) fn to_stored(&self) -> String {
        let stored = |Span { text, style }: &Span| StoredSpan {
            text: text.clone(),
            colour: style.colour,
            decorations: style.decorations,
            only: CODES
                .iter()
                .find(|it| Some(it.0) == style.only)
                .map(|it| it.1.to_owned()),
        };
        serde_json::to_string(&self.0.iter().map(stored).collect::<Vec<_>>()).unwrap_or_default()
    }

    pub(crate) fn from_stored(text: &str) -> Option<Self> {
        let span = |StoredSpan {
                        text,
                        colour,
                        decorations,
                        only,
                    }| {
            let only = CODES
                .iter()
                .find(|it| Some(it.1) == only.as_deref())
                .map(|it| it.0);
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
        assert_eq!([text.plain(), text.in_spanish().plain()], ["Hi", "Hola"]);
        assert_eq!(text.to_stored(), stored);
    }
}
