//! Turns a panel into the rankings that the store is asked for.

use rungstone_core::periods;
use rungstone_core::prelude::*;
use rungstone_core::saving::Board;
use rungstone_core::stats::variables::Variable;

use super::config::Panel;

/// The ranking of the panel's variable at `index`, or of its gains in the current period. `None`
/// is an empty ranking: something that it needs is missing or cannot be ranked.
pub(super) fn current_board(world: &World, panel: &Panel, index: usize) -> Option<Board> {
    let ranked = panel.variables.get(index)?;
    match (&ranked.season, &panel.gains) {
        (Some(season), _) => periods::find(world, "seasons", season)?.current(world, &ranked.name),
        (None, Some(gains)) => gains.current(world, &ranked.name),
        (None, None) => panel
            .sorting
            .board(world, ranked.name.find(world)?.ranked_as()?),
    }
}

pub(super) fn variable(world: &World, panel: &Panel, index: usize) -> Option<Variable> {
    panel.variables.get(index)?.name.find(world)
}
