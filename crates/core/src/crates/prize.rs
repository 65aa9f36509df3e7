//! What a crate holds.

use std::sync::Arc;

use crate::goods::inventory::item::Slot;
use crate::model::minecraft::{Color, ItemStack};
use crate::prelude::*;

/// One thing that a crate can give.
pub struct Prize {
    /// It is stored, so it must hold neither a space nor a colon.
    pub id: String,
    pub name: Styled,
    pub tier: Arc<Tier>,
    pub weight: Weight,
    /// How often one player can win it. Only a prize with a weight of its own can have one.
    pub limit: Option<i64>,
    /// Values for messages and menus, besides `%name%`, `%reward%` and `%tier%`.
    pub extra_tokens: Tokens,
    pub reward: Box<dyn Reward>,
}

impl Prize {
    pub(super) fn tokens(&self) -> Tokens {
        self.extra_tokens
            .clone()
            .with("name", &self.name)
            .with("reward", &self.name)
            .with("tier", &self.tier.name)
    }
}

/// How likely a prize is to be drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// Its tier's weight is split evenly among all such prizes of that tier.
    ShareOfTier,
    /// It has this weight whatever its tier.
    Own(i64),
}

/// A rarity, such as common or legendary.
#[derive(Default)]
pub struct Tier {
    pub id: String,
    pub name: Styled,
    pub colour: Color,
    /// For the prizes that have [`Weight::ShareOfTier`].
    pub weight: i64,
    /// A higher priority is a better tier. Pity compares it.
    pub priority: i64,
    /// What the winner of one of its prizes is shown.
    pub effects: Actions,
    /// What everyone is told of such a win.
    pub broadcast: Lines,
}

/// The module's side of a prize: how it looks, and what winning it does.
pub trait Reward: Send + Sync {
    /// Gives the prize. This runs in the action that spends the key, before anything is shown.
    fn give(&self, world: &mut World, player: Player) -> Award;

    /// Refuses if the prize could not be given whole. Its crate then stays shut.
    fn check(&self, _world: &World) -> Outcome {
        Ok(())
    }

    /// Shows what waited for the prize's reel to stop. `tokens` are the prize's values.
    fn announce(&self, _world: &mut World, _player: Player, _tokens: Tokens) {}

    /// What the odds screen has as `%details%`.
    fn details(&self, _world: &World, _player: Player) -> Styled {
        Styled::default()
    }

    /// The item that stands for the prize. It may change with the server's `tick`.
    fn icon(&self, tick: u64) -> ItemStack;

    /// Whether the odds screen marks the prize as one that the player has.
    fn is_owned(&self, _world: &World, _player: Player) -> bool {
        false
    }

    /// What a figure beside the 3D opening wears, from the head down. `None` shows no figure.
    fn outfit(&self, _tick: u64) -> Option<[Slot; 4]> {
        None
    }
}

/// What came of giving a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    Won,
    /// The player had it already, and the engine gives them `refund` virtual keys.
    Duplicate {
        refund: i64,
    },
}

impl Award {
    pub fn is_duplicate(self) -> bool {
        self != Self::Won
    }

    /// How many keys came back.
    pub fn refund(self) -> i64 {
        match self {
            Self::Won => 0,
            Self::Duplicate { refund } => refund,
        }
    }
}

/// A prize that a player has drawn and been given.
#[derive(Clone)]
pub struct DrawnPrize {
    pub prize: Arc<Prize>,
    pub award: Award,
}

impl DrawnPrize {
    pub(super) fn tokens(&self) -> Tokens {
        self.prize.tokens().with("refund", self.award.refund())
    }
}
