//! Chains of `VERB:arg|arg` tokens. Plugins add the verbs; this reads chains and runs them.

mod chain;
mod cue;

mod stored;
mod thread;
mod threads;
mod token;
mod verb;

use std::sync::Arc;

use bevy_app::{App, Plugin};
use bevy_ecs::prelude::*;
use indexmap::IndexMap;

pub use self::chain::Chain;
pub use self::cue::{Arguments, Cue};

pub use self::thread::LONGEST_WAIT;
pub(crate) use self::threads::resume_due;
pub use self::threads::{Scene, SceneEvent, is_running, is_watching};

pub use self::verb::{Fault, Flow, Performed, Verb, verb};
use crate::runtime::events::listen;
use crate::state::events::SneakEvent;

pub(crate) struct ScriptPlugin;

impl Plugin for ScriptPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Verbs>()
            .init_resource::<threads::Threads>();
        let world = &mut app.world;
        listen(world, threads::on_join);
        listen(world, threads::on_quit);
        listen(world, threads::on_reset);
        listen(world, |world, &SneakEvent(player)| {
            threads::skip_scenes(world, player)
        });
    }
}

/// By name, in the order that they were added.
#[derive(Resource, Default)]
pub(crate) struct Verbs(IndexMap<&'static str, Arc<Verb>>);

impl Verbs {
    pub(crate) fn add(&mut self, verb: Verb) {
        self.0.insert(verb.name, Arc::new(verb));
    }
}

/// Every verb.
pub fn verbs(world: &World) -> impl Iterator<Item = &Verb> {
    world.resource::<Verbs>().0.values().map(Arc::as_ref)
}
