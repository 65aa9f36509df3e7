//! What can be wrong with a token.

use crate::text::messages::{Notice, notice};

/// What is amiss with a token.
pub enum Fault {
    /// A load error.
    Wrong(Notice),
    /// It names something of a module that may only be off. A warning, and its chain cannot start.
    Dangling(Notice),
    /// A warning that part of it will not be seen.
    Undrawn(Notice),
}

impl Fault {
    /// The warning that an unmodified client cannot draw `what`.
    pub fn undrawn(what: &str) -> Self {
        Self::Undrawn(notice("core.script.undrawn").with("what", what))
    }
}

impl From<Notice> for Fault {
    fn from(notice: Notice) -> Self {
        Self::Wrong(notice)
    }
}
