//! The numbers that players are measured by.
//!
//! - [`counters`] lists the numbers that modules keep, so that other files can name them.
//! - [`variables`] has those that the owner declares, and their level curves.
//! - [`rankings`] says who is ahead in any of them.

pub mod counters;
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
