//! Rankings of what players gain in a day, a week or a month, whose winners are paid once when it
//! ends. Leaderboard panels with a `period`, and seasons, are both made of these.
//!
//! - `board` is one such ranking, with its stored names, and `prizes` reads who wins what.
//! - `registry` has the boards of all modules.
//! - `gains` counts what each player gains.
//! - `payouts` pays the winners.

mod board;
mod gains;
mod payouts;
mod prizes;
mod registry;

use bevy_app::{App, Plugin};

pub use self::board::{BoardNames, PeriodBoard, Ranking};
pub use self::payouts::{ClosedEvent, POSITION, close_early, pay};
pub use self::prizes::{Prize, read_prizes};
pub use self::registry::{BoardSource, find};
use crate::Extend;
use crate::runtime::events::{ReloadEvent, SecondEvent, StartEvent};

/// Adds a module's boards. The first call also starts the counting and the paying.
pub fn add_source(app: &mut App, names: BoardNames, source: BoardSource) {
    if !app.is_plugin_added::<PeriodsPlugin>() {
        app.add_plugins(PeriodsPlugin);
    }
    app.world
        .resource_mut::<registry::Boards>()
        .sources
        .push((names, source));
}

struct PeriodsPlugin;

impl Plugin for PeriodsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<registry::Boards>()
            .init_resource::<payouts::AwaitingWinners>()
            .on(|world, _: &StartEvent| registry::gather(world))
            .on(|world, _: &ReloadEvent| registry::gather(world))
            .on(gains::on_change)
            .on(gains::on_wipe)
            .on(|world, _: &SecondEvent| payouts::close_ended_periods(world));
    }
}
