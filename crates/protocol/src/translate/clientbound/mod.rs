//! What becomes of each packet that a server of 1.20.1 sends.
//!
//! `dispatch` picks the translation of each packet. The translations are grouped by subject:
//!
//! - `player` has joining, respawning and being moved.
//! - `chunks` has chunks and blocks, with `paletted` and `block_entities` for their parts.
//! - `entities` has entities coming, moving and going, and `entity_data` what they wear and hold.
//! - `effects` has sounds, particles, the time and the border.
//! - `windows` has windows and their slots.
//! - `commands` has the command tree and completions.
//! - `hud` has boss bars and the tab list, and `scoreboard` objectives, scores and teams.

mod block_entities;
mod chunks;
mod commands;
mod dispatch;
mod effects;
mod entities;
mod entity_data;
mod hud;
mod paletted;
mod player;
mod scoreboard;
mod windows;

pub(super) use self::dispatch::{shared_variant, translation};
pub use self::scoreboard::SCORELESS_OBJECTIVE;
