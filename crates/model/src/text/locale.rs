//! The code of a language.

use std::fmt;

/// As long as the longest of the game's, `zlm_arab`.
const MAX_BYTES: usize = 8;

/// A language as the game names it: `pt`, or with a region, `pt_br`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Locale([u8; MAX_BYTES]);

impl Locale {
    pub const ENGLISH: Self = Self(*b"en\0\0\0\0\0\0");
    pub const SPANISH: Self = Self(*b"es\0\0\0\0\0\0");

    /// Takes any letter case, and `-` for `_`.
    pub fn parse(code: &str) -> Option<Self> {
        let code = code.trim().to_ascii_lowercase().replace('-', "_");
        let (language, region) = code.split_once('_').unwrap_or((&code, "xx"));
        let is_language = (2..=3).contains(&language.len())
            && language.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_region = (2..=4).contains(&region.len())
            && region.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !is_language || !is_region {
            return None;
        }
        let mut bytes = [0; MAX_BYTES];
        bytes[..code.len()].copy_from_slice(code.as_bytes());
        Some(Self(bytes))
    }

    pub fn code(&self) -> &str {
        let padded = str::from_utf8(&self.0).unwrap_or_default();
        padded.trim_end_matches('\0')
    }

    /// The code without its region.
    pub fn language(&self) -> &str {
        self.code().split('_').next().unwrap_or_default()
    }

    /// Which of `offered` suits a reader of this: the same, or else the same language without a
    /// region, or else that of another region. English is always on offer.
    pub fn best_of(self, offered: &[Self]) -> Self {
        let offered = || offered.iter().copied().chain([Self::ENGLISH]);
        offered()
            .find(|locale| *locale == self)
            .or_else(|| offered().find(|locale| locale.code() == self.language()))
            .or_else(|| offered().find(|locale| locale.language() == self.language()))
            .unwrap_or(Self::ENGLISH)
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_gets_the_nearest_language_on_offer() {
        let offered = ["en_gb", "es", "es_ar", "pt_br"].map(|code| Locale::parse(code).unwrap());
        for (client, expected) in [
            ("es_ar", "es_ar"),
            ("ES-mx", "es"),
            ("pt_pt", "pt_br"),
            ("en_us", "en"),
            ("en_gb", "en_gb"),
            ("de_de", "en"),
        ] {
            let best = Locale::parse(client).unwrap().best_of(&offered);
            assert_eq!(best.code(), expected, "{client}");
        }
    }

    #[test]
    fn what_is_no_code_is_refused() {
        for code in [
            "",
            "e",
            "english",
            "es_",
            "es.old",
            "../es",
            "pt_br_x",
            "ñu",
            "zlm_arabic",
        ] {
            assert_eq!(Locale::parse(code), None, "{code}");
        }
    }
}
