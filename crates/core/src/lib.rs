//! The services that Rungstone's modules are written on.
//!
//! A module adds itself through [`Extend`], and works on the `World` through the functions here. It
//! never sees a packet or a query. Each folder uses only those before it in this list:
//!
//! | Folder | Holds |
//! |---|---|
//! | [`runtime`] | the clock, chance, events, the tick's profiler and `plugin.yml` |
//! | [`state`] | players and their variables |
//! | [`view`] | what a player is shown, held back until it is saved |
//! | [`text`] | templates, placeholders, conditions, messages and languages |
//! | [`access`] | permissions and groups |
//! | [`saving`] | checkpoints, logins, the inbox and the audit trail |
//! | [`goods`] | money, items, inventories and windows |
//! | [`stats`] | declared variables, level curves, counters and rankings |
//! | [`commands`] | slash commands: their forms, arguments and completion |
//! | [`rules`] | gates, reward blocks and chains of tokens |
//! | [`periods`] | rankings that start afresh, and pay their winners |
//! | [`menus`] | screens that the owner lays out |
//! | [`crates`] | keys, the weighted draw, pity, reels and the 3D opening |
//! | [`admin`] | the commands that are always there |
//!
//! Where a lower folder needs a higher one, the higher one registers a function with it.

pub mod access;
pub mod admin;
pub mod commands;
pub mod crates;
mod extend;
pub mod goods;
pub mod menus;
pub mod periods;
mod plugin;
pub mod rules;
pub mod runtime;
pub mod saving;
pub mod state;
pub mod stats;
pub mod text;
pub mod view;

pub use rungstone_config as config;
pub use rungstone_model as model;

pub use self::extend::Extend;
pub use self::plugin::CorePlugin;

/// What nearly every file of a module uses.
pub mod prelude {
    pub use bevy_app::{App, Plugin};
    pub use bevy_ecs::world::World;

    pub use crate::Extend;
    pub use crate::commands::{Arg, Call, Outcome, command};
    pub use crate::config::{Config, Configs, Field, Key, Kind, Loader, Read};
    pub use crate::rules::actions::{Actions, Cause};
    pub use crate::state::holder::Holder;
    pub use crate::state::player::Player;
    pub use crate::text::messages::{Notice, notice};
    pub use crate::text::placeholders::Placeholder;
    pub use crate::text::{Lines, Styled, Template, Tokens};
}

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
