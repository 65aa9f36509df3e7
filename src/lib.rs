//! Rungstone's plugins, for a Valence server to add.
//!
//! [`Rungstone`] adds them, [`events`] tells what players achieve, and [`module`] is for writing a
//! module of your own. [`every_version`] lets newer clients join. `examples/` shows each.

#![warn(missing_docs)]

/// The `rungstone` program, for its `main` and the benchmark. It is not part of the interface.
#[doc(hidden)]
pub mod command_line;
mod console;
mod every_version;
mod language;
pub mod module;
mod plugins;

/// Listen to one with [`module::Extend::on`]. A server with gameplay of its own tells the modules
/// of harvests and kills with [`events::emit`].
pub mod events {
    pub use rungstone_core::runtime::events::emit;
    pub use rungstone_core::state::events::{
        ClaimEvent, HarvestEvent, Harvested, JoinEvent, KillEvent, PrestigeEvent, PrizeEvent,
        QuitEvent, RankupEvent,
    };
}

pub use rungstone_core::config::Problem;
pub use rungstone_core::state::player::Player;
pub use rungstone_host::{ServerList, client_of, player_of};

pub use self::every_version::every_version;
pub use self::language::Language;
pub use self::plugins::{Error, Rungstone};

/// The guide's examples are compiled with the others.
#[cfg(doctest)]
#[doc = include_str!("../docs/guides/writing-a-module.md")]
struct Guide;
