//! The numbers that players are measured by.
//!
//! - `counter_registry` lists the numbers that modules keep.
//! - [`variables`] has those that the owner declares, and their level curves.
//! - [`counters`] lets a file name a number of either kind.
//! - [`format`] shows one as a number, money or time.
//! - [`rankings`] says who is ahead in any of them.

mod counter_registry;
pub mod counters;
pub mod format;
pub mod rankings;
pub mod variables;

use bevy_app::{App, Plugin};

use crate::config;

pub(crate) struct StatsPlugin;

impl Plugin for StatsPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((counters::CountersPlugin, rankings::RankingsPlugin));
        config::register::<variables::Declarations>(&mut app.world);
    }
}
