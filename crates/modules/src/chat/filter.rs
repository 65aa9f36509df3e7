//! Hides the words that the owner lists. It goes by whole words, so that no harmless word is
//! caught for holding a bad one.

#[derive(Default)]
pub(super) struct Filter {
    /// In lower case.
    patterns: Vec<String>,
}

impl Filter {
    pub(super) fn new(written: Vec<String>) -> Self {
        let patterns = written.iter().map(|it| it.trim().to_lowercase());
        Self {
            patterns: patterns
                .filter(|it| !it.trim_matches('*').is_empty())
                .collect(),
        }
    }

    /// The text with stars in the place of each listed word or phrase.
    pub(super) fn apply(&self, text: &str) -> String {
        let mut letters: Vec<char> = text.chars().collect();
        let lower: Vec<char> = letters
            .iter()
            .map(|it| it.to_lowercase().next().unwrap_or(*it))
            .collect();
        let is_letter = |at: usize| lower.get(at).is_some_and(|it| it.is_alphanumeric());
        for pattern in &self.patterns {
            let core: Vec<char> = pattern.trim_matches('*').chars().collect();
            for (mut start, _) in lower
                .windows(core.len())
                .enumerate()
                .filter(|(_, it)| *it == core)
            {
                let mut end = start + core.len();
                while pattern.starts_with('*') && is_letter(start.wrapping_sub(1)) {
                    start -= 1;
                }
                while pattern.ends_with('*') && is_letter(end) {
                    end += 1;
                }
                if !is_letter(start.wrapping_sub(1)) && !is_letter(end) {
                    letters[start..end].fill('*');
                }
            }
        }
        letters.into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Filter;

    #[test]
    fn whole_words_are_hidden_in_any_case_and_a_star_takes_in_more() {
        let filter = Filter::new(["ass", "Noob*", "free gems", "*"].map(str::to_owned).into());
        for (typed, shown) in [
            ("ASS, a class!", "***, a class!"),
            ("noobs é snoob", "***** é snoob"),
            ("get Free Gems", "get *********"),
        ] {
            assert_eq!(filter.apply(typed), shown);
        }
    }
}
