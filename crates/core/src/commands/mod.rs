//! Slash commands. A command is a set of forms, such as `eco give <player> <amount> [currency]`.
//!
//! - [`args`] has typed arguments, and `seniority` says who stands above whom.
//! - `call` is one use of a command with its arguments read.
//! - `form` is one way to type a command, and `defined` has the owner's own commands.
//! - `registry` has them all.
//! - `allowed` says which a sender may run, and `usage` tells them how to type one.
//! - `select` finds the form that some words are, and reads its arguments.
//! - `staff` records staff commands, and keeps them from reaching higher staff.
//! - `dispatch` runs a command wherever its target is.
//! - `line` is a command written in a file, and `complete` is tab completion.
//! - [`chat_box`] takes what a player types.
//! - [`history`] and [`ranking_pages`] print what several commands print.
//! - [`file_edits`] is for commands that write the owner's files.

mod allowed;
pub mod args;
mod call;
pub mod chat_box;
mod complete;
mod defined;
mod dispatch;
pub mod file_edits;
mod form;
pub mod history;
mod line;
pub mod ranking_pages;
mod registry;
mod select;
mod seniority;
pub(crate) mod staff;
mod usage;

use bevy_app::{App, Plugin};

pub(crate) use self::allowed::available;
pub use self::args::Arg;
pub use self::call::{Call, Outcome, Sender};
pub use self::complete::{CommandNode, CommandNodeKind, complete, tree};
pub use self::defined::{DefinedCommand, DefinedCommands};
pub(crate) use self::dispatch::ForwardedCommand;
pub use self::dispatch::{reply_later, run, run_remote};
pub use self::form::{Form, command};
pub use self::line::{CommandLine, TYPED_WORDS};
pub(crate) use self::registry::{Forms, about, add};
pub use self::registry::{give_way_to, is_taken, patterns};
pub use self::usage::translatable_texts;
pub(crate) use self::usage::usage;
use crate::access::wildcards::StaffForms;
use crate::saving::inbox;

pub(crate) struct CommandsPlugin;

impl Plugin for CommandsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Forms>()
            .init_resource::<dispatch::LateReplies>()
            .init_resource::<chat_box::ChatChecks>()
            .insert_resource(StaffForms(staff::staff_forms));
        inbox::register::<ForwardedCommand>(&mut app.world);
    }
}
