//! Chains of `VERB:arg|arg` tokens. Plugins add the verbs; this reads chains and runs them.
//!
//! - `fault` is what can be wrong with a token, and `cue` is what a verb's handler is given.
//! - `verb` declares a verb, and `registry` has them all.
//! - `token` is one use of a verb, and `chain` is a list of tokens. A verb may answer with a chain
//!   to run next, so these types refer to each other.
//! - `running_chain` is a chain that has started, and `stored` saves one while it waits.
//! - `scheduler` holds the waiting chains, and `cutscene` knows who is watching one.
//! - `runner` runs the tokens, and `listeners` handles joins, quits, sneaks and resets.

mod chain;
mod cue;
mod cutscene;
mod fault;
mod listeners;
mod registry;
mod runner;
mod running_chain;
mod scheduler;
mod stored;
mod token;
mod verb;

use bevy_app::{App, Plugin};

pub use self::chain::Chain;
pub use self::cue::{Arguments, Cue};
pub use self::cutscene::{CutsceneEvent, CutsceneStage, is_in_cutscene};
pub use self::fault::Fault;
pub(crate) use self::registry::Verbs;
pub use self::registry::verbs;
pub(crate) use self::runner::resume_due;
pub use self::running_chain::LONGEST_WAIT;
pub use self::scheduler::is_running;
pub use self::verb::{Flow, Performed, Verb, verb};
use crate::runtime::events::listen;

pub(crate) struct ScriptPlugin;

impl Plugin for ScriptPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Verbs>()
            .init_resource::<scheduler::Scheduler>();
        let world = &mut app.world;
        listen(world, listeners::on_join);
        listen(world, listeners::on_quit);
        listen(world, listeners::on_reset);
        listen(world, listeners::on_sneak);
    }
}
