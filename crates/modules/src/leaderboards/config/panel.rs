//! A panel, as the owner describes it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use indexmap::IndexMap;
use rungstone_core::config::Location;
use rungstone_core::prelude::*;
use rungstone_core::saving::Order;
use rungstone_core::stats::counters::Counter;

use crate::leaderboards::period::Period;

#[derive(Default)]
pub(in crate::leaderboards) struct Panels {
    pub(in crate::leaderboards) all: IndexMap<String, Arc<Panel>>,
    pub(super) max_per_room: usize,
}

/// One leaderboard: what it ranks, how it looks, where it hangs and what it pays.
pub(in crate::leaderboards) struct Panel {
    pub(in crate::leaderboards) id: String,
    pub(in crate::leaderboards) title: Styled,
    pub(in crate::leaderboards) description: Styled,
    /// A viewer can switch between these. Placeholders and rewards use the first.
    pub(in crate::leaderboards) variables: Vec<PanelVariable>,
    pub(in crate::leaderboards) order: Order,
    pub(in crate::leaderboards) filter: Option<PanelFilter>,
    pub(in crate::leaderboards) page_size: u32,
    pub(in crate::leaderboards) columns: Vec<Column>,
    pub(in crate::leaderboards) placement: Option<Placement>,
    /// How many blocks to the viewer's right of its placement it hangs.
    pub(in crate::leaderboards) offset_side: f64,
    pub(in crate::leaderboards) offset_up: f64,
    /// With a period, it ranks what was gained in that time, and not the totals.
    pub(in crate::leaderboards) period: Option<Period>,
    pub(in crate::leaderboards) rewards: Vec<PositionReward>,
}

pub(in crate::leaderboards) struct PanelVariable {
    pub(in crate::leaderboards) name: Counter,
    pub(in crate::leaderboards) label: Styled,
}

/// Limits a panel to the players who have a variable, or who have one value of it.
pub(in crate::leaderboards) struct PanelFilter {
    pub(in crate::leaderboards) variable: Counter,
    pub(in crate::leaderboards) equals: Option<FilterValue>,
}

pub(in crate::leaderboards) enum FilterValue {
    Number(i64),
    /// Whatever this global variable holds.
    Global(Counter),
}

pub(in crate::leaderboards) struct Column {
    pub(in crate::leaderboards) kind: ColumnKind,
    /// `None` is the default heading for its kind.
    pub(in crate::leaderboards) heading: Option<Styled>,
    pub(in crate::leaderboards) min_pixels: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::leaderboards) enum ColumnKind {
    Username,
    Value,
    Text,
    Updated,
    Created,
    Level,
}

/// Where in the world a panel hangs.
#[derive(Clone, Copy)]
pub(in crate::leaderboards) struct Placement {
    pub(in crate::leaderboards) location: Location,
    /// Quarter turns from south.
    pub(in crate::leaderboards) facing: u8,
}

/// What the players who end a period at these positions are given.
pub(in crate::leaderboards) struct PositionReward {
    pub(in crate::leaderboards) positions: RangeInclusive<u32>,
    pub(in crate::leaderboards) actions: Actions,
}
