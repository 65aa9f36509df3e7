//! The core as one plugin, and what it does in each tick.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::access::AccessPlugin;
use crate::admin::{self, AdminPlugin};
use crate::commands::CommandsPlugin;
use crate::goods::GoodsPlugin;
use crate::menus::MenusPlugin;
use crate::rules::{RulesPlugin, script};
use crate::runtime::clock::{self, TICKS_PER_SECOND};
use crate::runtime::events::{self, SecondEvent, TickEvent, emit};
use crate::runtime::{RuntimePlugin, TickSet, profiler};
use crate::saving::{self, SavingPlugin, away};
use crate::state::events::PlayerSecondEvent;
use crate::state::{StatePlugin, changes, player};
use crate::stats::StatsPlugin;
use crate::text::TextPlugin;
use crate::view::ViewPlugin;

/// Needs a [`Folder`](crate::config::Folder) and a
/// [`Manifest`](crate::runtime::manifest::Manifest) in the world.
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            RuntimePlugin,
            StatePlugin,
            ViewPlugin,
            TextPlugin,
            AccessPlugin,
        ))
        .add_plugins((
            SavingPlugin,
            GoodsPlugin,
            StatsPlugin,
            CommandsPlugin,
            RulesPlugin,
        ))
        .add_plugins((MenusPlugin, AdminPlugin))
        .add_systems(PreUpdate, receive.in_set(TickSet::Receive))
        .add_systems(Update, run_timers.in_set(TickSet::Rules))
        .add_systems(Update, save.in_set(TickSet::Save));
        // Last, so that it follows whatever else the core tells a player who joins.
        events::listen(&mut app.world, away::tell_on_join);
    }
}

fn receive(world: &mut World) {
    profiler::measure(world, "saving", saving::receive);
    admin::finish_reload(world);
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
    for player in due {
        emit(world, PlayerSecondEvent(player));
    }
}

fn save(world: &mut World) {
    changes::announce(world);
    profiler::measure(world, "saving", saving::submit);
}
