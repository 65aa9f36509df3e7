//! Balances. Every movement is audited, and confirmed only once it is stored.

mod currency;

use std::sync::Arc;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

pub use self::currency::{Currencies, Currency, Money, Price};
use crate::config::{self, Configs};
use crate::saving::inbox::{self, InboxMessage};
use crate::saving::profiles::{self, ProfilePart, ProfileParts};
use crate::saving::{self, PlayerRef, away};
use crate::state::changes;
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};
use crate::view::outbox;

pub(crate) struct MoneyPlugin;

impl Plugin for MoneyPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        world.init_resource::<Boosts>();
        config::register::<Currencies>(world);
        inbox::register::<Payment>(world);
        world.resource_mut::<ProfileParts>().0.push(ProfilePart {
            load: damaged_balances,
            save: |_| (),
        });
    }
}

pub fn balance(world: &World, player: Player, currency: &Arc<Currency>) -> Money {
    currency.of(player.count(world, &currency.variable))
}

/// The variables of balances that hold something other than a number.
fn damaged_balances(world: &mut World, player: Player) -> Vec<String> {
    let names = player
        .under(world, "economy.")
        .into_iter()
        .map(|id| format!("economy.{id}"));
    names
        .filter(|name| player.number(world, name).is_none())
        .collect()
}

pub fn can_hold(world: &World, player: Player, money: &Money) -> bool {
    balance(world, player, &money.currency)
        .minor
        .checked_add(money.minor)
        .is_some()
}

pub fn set_balance(world: &mut World, player: Player, to: &Money, why: &str) {
    let change = to
        .minor
        .saturating_sub(balance(world, player, &to.currency).minor);
    if change != 0 {
        player.set(world, &to.currency.variable, to.minor);
        currency::pin_decimals(world, &to.currency);
        saving::audit(world, player, "money", &to.currency.id, change, why);
        outbox::confirm(world, player);
    }
}

/// For a balance of 0. A period's gains go with it.
pub fn forget_balance(world: &mut World, player: Player, currency: &Currency) {
    player.remove(world, &currency.variable);
}

/// A grant cannot fail, so a balance stops at the most that 64 bits hold.
pub fn deposit(world: &mut World, player: Player, money: &Money, why: &str) {
    credit(world, player, money, why);
    if money.minor > 0 {
        away::tell_if_away(
            world,
            player,
            notice("core.away.money").with("amount", money.show()),
        );
    }
}

fn credit(world: &mut World, player: Player, money: &Money, why: &str) {
    let sum = balance(world, player, &money.currency)
        .minor
        .saturating_add(money.minor);
    set_balance(world, player, &money.currency.of(sum), why);
}

pub fn check_funds(world: &World, player: Player, price: &Money) -> Result<(), Notice> {
    let lacking = price.minor - balance(world, player, &price.currency).minor;
    if lacking > 0 {
        let short = notice("core.money.short").with("price", price.show());
        return Err(short.with("lacking", price.currency.of(lacking).show()));
    }
    Ok(())
}

/// Takes all of `price` or nothing.
pub fn charge(world: &mut World, player: Player, price: &Money, why: &str) -> Result<(), Notice> {
    check_funds(world, player, price)?;
    let left = balance(world, player, &price.currency).minor - price.minor;
    set_balance(world, player, &price.currency.of(left), why);
    Ok(())
}

/// Money on its way through an inbox. Its shape is part of the database format.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Payment {
    minor: i64,
    currency: String,
    /// The UUID and the name of the other party.
    from: (String, String),
    is_returned: bool,
}

/// Moves money between players. `to` may be a copy of someone who is not held here.
pub fn transfer(world: &mut World, from: Player, to: Player, money: &Money) -> Result<(), Notice> {
    if !can_hold(world, to, money) {
        return Err(notice("core.money.too-much").about(to));
    }
    let why = format!("paid to {}", to.name(world));
    changes::unearned(world, |world| charge(world, from, money, &why))?;
    let payment = Payment {
        minor: money.minor,
        currency: money.currency.id.clone(),
        from: (from.uuid(world).to_string(), from.name(world).to_owned()),
        is_returned: false,
    };
    // A reload may have removed the currency while the receiver was looked up.
    if !to.is_held(world) || receive(world, to, payment.clone()).is_err() {
        inbox::post(
            world,
            PlayerRef::Uuid(to.uuid(world)),
            &payment,
            false,
            |_, _| (),
        );
    }
    Ok(())
}

impl Payment {
    /// For the owner's list of what waits.
    pub(crate) fn describe(&self, world: &World) -> Notice {
        let currency = world.config::<Currencies>().get(&self.currency).cloned();
        let amount = currency.map_or(self.currency.clone(), |it| it.of(self.minor).show());
        notice("core.inbox.payment")
            .with("amount", amount)
            .with("name", &self.from.1)
    }
}

impl InboxMessage for Payment {
    const KIND: &'static str = "payment";

    fn apply(self, world: &mut World, player: Player) -> Result<(), Notice> {
        profiles::check_readable(world, player)?;
        receive(world, player, self)
    }
}

/// A payment that is refused must stay in the inbox.
fn receive(world: &mut World, player: Player, payment: Payment) -> Result<(), Notice> {
    let currencies = world.config::<Currencies>();
    let Some(money) = currencies
        .get(&payment.currency)
        .map(|it| it.of(payment.minor))
    else {
        return Err(notice("core.money.unavailable"));
    };
    let (uuid, name) = &payment.from;
    match (can_hold(world, player, &money), payment.is_returned) {
        (true, is_returned) => {
            let (how, told) = match is_returned {
                true => ("returned", notice("core.money.returned")),
                false => ("paid", notice("core.money.received")),
            };
            let why = format!("{how} by {name}");
            changes::unearned(world, |world| credit(world, player, &money, &why));
            told.with("amount", money.show())
                .with("name", name)
                .send(world, player);
        }
        (false, false) => {
            let sender = PlayerRef::from(uuid.as_str());
            let from = (
                player.uuid(world).to_string(),
                player.name(world).to_owned(),
            );
            let back = Payment {
                from,
                is_returned: true,
                ..payment
            };
            inbox::post(world, sender, &back, false, |_, _| ());
        }
        (false, true) => return Err(notice("core.money.too-much").about(player)),
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boosted {
    Money,
    Xp,
}

/// The ways of earning that boosters apply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Farming,
    Sell,
}

/// The multiplier that a player has now.
pub type Boost = fn(&World, Player, Boosted, Source) -> Decimal;

#[derive(Resource, Default)]
pub(crate) struct Boosts(pub(crate) Vec<Boost>);

/// `amount` with the player's boosters, rounded down.
pub fn boosted(world: &World, player: Player, what: Boosted, source: Source, amount: i64) -> i64 {
    let mut boosts = world.resource::<Boosts>().0.iter();
    let product = boosts.try_fold(Decimal::from(amount), |amount, boost| {
        amount.checked_mul(boost(world, player, what, source))
    });
    product
        .and_then(|product| product.floor().try_into().ok())
        .unwrap_or(i64::MAX)
}
