//! Rankings of variables, as panels in the world, as menus and on the console.

mod commands;
mod config;
mod menu;
mod periods;
mod placement;
mod sheet;
mod viewers;

use rungstone_core::prelude::*;
use rungstone_core::saving::RankedPlayer;
use rungstone_core::stats::rankings;
use rungstone_core::text::messages::dash;
use rungstone_core::text::placeholders::position_and_id;

use self::config::{ColumnKind, Panel, Panels};

pub(crate) struct LeaderboardsPlugin;

impl Plugin for LeaderboardsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("leaderboards")
            .add_progress("leaderboards", &["leaderboards."])
            .add_config::<Panels>()
            .add_commands(commands::all())
            .add_placeholders(placeholders())
            .add_menu(menu::heads())
            .add_plugins((
                placement::PlacementPlugin,
                viewers::ViewersPlugin,
                periods::PeriodsPlugin,
            ));
    }
}

/// They show a panel's first variable.
fn placeholders() -> [Placeholder; 3] {
    let of_row = |name: &str, description, show: fn(&World, &Panel, &RankedPlayer) -> Styled| {
        Placeholder::of_server(
            format!("rungstone_top_{name}_<position>_<panel>"),
            description,
            move |world, rest| {
                let ((index, id), panels) = (position_and_id(rest)?, world.config::<Panels>());
                let panel = panels.all.get(id)?;
                let row = panel
                    .board(world, 0)
                    .and_then(|board| rankings::top(world, board, index));
                Some(row.map_or_else(|| dash(world), |row| show(world, panel, row)))
            },
        )
        .with_ids(panel_ids)
    };
    [
        of_row("name", "Who is at a position on a panel", |_, _, row| {
            (&row.name).into()
        }),
        of_row(
            "value",
            "Their value, as the panel shows it",
            |world, panel, row| sheet::cell(world, panel, 0, ColumnKind::Value, row),
        ),
        Placeholder::of_player(
            "rungstone_top_position_<panel>",
            "The player's own position",
            |world, player, id| {
                let board = world.config::<Panels>().all.get(id)?.board(world, 0);
                let position =
                    board.and_then(|board| rankings::position(world, board, player.uuid(world))?);
                Some(position.map_or_else(|| dash(world), Styled::from))
            },
        )
        .with_ids(panel_ids),
    ]
}

fn panel_ids(world: &World) -> Vec<String> {
    world.config::<Panels>().all.keys().cloned().collect()
}
