//! Who is on a panel, and in what order.

use rungstone_core::prelude::*;
use rungstone_core::saving::{Board, Filter, Order};
use rungstone_core::stats::counters::Counter;
use rungstone_core::stats::variables::Variable;

#[derive(Clone, PartialEq)]
pub(in crate::leaderboards) struct Sorting {
    pub(super) order: Order,
    pub(super) filter: Option<PanelFilter>,
    /// Whether it ranks what was gained in a period.
    pub(super) is_of_gains: bool,
}

/// Limits a panel to the players who have a variable, or who have one value of it.
#[derive(Clone, PartialEq)]
pub(super) struct PanelFilter {
    pub(super) variable: Counter,
    pub(super) equals: Option<FilterValue>,
}

#[derive(Clone, PartialEq)]
pub(super) enum FilterValue {
    Number(i64),
    /// Whatever this global variable holds.
    Global(Counter),
}

impl Sorting {
    /// Ranks the player variable `key`.
    pub(in crate::leaderboards) fn board(&self, world: &World, key: String) -> Option<Board> {
        let filter = match &self.filter {
            Some(filter) => Some(filter.resolve(world)?),
            None => None,
        };
        let highest = Board::highest(key);
        Some(Board {
            order: self.order,
            filter,
            // In any other order, someone who gained nothing could stand where a prize is paid.
            is_positive_only: self.is_of_gains && self.order != highest.order,
            ..highest
        })
    }
}

impl PanelFilter {
    fn resolve(&self, world: &World) -> Option<Filter> {
        let variable = self.variable.find(world)?;
        if self.equals.is_some() && !variable.has_value() {
            return None;
        }
        let equals = match &self.equals {
            Some(FilterValue::Number(number)) => Some(*number),
            Some(FilterValue::Global(name)) => {
                let global = name.find(world).filter(Variable::has_value)?;
                Some(global.value(world, None)?)
            }
            None => None,
        };
        Some(Filter {
            variable: variable.whole().ranked_as()?,
            values: variable.stored_range(equals)?,
        })
    }
}
