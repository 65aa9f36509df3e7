//! The values that fill the holes of one message.

use std::borrow::Cow;

use super::styled::Styled;

/// A message's own values, such as `%player%` and `%money%`.
#[derive(Clone, Debug, Default)]
pub struct Tokens(Vec<(Cow<'static, str>, Styled)>);

impl Tokens {
    /// No values yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Fills `%name%`. The value is shown as it is, and never parsed.
    pub fn with(mut self, name: &'static str, value: impl Into<Styled>) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    /// Adds all of `others`, which win over those of the same name.
    pub fn and(mut self, others: &Self) -> Self {
        self.0.extend_from_slice(&others.0);
        self
    }

    /// The value of `%name%`.
    pub fn get(&self, name: &str) -> Option<&Styled> {
        let (_, value) = self.0.iter().rfind(|(known, _)| *known == name)?;
        Some(value)
    }

    #[doc(hidden)]
    pub fn to_plain(&self) -> Vec<(String, String)> {
        self.0
            .iter()
            .map(|(name, value)| (name.to_string(), value.plain()))
            .collect()
    }

    #[doc(hidden)]
    pub fn from_plain(values: Vec<(String, String)>) -> Self {
        Self(
            values
                .into_iter()
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }
}
