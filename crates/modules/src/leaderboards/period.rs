//! The spans of time over which a panel can rank gains.

use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::{self, Clock};

#[derive(Clone, Copy)]
pub(super) enum Period {
    Daily,
    /// An ISO week, which begins on Monday.
    Weekly,
    Monthly,
}

impl Period {
    pub(super) const ALL: [(&str, Self); 3] = [
        ("daily", Self::Daily),
        ("weekly", Self::Weekly),
        ("monthly", Self::Monthly),
    ];

    pub(super) fn current_id(self, world: &World) -> String {
        self.id_at(world, clock::now(world))
    }

    /// Names the day, week or month that `time` is in, such as `d20270115`. Ids of one kind sort
    /// by time. They are stored, so they are part of the database format.
    pub(super) fn id_at(self, world: &World, time: Timestamp) -> String {
        let format = match self {
            Self::Daily => "d%Y%m%d",
            Self::Weekly => "w%G%V",
            Self::Monthly => "m%Y%m",
        };
        let date = world.resource::<Clock>().date(time);
        date.strftime(format).to_string()
    }
}

/// Whether two ids are both of days, both of weeks or both of months.
pub(super) fn are_same_kind(first_id: &str, second_id: &str) -> bool {
    first_id.get(..1) == second_id.get(..1)
}
