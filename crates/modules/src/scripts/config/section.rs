//! Sections whose keys cannot all be judged.

use rungstone_core::prelude::*;

/// Reads a section's `type`. The other keys depend on it, so without one they are not reported.
pub(super) fn read_type<T: Clone>(section: &Field, what: &str, types: &[(&str, T)]) -> Option<T> {
    let found = section.get("type").needed().choice(what, types);
    if found.is_none() {
        ignore_keys(section);
    }
    found
}

/// Marks every key as read, so that none is reported as unknown.
pub(super) fn ignore_keys(section: &Field) {
    for key in section.keys() {
        section.undeclared(key);
    }
}
