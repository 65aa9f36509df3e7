//! The YAML library takes minutes over thousands of open brackets before it objects to their
//! depth. This finds them in one pass.

/// The line, from 1, at which more than `most` of `[` and `{` are open.
pub(crate) fn first_line_deeper_than(source: &str, most: usize) -> Option<usize> {
    let mut scanner = Scanner::default();
    source
        .lines()
        .position(|line| scanner.deepest_in(line) > most)
        .map(|index| index + 1)
}

#[derive(Default)]
struct Scanner {
    depth: usize,
    quote: Option<char>,
}

impl Scanner {
    fn deepest_in(&mut self, line: &str) -> usize {
        let mut deepest = self.depth;
        let mut is_in_text = false;
        let mut last = ' ';
        let mut letters = line.chars().peekable();
        while let Some(letter) = letters.next() {
            let ends_word = letters.peek().is_none_or(|next| next.is_whitespace());
            match (self.quote, letter) {
                (Some('"'), '\\') => {
                    letters.next();
                }
                (Some(quote), _) => self.quote = Some(quote).filter(|_| letter != quote),
                (None, '#') if last.is_whitespace() => break,
                (None, '"' | '\'') if !is_in_text => self.quote = Some(letter),
                (None, '[' | '{') if !is_in_text || self.depth > 0 => {
                    self.depth += 1;
                    is_in_text = false;
                }
                (None, ']' | '}') => self.depth = self.depth.saturating_sub(1),
                (None, ',') if self.depth > 0 => is_in_text = false,
                (None, ':') if ends_word || !is_in_text => is_in_text = false,
                (None, '-' | '?') if ends_word => {}
                // An anchor or a tag comes before the value.
                (None, '&' | '!') if !is_in_text => {
                    while letters
                        .next_if(|next| !next.is_whitespace() && !"[]{},".contains(*next))
                        .is_some()
                    {}
                }
                (None, _) => is_in_text |= !letter.is_whitespace(),
            }
            deepest = deepest.max(self.depth);
            last = letter;
        }
        deepest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_brackets_that_open_a_list_or_a_section_count() {
        for text in [
            "a: [[[",
            "- &x !y {a: [b, {",
            "a: [\"]\", ['it''s]', [",
            "{\"a\":{\"b\":[",
        ] {
            assert_eq!(first_line_deeper_than(text, 2), Some(1), "{text}");
        }
        for text in [
            "a: b [[[",
            "a: '[[['",
            "a: \"\\\"[[[\"",
            "# [[[",
            "a: [[], [], []]",
        ] {
            assert_eq!(first_line_deeper_than(text, 2), None, "{text}");
        }
    }
}
