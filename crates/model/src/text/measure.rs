//! How wide text is in the game's own font, for lining up columns.

use super::locale::Locale;
use super::styled::{Style, Styled};

const SPACE: usize = 4;
const BOLD: u8 = 1 << 1;

/// In pixels, with the gap after it. Letters outside ASCII are taken to be of the usual width.
fn advance(letter: char, style: &Style) -> usize {
    let plain = match letter {
        '!' | '\'' | ',' | '.' | ':' | ';' | 'i' | '|' => 2,
        '`' | 'l' => 3,
        ' ' | '"' | '(' | ')' | '*' | 'I' | '[' | ']' | 't' | '{' | '}' => SPACE,
        '<' | '>' | 'f' | 'k' => 5,
        '@' | '~' => 7,
        _ => 6,
    };
    plain + usize::from(style.has('l'))
}

#[doc(hidden)]
impl Styled {
    pub fn width(&self) -> usize {
        self.spans(Locale::ENGLISH)
            .flat_map(|span| span.text.chars().map(|letter| advance(letter, &span.style)))
            .sum()
    }

    /// Exactly `pixels` wide, from 12 up: a bold space is one pixel wider than a plain one.
    pub fn gap(pixels: usize) -> Self {
        let bold = (pixels % SPACE).min(pixels / SPACE);
        let mut gap = Self::from(" ".repeat(pixels / SPACE - bold));
        gap.push(
            &" ".repeat(bold),
            Style {
                decorations: BOLD,
                ..Style::default()
            },
        );
        gap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_is_as_wide_as_asked() {
        assert!((12..200).all(|pixels| Styled::gap(pixels).width() == pixels));
        assert_eq!(Styled::from("Alif 1.").width(), 28);
    }
}
