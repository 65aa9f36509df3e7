//! The starter world: flat grass, with a village at its middle. The regions that make its fields
//! and its mine work are in `modules/world/config.yml`.
//!
//! Stored changes are laid over this, so a block that is moved here moves under owners' builds.
//!
//! - `levels` has the height of the ground, and `canvas` is what the parts are drawn on.
//! - `houses`, `plaza`, `farms`, `mine`, `pen` and `vault` each draw one part.
//! - `estates` draws what a folder from version 1 lacks until its owner asks for it.
//! - `generator` draws them all, and makes chunks of the result.

mod canvas;
mod estates;
mod farms;
mod generator;
mod houses;
mod levels;
mod mine;
mod pen;
mod plaza;
mod vault;

pub(crate) use self::generator::Village;
pub(crate) use self::levels::SPAWN;
