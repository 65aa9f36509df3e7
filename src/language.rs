//! The language that players read.

use rungstone_core::text::Locale;
use rungstone_core::text::translations::LanguageSetting;

/// What players read. For any other language, see [`Rungstone::language_file`].
///
/// [`Rungstone::language_file`]: crate::Rungstone::language_file
#[derive(bevy_ecs::system::Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// The files as they are written.
    #[default]
    English,
    /// The files through `modules/core/languages/es.yml`.
    Spanish,
    /// The language of each player's client if `modules/core/languages` has a file for it, and
    /// otherwise English.
    Auto,
}

impl Language {
    pub(crate) fn setting(self) -> LanguageSetting {
        match self {
            Self::English => LanguageSetting::Fixed(Locale::ENGLISH),
            Self::Spanish => LanguageSetting::Fixed(Locale::SPANISH),
            Self::Auto => LanguageSetting::Auto,
        }
    }
}
