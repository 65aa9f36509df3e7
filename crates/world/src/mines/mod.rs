//! Mines: regions that fill with fresh rock at the start, at intervals, and once enough is dug.
//!
//! - `rescue` moves players out of the way of the rock.
//! - `refills` says when each mine is filled.
//! - `placeholders` shows how far each has got, and counts what players dig.

mod placeholders;
mod refills;
mod rescue;

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, StartEvent};

pub(crate) use self::placeholders::{BLOCKS_DUG, count_dug_block, counters, percent_dug};
pub(crate) use self::refills::{follow_config, refill, time_to_refill};

pub(crate) struct MinesPlugin;

impl Plugin for MinesPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<refills::Timers>()
            .init_resource::<rescue::Watched>()
            .add_progress("mines", &["mines."])
            .add_counters(placeholders::counters)
            .add_placeholders(placeholders::all())
            .on(|world, _: &StartEvent| follow_config(world))
            .on(|world, _: &ReloadEvent| follow_config(world))
            .on(refills::refill_those_due)
            .on(rescue::dig_out_latecomers);
    }
}
