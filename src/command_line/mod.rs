//! The command line. Start reading at [`run`].
//!
//! - `output` prints a line, and `log` sets up the log.
//! - `address` reads an address to listen on.
//! - `open_files` raises the system's limit on connections.
//! - `sockets` limits the connections of `rcon`, which takes commands from shops, and of
//!   `votifier`, which takes votes.
//! - `secrets` reads a setting that may come from the environment.
//! - `web` starts the dashboard, and tells it of each tick.
//! - `settings` reads `server.yml`.
//! - `arguments` declares the subcommands and their flags.
//! - `folder` writes a server folder's defaults, and prints its problems.
//! - `server` is `rungstone run`.
//! - `database` is `rungstone backup`, `restore` and `transfer`.
//! - `import` is `rungstone import`, and `pace` is `rungstone pace`.
//! - `reference` is `rungstone reference`, and `editors` writes the schemas for `rungstone init`.
//! - `declared_keys` gathers the keys of every file, and `languages` lists what a language lacks.
//! - `dispatch` picks among all of these.

mod address;
mod arguments;
mod database;
pub mod declared_keys;
mod dispatch;
mod editors;
mod folder;
mod import;
mod languages;
mod log;
mod map;
mod open_files;
mod output;
mod pace;
mod rcon;
mod reference;
mod secrets;
mod server;
mod settings;
mod sockets;
mod votifier;
mod web;

pub use self::dispatch::run;
