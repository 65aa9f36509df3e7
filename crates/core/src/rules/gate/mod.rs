//! The one gate for everything that is guarded. It is checked whole, and then charged, in the same
//! action as what it guards.
//!
//! - [`added_types`] has the requirement types that plugins add.
//! - `cooldown` says how often a player may pass, and `multiplier` raises prices with prestige.
//! - `bill` is what passing costs, and `refusal` is why a player may not pass.
//! - `requirement_type` reads each type of requirement, and `requirement` measures a player by one.
//! - `check` has the [`Gate`] itself, and `read` reads one from a file.

pub mod added_types;
mod bill;
mod check;
mod cooldown;
mod multiplier;
mod read;
mod refusal;
mod requirement;
mod requirement_type;

pub use self::bill::Bill;
pub use self::check::{Gate, Terms};
pub use self::cooldown::{Cooldown, Wait};
pub use self::multiplier::PriceMultiplier;
pub use self::refusal::Refusal;
pub use self::requirement::{Progress, Requirement};
pub use self::requirement_type::{Need, RankLookup, RankRef};
