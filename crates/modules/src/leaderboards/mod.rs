//! Rankings of variables, shown as holograms in the world, as menus and on the console. Each
//! ranking in `panels.yml` is a panel.
//!
//! - `period`: a day, a week or a month.
//! - `config`: `panels.yml`.
//! - `boards`: the rankings that a panel asks the store for.
//! - `cells`: the text of a heading or a cell.
//! - `page`: the page of a panel that a viewer has chosen.
//! - `table`: a page laid out in columns.
//! - `menu`: a page as a menu of heads.
//! - `placeholders`: `%rungstone_top_…%`.
//! - `commands`: `/leaderboard`.
//! - `placement`: where panels hang, and the commands that hang them.
//! - `holograms`: shows each player the panels that they are near.
//! - `gains`: counts what each player gains in a period.
//! - `payouts`: pays the winners when a period ends.

mod boards;
mod cells;
mod commands;
mod config;
mod gains;
mod holograms;
mod menu;
mod page;
mod payouts;
mod period;
mod placeholders;
mod placement;
mod table;

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, SecondEvent, StartEvent};
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};

pub(crate) struct LeaderboardsPlugin;

impl Plugin for LeaderboardsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("leaderboards")
            .add_progress("leaderboards", &["leaderboards."])
            .add_config::<config::Panels>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_menu(menu::heads());

        app.init_resource::<placement::Placements>()
            .add_commands(placement::commands())
            .on(|world, _: &StartEvent| placement::load(world))
            .on(|world, _: &ReloadEvent| placement::load(world));

        app.on(|world, &JoinEvent(player)| holograms::update(world, player))
            .on(|world, &PlayerSecondEvent(player)| holograms::update(world, player))
            .on(holograms::update_waiting_viewers)
            .on(holograms::on_click);

        app.on(|world, _: &StartEvent| gains::watch_variables(world))
            .on(|world, _: &ReloadEvent| gains::watch_variables(world))
            .on(gains::on_change)
            .on(gains::on_wipe);

        app.init_resource::<payouts::AwaitingWinners>()
            .add_commands(payouts::commands())
            .on(|world, _: &SecondEvent| payouts::close_ended_periods(world));
    }
}
