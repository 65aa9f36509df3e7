//! Text that holds its wording in several languages, so that it is made once for all its readers.
//! Until [`Styled::in_language`] chooses one, it reads as the English.

use super::locale::Locale;
use super::styled::{Span, Style, Styled};

impl Styled {
    /// One text from its wording in each language. English must be among them.
    #[doc(hidden)]
    pub fn from_wordings(wordings: impl IntoIterator<Item = (Locale, Self)>) -> Self {
        let mut all = Self::default();
        for (locale, wording) in wordings {
            let mut wording = wording.in_language(locale);
            // Without a span of its own, a language would be shown the English.
            if wording.is_empty() {
                wording.0.to_mut().push(Span {
                    text: String::new(),
                    style: Style::default(),
                });
            }
            for mut span in wording.0 {
                span.style.only = Some(locale);
                all.0.to_mut().push(span);
            }
        }
        if all.0.iter().all(|span| span.text.is_empty()) {
            Self::default()
        } else {
            all
        }
    }

    #[doc(hidden)]
    pub fn is_multilingual(&self) -> bool {
        self.0.iter().any(|span| span.style.only.is_some())
    }

    /// What a reader of `locale` sees. That is the English if it has no wording for them.
    #[doc(hidden)]
    pub fn in_language(&self, locale: Locale) -> Self {
        let has_wording = self.0.iter().any(|span| span.style.only == Some(locale));
        let locale = if has_wording { locale } else { Locale::ENGLISH };
        let mut chosen = Self::default();
        for mut span in self.spans(locale).cloned() {
            span.style.only = None;
            chosen.append(span);
        }
        chosen
    }

    /// Each language that it has a wording for, with that wording.
    pub(super) fn wordings(&self) -> Vec<(Locale, Self)> {
        let mut locales: Vec<_> = self.0.iter().filter_map(|span| span.style.only).collect();
        locales.sort();
        locales.dedup();
        locales
            .into_iter()
            .map(|locale| (locale, self.in_language(locale)))
            .collect()
    }

    /// The wordings may have different numbers of lines.
    pub(super) fn multilingual_lines(&self) -> Vec<Self> {
        let wordings: Vec<_> = self
            .wordings()
            .into_iter()
            .map(|(locale, text)| (locale, text.lines()))
            .collect();
        let count = wordings
            .iter()
            .map(|(_, lines)| lines.len())
            .max()
            .unwrap_or(0);
        let line_at =
            |index: usize| {
                Self::from_wordings(wordings.iter().map(|(locale, lines)| {
                    (*locale, lines.get(index).cloned().unwrap_or_default())
                }))
            };
        (0..count).map(line_at).collect()
    }
}
