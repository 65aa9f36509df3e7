//! Turns a panel into the rankings that the store is asked for.

use rungstone_core::prelude::*;
use rungstone_core::saving::{Board, Filter};
use rungstone_core::stats::variables::Variable;

use super::config::{FilterValue, Panel, PanelFilter};

/// The ranking of the panel's variable at `index`, or of its gains in the current period. `None`
/// is an empty ranking: something that it needs is missing or cannot be ranked.
pub(super) fn current_board(world: &World, panel: &Panel, index: usize) -> Option<Board> {
    let stored = variable(world, panel, index)?.ranked_as()?;
    let key = match panel.period {
        Some(period) => gain_key(panel, &period.current_id(world), &stored),
        None => stored,
    };
    board_of(world, panel, key)
}

/// Ranks the player variable `key` with the panel's order and filter.
pub(super) fn board_of(world: &World, panel: &Panel, key: String) -> Option<Board> {
    let filter = match &panel.filter {
        Some(filter) => Some(resolve_filter(world, filter)?),
        None => None,
    };
    let highest = Board::highest(key);
    // In any other order, someone who gained nothing could stand where a prize is paid.
    let is_positive_only = panel.period.is_some() && panel.order != highest.order;
    Some(Board {
        order: panel.order,
        filter,
        is_positive_only,
        ..highest
    })
}

fn resolve_filter(world: &World, filter: &PanelFilter) -> Option<Filter> {
    let variable = filter.variable.find(world)?;
    if filter.equals.is_some() && !variable.has_value() {
        return None;
    }
    let stored = variable.ranked_as()?;

    let equals = match &filter.equals {
        Some(FilterValue::Number(number)) => Some(*number),
        Some(FilterValue::Global(name)) => {
            let global = name.find(world).filter(Variable::has_value)?;
            Some(global.value(world, None)?)
        }
        None => None,
    };
    Some(Filter {
        variable: stored,
        equals,
    })
}

pub(super) fn variable(world: &World, panel: &Panel, index: usize) -> Option<Variable> {
    panel.variables.get(index)?.name.find(world)
}

/// The player variable that holds how much the variable `stored` grew in one period.
pub(super) fn gain_key(panel: &Panel, period_id: &str, stored: &str) -> String {
    format!("leaderboards.{}.{period_id}.{stored}", panel.id)
}
