//! The `%rungstone_top_…%` placeholders, which show a panel's first variable.

use rungstone_core::prelude::*;
use rungstone_core::saving::RankedPlayer;
use rungstone_core::stats::rankings;
use rungstone_core::text::messages::dash;
use rungstone_core::text::placeholders::position_and_id;

use super::boards::current_board;
use super::cells::cell;
use super::config::{ColumnKind, Panel, Panels, panel_ids};

pub(super) fn all() -> [Placeholder; 3] {
    let placeholders = [
        Placeholder::of_server(
            "rungstone_top_name_<position>_<panel>",
            "Who is at a position on a panel",
            name_at,
        ),
        Placeholder::of_server(
            "rungstone_top_value_<position>_<panel>",
            "Their value, as the panel shows it",
            value_at,
        ),
        Placeholder::of_player(
            "rungstone_top_position_<panel>",
            "The player's own position",
            own_position,
        ),
    ];
    placeholders.map(|placeholder| placeholder.with_ids(panel_ids))
}

fn name_at(world: &World, position_and_panel: &str) -> Option<Styled> {
    show_row(world, position_and_panel, |_, row| (&row.name).into())
}

fn value_at(world: &World, position_and_panel: &str) -> Option<Styled> {
    show_row(world, position_and_panel, |panel, row| {
        cell(world, panel, 0, ColumnKind::Value, row)
    })
}

/// A position that nobody holds is shown as a dash.
fn show_row(
    world: &World,
    position_and_panel: &str,
    show: impl Fn(&Panel, &RankedPlayer) -> Styled,
) -> Option<Styled> {
    let (index, id) = position_and_id(position_and_panel)?;
    let panels = world.config::<Panels>();
    let panel = panels.all.get(id)?;
    match current_board(world, panel, 0).and_then(|board| rankings::top(world, board, index)) {
        Some(row) => Some(show(panel, row)),
        None => Some(dash(world)),
    }
}

fn own_position(world: &World, player: Player, id: &str) -> Option<Styled> {
    let panels = world.config::<Panels>();
    let board = current_board(world, panels.all.get(id)?, 0);
    let position = board.and_then(|board| rankings::position(world, board, player.uuid(world)));
    match position.flatten() {
        Some(position) => Some(position.into()),
        None => Some(dash(world)),
    }
}
