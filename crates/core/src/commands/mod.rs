//! Slash commands. A command is a set of forms, such as `eco give <player> <amount> [currency]`.

pub mod args;
mod call;
mod complete;
mod dispatch;
mod form;
mod line;
mod select;
pub(crate) mod staff;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_ecs::prelude::*;

pub use self::args::Arg;
pub(crate) use self::call::Author;
pub use self::call::{Call, Sender};
pub use self::complete::{Branch, BranchKind, complete, tree};
pub(crate) use self::dispatch::run_letter;
pub use self::dispatch::{run, run_remote};
pub use self::form::{Form, command};
pub use self::line::Line;
pub(crate) use self::select::{available, usage};
pub(crate) use self::staff::Standing;
use crate::messages::Notice;

/// A refusal changes nothing, and its notice goes to the sender.
pub type Outcome = Result<(), Notice>;

/// By command name.
#[derive(Resource, Default)]
pub(crate) struct Forms(BTreeMap<&'static str, Vec<Arc<Form>>>);

impl Forms {
    pub(crate) fn add(&mut self, module: &'static str, form: Form) {
        self.0
            .entry(form.name())
            .or_default()
            .push(Arc::new(Form { module, ..form }));
    }
}

/// Every form as it is typed, with the node that it needs beyond its command's.
pub fn patterns(world: &World) -> Vec<(&'static str, Option<&'static str>)> {
    let forms = world.resource::<Forms>().0.values().flatten();
    forms.map(|form| (form.pattern, form.permission)).collect()
}
