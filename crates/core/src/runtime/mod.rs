//! What everything else runs on.
//!
//! - [`clock`] and [`random`] are time and chance, which a test can set.
//! - [`manifest`] is `plugin.yml`, and [`settings`] is `modules/core/config.yml`.
//! - [`calendar`] has days, weeks and months, and [`game_rules`] the rules that can be off.
//! - [`profiler`] times the parts of a tick.
//! - [`action`] marks out what is saved, and shown, as one.
//! - [`events`] is how one part of the server hears of another.

pub mod action;
pub mod calendar;
pub mod clock;
pub mod events;
pub mod game_rules;
pub mod manifest;
pub mod profiler;
pub mod random;
pub mod settings;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::config;

/// The parts of a tick, in order. The first is in `PreUpdate`, and the rest are in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TickSet {
    /// The store's replies.
    Receive,
    /// What clients and the console sent.
    Input,
    /// Timers, and the world's own motion.
    Rules,
    /// The checkpoint. Nothing of value may change after it.
    Save,
}

pub(crate) struct RuntimePlugin;

impl Plugin for RuntimePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<clock::Clock>()
            .init_resource::<random::Random>()
            .init_resource::<profiler::TickProfiler>()
            .init_resource::<action::RunningAction>()
            .configure_sets(
                Update,
                (TickSet::Input, TickSet::Rules, TickSet::Save).chain(),
            )
            .add_systems(First, (profiler::begin_tick, clock::begin_tick))
            .add_systems(Last, profiler::end_tick);
        config::register::<settings::Settings>(&mut app.world);
        config::register::<game_rules::GameRules>(&mut app.world);
    }
}
