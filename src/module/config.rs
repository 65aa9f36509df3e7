//! Reading a YAML file.
//!
//! Declare the file's keys as a table of [`Key`], read them in [`Config::load`], and add the config
//! with [`Extend::add_config`](super::Extend::add_config). The file is then loaded at the start and
//! on each reload, and the owner is told of each mistake with its line.
//!
//! ```
//! use rungstone::Rungstone;
//! use rungstone::module::Extend;
//! use rungstone::module::config::{Config, Configs, Key, Kind, Loader};
//! use valence::prelude::{App, World};
//!
//! const PATH: &str = "modules/dice/config.yml";
//! const KEYS: &[Key] = &[Key::new("sides", Kind::Whole, "How many sides a die has.")
//!     .default("6")
//!     .between(2.0, 100.0)];
//!
//! #[derive(Default)]
//! struct Dice {
//!     sides: i64,
//! }
//!
//! impl Config for Dice {
//!     fn load(loader: &Loader) -> Self {
//!         loader.read(PATH, KEYS, |file| Self {
//!             sides: file.get("sides").or_default(),
//!         })
//!     }
//! }
//!
//! fn dice(app: &mut App) {
//!     app.add_config::<Dice>();
//! }
//!
//! fn sides(world: &World) -> i64 {
//!     world.config::<Dice>().sides
//! }
//!
//! let problems = Rungstone::new("my-server")
//!     .module("dice", dice)
//!     .file(PATH, "sides: 1")
//!     .check();
//! assert_eq!(problems[0].cause, "must be from 2 to 100, not 1");
//! ```
//!
//! A field can be read as a `String`, a `bool`, a whole or a decimal number, a `Duration`, a
//! [`Styled`](super::text::Styled), Valence's `ItemKind`, `BlockKind` or `BlockPos`,
//! [`Money`](super::goods::Money), a [`Cooldown`](super::rules::Cooldown), or a `Vec` of one of
//! those. Give each nested section a `const` of its own.

pub use rungstone_core::config::{Config, Configs, Field, Key, Kind, Loader, Read};
