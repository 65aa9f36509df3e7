//! Money.
//!
//! - `currency` has the currencies and amounts of them, and `price` reads an amount from a file.
//! - `balances` adds to what a player has, and takes from it.
//! - `payments` moves money between players.
//! - `boosts` multiplies what a player earns.

mod balances;
mod boosts;
mod currency;
mod payments;
mod price;

use bevy_app::{App, Plugin};

pub use self::balances::{
    balance, can_hold, charge, check_funds, deposit, forget_balance, set_balance,
};
pub(crate) use self::boosts::Boosts;
pub use self::boosts::{Boost, Boosted, Source, boosted};
pub use self::currency::{Currencies, Currency, Money};
pub(crate) use self::payments::Payment;
pub use self::payments::transfer;
pub use self::price::Price;
use crate::config;
use crate::saving::inbox;
use crate::saving::profiles::{ProfilePart, ProfileParts};

pub(crate) struct MoneyPlugin;

impl Plugin for MoneyPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        world.init_resource::<Boosts>();
        config::register::<Currencies>(world);
        inbox::register::<Payment>(world);
        world.resource_mut::<ProfileParts>().0.push(ProfilePart {
            load: balances::damaged_balances,
            save: |_| (),
        });
    }
}
