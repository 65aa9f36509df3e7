//! Names that can be checked only when every file has been read.

use rungstone_core::config::Severity;
use rungstone_core::prelude::*;

use super::appearance::Appearance;
use super::part_kind::PartKind;

/// A name that one file uses, and that any file may define.
pub(super) enum Reference {
    Clip {
        id: String,
        played_by: Appearance,
    },
    Motion(String),
    Rooms(Vec<String>),
    /// An empty `room` means any room.
    Part {
        kind: PartKind,
        id: String,
        room: String,
    },
}

/// The loader hands this to the readers, which cannot look anything up themselves.
#[derive(Clone, Copy)]
pub(super) struct ReferenceChecker(pub(super) fn(&World, &Reference) -> Outcome);

impl ReferenceChecker {
    /// Reports an error at `field`, once all files are in, if `reference` names nothing.
    pub(super) fn check_later(self, field: &Field, reference: Reference) {
        let Self(check) = self;
        field.check_later(move |world| {
            check(world, &reference).map_err(|cause| (Severity::Error, cause.bare(world).plain()))
        });
    }
}
