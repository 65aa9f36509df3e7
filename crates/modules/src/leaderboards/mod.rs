//! Rankings of variables, shown as holograms in the world, as menus and on the console. Each
//! ranking in `panels.yml` is a panel.
//!
//! - `config`: `panels.yml`.
//! - `boards`: the rankings that a panel asks the store for.
//! - `cells`: the text of a heading or a cell.
//! - `page`: the page of a panel that a viewer has chosen.
//! - `table`: a page laid out in columns.
//! - `menu`: a page as a menu of heads.
//! - `placeholders`: `%rungstone_top_…%`.
//! - `commands`: `/leaderboard`.
//! - `placement`: where panels hang, and the commands that hang them.
//! - `hologram_props`: the heads and buttons on a panel. `hologram`: a panel as one player sees it.
//! - `holograms`: shows each player the panels that they are near.
//! - `payouts`: pays the winners when a period ends.

mod boards;
mod cells;
mod commands;
mod config;
mod hologram;
mod hologram_props;
mod holograms;
mod menu;
mod page;
mod payouts;
mod placeholders;
mod placement;
mod table;

use rungstone_core::periods;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, StartEvent};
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

        app.add_commands(payouts::commands());
        periods::add_source(app, config::NAMES, |world| {
            let panels = world.config::<config::Panels>();
            panels
                .all
                .values()
                .filter_map(|panel| panel.gains.clone())
                .collect()
        });
    }
}
