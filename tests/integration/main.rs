//! The core and the modules on a real database and a clock that the tests move, and the command
//! line. What needs a client is in `tests/scenarios`.

#![expect(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a helper of a test fails as a test does"
)]

mod admin;
mod boosters;
mod command_line;
mod crates;
mod docs;
mod economy;
mod farming;
mod files;
mod fuzz;
mod game;
mod guarantee;
mod import;
mod import_server;
mod languages;
mod launch;
mod layers;
mod leaderboards;
mod manuals;
mod messages;
mod modules;
mod outage;
mod permissions;
mod playtime;
mod progression;
mod rankup;
mod reclaim;
mod scripts;
mod simulation;
mod skins;
mod variables;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
