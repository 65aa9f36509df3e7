//! Text that holds both its wordings. See [`crate::language`].

use super::styled::{Span, Styled};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tongue {
    English,
    Spanish,
}

impl Styled {
    pub(super) fn either(english: &Self, spanish: &Self) -> Self {
        let wording = |text: &Self, tongue| text.marked(tongue, Some(tongue)).0;
        Self(
            [
                wording(english, Tongue::English),
                wording(spanish, Tongue::Spanish),
            ]
            .concat(),
        )
    }

    pub fn is_bilingual(&self) -> bool {
        self.0.iter().any(|span| span.style.only.is_some())
    }

    pub fn in_spanish(&self) -> Self {
        self.marked(Tongue::Spanish, None)
    }

    /// What a reader of `tongue` sees.
    pub(super) fn spans(&self, tongue: Tongue) -> impl Iterator<Item = &Span> {
        self.0
            .iter()
            .filter(move |span| span.style.only.is_none_or(|only| only == tongue))
    }

    pub(super) fn marked(&self, tongue: Tongue, only: Option<Tongue>) -> Self {
        let mut marked = Self::default();
        for mut span in self.spans(tongue).cloned() {
            span.style.only = only;
            marked.append(span);
        }
        marked
    }

    /// The two wordings may have different numbers of lines.
    pub(super) fn paired_lines(&self) -> Vec<Self> {
        let [english, spanish] =
            [Tongue::English, Tongue::Spanish].map(|tongue| self.marked(tongue, None).lines());
        let line = |lines: &[Self], index: usize| lines.get(index).cloned().unwrap_or_default();
        let pair = |index| Self::either(&line(&english, index), &line(&spanish, index));
        (0..english.len().max(spanish.len())).map(pair).collect()
    }
}
