//! Rankings of players by one of their variables.

use std::ops::RangeInclusive;

use rungstone_model::time::Timestamp;
use uuid::Uuid;

/// The player variable of someone who is kept off every ranking, whatever their groups are.
pub const UNRANKED: &str = "core.unranked";
/// The player variable of someone who is ranked, although they are in a hidden group.
pub const RANKED_ANYWAY: &str = "core.ranked-anyway";
/// The player variable of someone who is banned, unless the time in [`BAN_ENDS`] has passed.
pub const BAN_REASON: &str = "moderation.ban.reason";
/// Absent for a ban without end.
pub const BAN_ENDS: &str = "moderation.ban.ends";

/// Whom a ranking leaves out, besides the [`UNRANKED`]. It reaches those who are offline too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Exclusions {
    pub now: Timestamp,
    pub has_bans: bool,
    /// Whoever has one of these player variables is in a hidden group.
    pub memberships: Vec<String>,
    /// The same, until the time that the variable holds.
    pub timed_memberships: Vec<String>,
}

/// The player variable that holds the skin with which they last joined.
pub const TEXTURES: &str = "core.textures";

/// A ranking of every player who has a variable, online or not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub variable: String,
    pub order: Order,
    pub filter: Option<Filter>,
    /// Leaves out whoever has 0 or less.
    pub is_positive_only: bool,
    /// The core fills these in when it asks.
    pub exclusions: Exclusions,
}

impl Board {
    pub fn highest(variable: impl Into<String>) -> Self {
        let order = Order {
            by: Measure::Value,
            is_descending: true,
        };
        Self {
            variable: variable.into(),
            order,
            filter: None,
            is_positive_only: false,
            exclusions: Exclusions::default(),
        }
    }
}

/// A tie goes to whoever changed their value first, and then to whoever first joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    pub by: Measure,
    pub is_descending: bool,
}

impl Order {
    pub const ALL: [(&str, Self); 6] = [
        (
            "highest-value",
            Self {
                by: Measure::Value,
                is_descending: true,
            },
        ),
        (
            "lowest-value",
            Self {
                by: Measure::Value,
                is_descending: false,
            },
        ),
        (
            "oldest-created",
            Self {
                by: Measure::Created,
                is_descending: false,
            },
        ),
        (
            "newest-created",
            Self {
                by: Measure::Created,
                is_descending: true,
            },
        ),
        (
            "oldest-updated",
            Self {
                by: Measure::Updated,
                is_descending: false,
            },
        ),
        (
            "newest-updated",
            Self {
                by: Measure::Updated,
                is_descending: true,
            },
        ),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    Value,
    Created,
    Updated,
}

/// Only players who also have this variable, with one of these values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Filter {
    pub variable: String,
    pub values: RangeInclusive<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RankedPlayer {
    pub uuid: Uuid,
    pub name: String,
    /// See [`TEXTURES`].
    pub textures: Option<String>,
    pub value: i64,
    pub created: Timestamp,
    pub updated: Timestamp,
}
