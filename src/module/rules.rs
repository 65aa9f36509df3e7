//! Gates and reward blocks, as the owner writes them for ranks and kits.
//!
//! Check everything first, then charge, then pay. A reward that has passed its check cannot fail,
//! so no player is charged for something that they do not get.
//!
//! ```
//! use rungstone::module::config::{Field, Key};
//! use rungstone::module::rules::{Gate, Reward};
//! use rungstone::module::text::Tokens;
//! use rungstone::module::Outcome;
//! use rungstone::Player;
//! use valence::prelude::World;
//!
//! const KEYS: &[Key] = &[Gate::KEYS, Reward::KEYS];
//!
//! struct Wish {
//!     gate: Gate,
//!     reward: Reward,
//! }
//!
//! fn read_wish(section: &Field) -> Wish {
//!     Wish {
//!         gate: Gate::read(section),
//!         reward: Reward::read(section, &[]),
//!     }
//! }
//!
//! fn grant(world: &mut World, player: Player, wish: &Wish) -> Outcome {
//!     let bill = wish.gate.check(world, player, "wishes.last")?;
//!     wish.reward.check(world)?;
//!     bill.charge(world, player, "wish")?;
//!     wish.reward.run(world, player, "wish", Tokens::new());
//!     Ok(())
//! }
//! ```

use bevy_ecs::world::World;
use rungstone_core::config::{Field, Key};
use rungstone_core::rules::actions::{Actions, Cause};
use rungstone_core::rules::gate::{self, Terms};
pub use rungstone_core::rules::gate::{Bill, Cooldown, Wait};
use rungstone_core::text::Tokens;
use rungstone_core::view::outbox;

use super::{Notice, Outcome};
use crate::Player;

/// Says whether a player may have something, and what it costs them. The default lets everyone
/// through.
#[derive(Default)]
pub struct Gate(gate::Gate);

impl Gate {
    /// Declares `permission`, `requirements`, `price` and `cooldown` among a section's keys.
    pub const KEYS: Key = Key::include(gate::Gate::KEYS, "Who may have it, and what it costs.");

    /// Reads those keys. A mistake in one is a warning, and locks the gate.
    pub fn read(section: &Field) -> Self {
        Self(gate::Gate::read(section))
    }

    /// Gives it a permission if the file gave it none.
    pub fn or_permission(mut self, node: impl Into<String>) -> Self {
        self.0.permission.get_or_insert(node.into());
        self
    }

    /// Gives it a cooldown if the file gave it none.
    pub fn or_cooldown(mut self, cooldown: Cooldown) -> Self {
        self.0.cooldown.get_or_insert(cooldown);
        self
    }

    /// Whether the player has its permission, whatever else it asks for.
    pub fn permits(&self, world: &World, player: Player) -> bool {
        self.0.permits(world, player)
    }

    /// How much of the player's cooldown is left. `record` is as for [`Self::check`].
    pub fn wait(&self, world: &World, player: Player, record: &str) -> Wait {
        self.0.wait(world, player, record)
    }

    /// Gives what passing will take from the player, or tells them why they cannot pass. `record`
    /// names the player variable that keeps when they last passed.
    pub fn check(&self, world: &World, player: Player, record: &str) -> Result<Bill, Notice> {
        let terms = Terms::with_cooldown(record);
        Ok(self.0.check(world, player, terms)?)
    }
}

/// A reward block: money, variables, commands, messages, effects and script tokens. The default
/// does nothing.
#[derive(Clone, Default)]
pub struct Reward(Actions);

impl Reward {
    /// Declares `money`, `commands`, `message` and the others among a section's keys.
    pub const KEYS: Key = Key::include(Actions::REWARD_KEYS, "What the player gets.");

    /// Reads those keys. `tokens` names the values that [`Self::run`] will be given, so that the
    /// owner is warned of a command that uses any other.
    pub fn read(section: &Field, tokens: &'static [&'static str]) -> Self {
        Self(Actions::reward(section, tokens))
    }

    /// Refuses if the reward names something that is missing, and so would be paid only in part.
    pub fn check(&self, world: &World) -> Outcome {
        self.0.check(world)
    }

    /// Runs all of it, in this tick. `reason` goes in the audit trail.
    pub fn run(&self, world: &mut World, player: Player, reason: &str, tokens: Tokens) {
        outbox::confirm(world, player);
        self.0.run(world, player, Cause::new(reason, tokens));
    }
}
