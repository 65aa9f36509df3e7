//! Turns the core's outputs into packets.
//!
//! These files each show one kind of thing:
//!
//! - `nearby`: what only those who are close are sent.
//! - `particles`, `sidebar`, `hud` and `effects`: particles, bars, titles, sounds and fireworks.
//! - `props`: entities that exist in one client only.
//! - `windows` and `equipment`: a player's own items, and those that others see on them.
//! - `commands`: the command tree and completions.
//! - `status_effects` and `haste`: effects on the client's own player.
//! - `blocks`, `atmosphere`, `isolation` and `overrides`: what one client alone is shown.
//!
//! These put them together:
//!
//! - `shown` is the record of what a client has been sent.
//! - `dispatch` hands an output to the right file.
//! - `locale` puts an output into the client's language.
//! - `delivery` empties the outbox in each tick.

pub(crate) mod atmosphere;
pub(crate) mod blocks;
pub(crate) mod commands;
pub(crate) mod delivery;
mod dispatch;
mod effects;
pub(crate) mod equipment;
mod haste;
pub(crate) mod hud;
pub(crate) mod isolation;
pub(crate) mod locale;
pub(crate) mod nearby;
mod overrides;
mod particles;
pub(crate) mod props;
pub(crate) mod shown;
mod sidebar;
mod status_effects;
pub(crate) mod windows;
