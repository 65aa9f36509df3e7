//! Balances. Every movement is audited, and confirmed only once it is stored.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::currency::{self, Currency, Money};
use crate::saving::{self, away};
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};
use crate::view::outbox;

pub fn balance(world: &World, player: Player, currency: &Arc<Currency>) -> Money {
    currency.of(player.count(world, &currency.variable))
}

/// Whether the player's balance would still fit 64 bits with this added.
pub fn can_hold(world: &World, player: Player, money: &Money) -> bool {
    balance(world, player, &money.currency)
        .minor
        .checked_add(money.minor)
        .is_some()
}

/// Gives a player money. A grant cannot fail, so a balance stops at the most that 64 bits hold.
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

/// [`deposit`], without a message for a player who is away.
pub(super) fn credit(world: &mut World, player: Player, money: &Money, why: &str) {
    let sum = balance(world, player, &money.currency)
        .minor
        .saturating_add(money.minor);
    set_balance(world, player, &money.currency.of(sum), why);
}

/// Takes all of `price` or nothing.
pub fn charge(world: &mut World, player: Player, price: &Money, why: &str) -> Result<(), Notice> {
    check_funds(world, player, price)?;
    let left = balance(world, player, &price.currency).minor - price.minor;
    set_balance(world, player, &price.currency.of(left), why);
    Ok(())
}

/// Refuses if the player cannot pay, and says how much they lack.
pub fn check_funds(world: &World, player: Player, price: &Money) -> Result<(), Notice> {
    let lacking = price.minor - balance(world, player, &price.currency).minor;
    if lacking > 0 {
        let short = notice("core.money.short").with("price", price.show());
        return Err(short.with("lacking", price.currency.of(lacking).show()));
    }
    Ok(())
}

/// Replaces a balance. `why` goes in the audit trail.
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

/// Deletes the variable of a balance that is 0. A period's gains go with it.
pub fn forget_balance(world: &mut World, player: Player, currency: &Currency) {
    player.remove(world, &currency.variable);
}

/// The variables of balances that hold something other than a number.
pub(super) fn damaged_balances(world: &mut World, player: Player) -> Vec<String> {
    let names = player
        .under(world, "economy.")
        .into_iter()
        .map(|id| format!("economy.{id}"));
    names
        .filter(|name| player.number(world, name).is_none())
        .collect()
}
