//! The services that Rungstone's modules are written on.
//!
//! A module adds itself through [`Extend`], and works on the [`World`] through the functions
//! here. It never sees a packet or a query.

pub mod actions;
mod admin;
pub mod clock;
pub mod commands;
pub mod condition;
pub mod config;
pub mod counters;
pub mod crates;
pub mod duration;
pub mod events;
mod extend;
pub mod fixtures;
pub mod gate;
pub mod history;
pub mod inventory;
pub mod language;
pub mod manifest;
pub mod menus;
pub mod messages;
pub mod minecraft;
pub mod money;
pub mod number;
pub mod outbox;
pub mod pace;
pub mod permissions;
pub mod placeholders;
pub mod player;
pub mod props;
pub mod rankings;
pub mod requirements;
pub mod rooms;
pub mod saving;
pub mod script;
pub mod settings;
pub mod staging;
pub mod text;
pub mod typing;
pub mod variables;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

pub use self::admin::{await_files, is_reloading, reload};
use self::clock::{Clock, Random, TICKS_PER_SECOND};
use self::events::{PulseEvent, SecondEvent, TickEvent, emit};
pub use self::extend::Extend;

/// What nearly every file of a module uses.
pub mod prelude {
    pub use bevy_app::{App, Plugin};
    pub use bevy_ecs::world::World;

    pub use crate::Extend;
    pub use crate::actions::{Actions, Cause};
    pub use crate::commands::{Arg, Call, Outcome, command};
    pub use crate::config::{Config, Configs, Field, Loader, Read};
    pub use crate::messages::{Notice, notice};
    pub use crate::placeholders::Placeholder;
    pub use crate::player::{Holder, Player};
    pub use crate::text::{Lines, Styled, Template, Tokens};
}

/// The parts of a tick, in order. The first is in `PreUpdate`, and the rest in `Update`.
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

/// Needs a [`config::Folder`] and a [`manifest::Manifest`] in the world.
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        use TickSet::*;
        app.init_resource::<Clock>()
            .init_resource::<Random>()
            .init_resource::<pace::Pace>()
            .init_resource::<outbox::Outbox>()
            .init_resource::<messages::MessageFolders>()
            .init_resource::<placeholders::Placeholders>()
            .init_resource::<commands::Forms>()
            .init_resource::<actions::Nesting>()
            .init_resource::<fixtures::Fixtures>()
            .init_resource::<player::Roster>()
            .init_resource::<player::SharedHolders>()
            .init_resource::<player::Logins>()
            .init_resource::<requirements::Measures>()
            .init_resource::<saving::Saving>()
            .init_resource::<typing::ChatChecks>()
            .add_messages("core")
            .add_config::<settings::Settings>()
            .add_config::<language::Dictionary>()
            .add_config::<messages::Messages>()
            .add_config::<variables::Declarations>()
            .init_resource::<player::Changes>()
            .add_plugins((money::MoneyPlugin, permissions::PermissionsPlugin))
            .add_plugins((
                inventory::InventoryPlugin,
                menus::MenusPlugin,
                script::ScriptPlugin,
            ))
            .add_plugins((
                counters::CountersPlugin,
                rankings::RankingsPlugin,
                admin::AdminPlugin,
            ))
            .on(player::tell_news)
            .on(saving::inbox::retry_after_reload)
            .configure_sets(Update, (Input, Rules, Save).chain())
            .add_systems(
                First,
                (pace::begin, |mut clock: ResMut<Clock>| clock.start_tick()),
            )
            .add_systems(PreUpdate, receive.in_set(Receive))
            .add_systems(Update, run_timers.in_set(Rules))
            .add_systems(Update, save.in_set(Save))
            .add_systems(Last, pace::end);
        placeholders::builtin::add(app);
    }
}

fn receive(world: &mut World) {
    pace::charge(world, "saving", saving::receive);
    admin::finish_reload(world);
}

fn save(world: &mut World) {
    player::announce_changes(world);
    pace::charge(world, "saving", saving::submit);
}

fn run_timers(world: &mut World) {
    let phase = clock::tick(world) % TICKS_PER_SECOND;
    emit(world, TickEvent);
    script::resume_due(world);
    if phase == 0 {
        emit(world, SecondEvent);
    }
    let mut due = player::online(world).to_vec();
    due.retain(|player| u64::from(player.entity().index()) % TICKS_PER_SECOND == phase);
    due.into_iter()
        .for_each(|player| emit(world, PulseEvent(player)));
}

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
