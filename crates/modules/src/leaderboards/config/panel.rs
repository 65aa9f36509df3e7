//! A panel, as the owner describes it.

use std::sync::Arc;

use indexmap::IndexMap;
use rungstone_core::config::Location;
use rungstone_core::periods::PeriodBoard;
use rungstone_core::prelude::*;
use rungstone_core::stats::counters::Counter;

use super::sorting::Sorting;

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
    pub(in crate::leaderboards) sorting: Sorting,
    pub(in crate::leaderboards) page_size: u32,
    pub(in crate::leaderboards) columns: Vec<Column>,
    pub(in crate::leaderboards) placement: Option<Placement>,
    /// How many blocks to the viewer's right of its placement it hangs.
    pub(in crate::leaderboards) offset_side: f64,
    pub(in crate::leaderboards) offset_up: f64,
    /// With a period, it ranks what was gained in that time, and not the totals.
    pub(in crate::leaderboards) gains: Option<Arc<PeriodBoard>>,
}

impl Panel {
    /// Whether a viewer would see no difference between the two.
    pub(in crate::leaderboards) fn looks_like(&self, other: &Self) -> bool {
        let period = |panel: &Self| panel.gains.as_ref().map(|gains| gains.period);
        (&self.id, &self.title, &self.description) == (&other.id, &other.title, &other.description)
            && (&self.variables, &self.sorting, period(self))
                == (&other.variables, &other.sorting, period(other))
            && (self.page_size, &self.columns) == (other.page_size, &other.columns)
    }
}

#[derive(PartialEq)]
pub(in crate::leaderboards) struct PanelVariable {
    pub(in crate::leaderboards) name: Counter,
    pub(in crate::leaderboards) label: Styled,
    /// The id of the season whose standings it shows.
    pub(in crate::leaderboards) season: Option<String>,
}

impl PanelVariable {
    /// What a command calls it.
    pub(in crate::leaderboards) fn id(&self) -> &str {
        self.season.as_deref().unwrap_or(&self.name.0)
    }
}

#[derive(PartialEq)]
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
