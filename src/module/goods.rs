//! Money and items.
//!
//! Each movement leaves a row with its `reason` in the audit trail, and is shown to the player only
//! once it is saved.
//!
//! ```
//! use rungstone::module::goods::{Money, give_item};
//! use rungstone::module::{Call, Outcome};
//! use valence::prelude::{ItemKind, ItemStack, World};
//!
//! fn buy_bread(world: &mut World, call: &Call) -> Outcome {
//!     let player = call.sender()?;
//!     Money::parse(world, "2.50", None)?.charge(world, player, "bakery")?;
//!     give_item(world, player, &ItemStack::new(ItemKind::Bread, 1, None), 3, "bakery");
//!     Ok(())
//! }
//! ```

use bevy_ecs::world::World;
use rungstone_core::config::{Configs, Field, Kind, Read};
use rungstone_core::goods::inventory;
use rungstone_core::goods::money::{self, Currencies, Price};
use rungstone_core::text::Styled;
use rungstone_core::text::messages::bad_number;
use rungstone_core::view::outbox;
use valence::prelude::ItemStack;

use super::{Notice, Outcome};
use crate::Player;

/// An amount of one currency. A file writes it as `2500` or `{amount: 50, currency: gems}`. The
/// default is no money at all.
#[derive(Clone, Debug, PartialEq)]
pub struct Money(Price);

impl Money {
    /// For declaring a key that holds one.
    pub const KIND: Kind = Price::KIND;

    /// An amount as a player types it, such as `2.5k`. Without a `currency`, it is in the default
    /// one. The refusal says what is wrong with it.
    pub fn parse(world: &World, amount: &str, currency: Option<&str>) -> Result<Self, Notice> {
        let id = currency.unwrap_or_default();
        let price = match world.config::<Currencies>().get(id) {
            Some(currency) => Price::Of(
                currency
                    .parse(amount)
                    .map_err(|error| bad_number(error, amount))?,
            ),
            None => Price::UnknownCurrency(id.to_owned()),
        };
        price.money()?;
        Ok(Self(price))
    }

    /// Adds it to the player's balance. It is refused only if a file names a currency that does not
    /// exist.
    pub fn pay(&self, world: &mut World, player: Player, reason: &str) -> Outcome {
        if let Some(amount) = self.0.money()? {
            money::deposit(world, player, amount, reason);
        }
        Ok(())
    }

    /// Takes all of it from the player's balance, or takes nothing and says how much is lacking.
    pub fn charge(&self, world: &mut World, player: Player, reason: &str) -> Outcome {
        match self.0.money()? {
            Some(amount) => money::charge(world, player, amount, reason),
            None => Ok(()),
        }
    }

    /// As players read it, such as `$1,500`.
    pub fn show(&self, world: &World) -> Styled {
        self.0.show(world)
    }
}

impl Default for Money {
    fn default() -> Self {
        Self(Price::Free)
    }
}

impl Read for Money {
    fn read(field: &Field) -> Option<Self> {
        Price::read(field).map(Self)
    }
}

/// Gives the player `count` of `item`, whatever the size of that stack. What does not fit waits for
/// them in `/deliveries`, so it cannot fail.
pub fn give_item(world: &mut World, player: Player, item: &ItemStack, count: u32, reason: &str) {
    if count > 0 {
        inventory::grant(world, player, item, count.into(), reason);
        outbox::confirm(world, player);
    }
}
