//! Why actions run, and the values that they run with.

use crate::goods::money::Source;
use crate::text::Tokens;

/// Why actions run.
pub struct Cause {
    /// For the audit trail.
    pub(crate) reason: String,
    pub(super) source: Option<Source>,
    pub(crate) tokens: Tokens,
}

impl Cause {
    pub fn new(reason: impl Into<String>, tokens: Tokens) -> Self {
        Self {
            reason: reason.into(),
            source: None,
            tokens,
        }
    }

    /// Boosters for `source` multiply what is paid.
    pub fn boosted_as(self, source: Source) -> Self {
        Self {
            source: Some(source),
            ..self
        }
    }
}
