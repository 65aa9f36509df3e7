//! Counts what each player gains in a day, a week or a month, for the panels that have a period.
//! A period is open from its first gain until it has been paid.

use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::changes::{self, ChangeEvent};
use rungstone_core::state::events::WipeEvent;
use rungstone_core::state::holder::Network;

use super::boards::{self, gain_key};
use super::config::{Panel, Panels};

/// Each open period has a network variable: this, the panel's id, a dot and the period's id.
const OPEN_PREFIX: &str = "leaderboards.open.";

/// Asks for a [`ChangeEvent`] whenever a variable of a panel with a period changes.
pub(super) fn watch_variables(world: &mut World) {
    let names: Vec<_> = world
        .config::<Panels>()
        .all
        .values()
        .filter(|panel| panel.period.is_some())
        .flat_map(|panel| stored_names(world, panel))
        .collect();
    changes::watch(world, "leaderboards", names);
}

/// A loss counts against a gain, so that buying and selling again earns nothing.
pub(super) fn on_change(world: &mut World, change: &ChangeEvent) {
    let Some(player) = change.player else {
        return;
    };
    for panel in world.config::<Panels>().all.values() {
        let Some(period) = panel.period else {
            continue;
        };
        if !stored_names(world, panel).contains(&change.name) {
            continue;
        }

        if change.after.is_none() {
            remove_unpaid_gains(world, player, panel, &change.name);
        } else if change.gain() != 0 {
            let period_id = period.current_id(world);
            let key = gain_key(panel, &period_id, &change.name);
            player.add(world, &key, change.gain());
            Network.start(world, &open_key(panel, &period_id), 1);
        }
    }
}

fn remove_unpaid_gains(world: &mut World, player: Player, panel: &Panel, stored: &str) {
    let keys: Vec<_> = open_periods(world, panel)
        .into_iter()
        .map(|period_id| gain_key(panel, period_id, stored))
        .collect();
    for key in keys {
        player.remove(world, &key);
    }
}

/// Wiping a variable wipes the gains made in it, even if their panel is no longer in the file.
pub(super) fn on_wipe(world: &mut World, wipe: &WipeEvent) {
    if wipe.prefix.starts_with("leaderboards.") {
        return;
    }
    let gains: Vec<_> = Network
        .under(world, OPEN_PREFIX)
        .into_iter()
        .map(|panel_and_period| format!("leaderboards.{panel_and_period}.{}", wipe.prefix))
        .collect();
    for gain in gains {
        if wipe.is_exact {
            saving::purge(world, &gain);
        } else {
            saving::wipe(world, &gain);
        }
    }
}

/// The ids of the panel's periods that have yet to be paid.
pub(super) fn open_periods<'w>(world: &'w World, panel: &Panel) -> Vec<&'w str> {
    Network.under(world, &open_key(panel, ""))
}

/// The network variable that marks a period as open.
pub(super) fn open_key(panel: &Panel, period_id: &str) -> String {
    format!("{OPEN_PREFIX}{}.{period_id}", panel.id)
}

/// The names that the panel's variables are stored under, each once.
pub(super) fn stored_names(world: &World, panel: &Panel) -> Vec<String> {
    let mut names: Vec<_> = (0..panel.variables.len())
        .filter_map(|index| boards::variable(world, panel, index)?.ranked_as())
        .collect();
    names.sort();
    names.dedup();
    names
}
