//! What a module is written with.
//!
//! A module is a function that adds its commands, placeholders and listeners through [`Extend`]. It
//! keeps its state in variables, through [`Holder`]. All that one command or listener changes is
//! saved together, so a crash keeps all of it or none.
//!
//! | To | Use |
//! |---|---|
//! | read a YAML file | [`config`] |
//! | pay or charge money, or give an item | [`goods`] |
//! | check a gate, or run a reward block | [`rules`] |
//! | open a menu | [`menus`] |
//! | fill in a message | [`notice`] and [`text`] |
//!
//! ```
//! use rungstone::Rungstone;
//! use rungstone::module::{Call, Extend, Holder, Outcome, command, notice};
//! use valence::prelude::{App, World};
//!
//! fn waves(app: &mut App) {
//!     app.add_messages("waves")
//!         .add_commands([command("wave", wave).changes()]);
//! }
//!
//! fn wave(world: &mut World, call: &Call) -> Outcome {
//!     let count = call.sender()?.add(world, "waves.count", 1);
//!     call.reply(world, notice("waves.done").with("count", count));
//!     Ok(())
//! }
//!
//! let messages = "done: You have waved %count% <plural:count:time:times>.";
//! let rungstone = Rungstone::new("my-server")
//!     .module("waves", waves)
//!     .file("modules/waves/messages.yml", messages);
//! assert_eq!(rungstone.check(), []);
//! ```

pub mod config;
pub mod goods;
pub mod menus;
pub mod rules;
pub mod text;

pub use rungstone_core::Extend;
pub use rungstone_core::commands::{Arg, Call, Form, Outcome, command};
pub use rungstone_core::rules::script::{Arguments, Cue, Flow, Performed, Verb, verb};
pub use rungstone_core::state::holder::Holder;
pub use rungstone_core::text::messages::{Notice, notice};
pub use rungstone_core::text::placeholders::Placeholder;
