//! Which form of a word goes with a number.

use icu_plurals::{PluralCategory, PluralRules};

use super::locale::Locale;

/// The index of the form for `count`, among forms in Unicode's order: zero, one, two, few, many and
/// other, without those that the language lacks. `None` stands for the last form.
pub(super) fn form_index(locale: Locale, count: u64) -> Option<usize> {
    let tag: icu_locale_core::Locale = locale.code().replace('_', "-").parse().ok()?;
    let rules = PluralRules::try_new_cardinal(tag.into()).ok()?;
    match rules.category_for(count) {
        PluralCategory::Other => None,
        category => rules.categories().position(|known| known == category),
    }
}
