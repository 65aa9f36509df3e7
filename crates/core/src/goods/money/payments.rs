//! Payments between players. One to a player who is not held here goes through their inbox.

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use super::balances::{can_hold, charge, credit};
use super::currency::{Currencies, Money};
use crate::config::Configs;
use crate::saving::inbox::{self, InboxMessage};
use crate::saving::{PlayerRef, profiles};
use crate::state::changes;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};

/// Money on its way through an inbox. Its shape is part of the database format.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Payment {
    minor: i64,
    currency: String,
    /// The UUID and the name of the other party.
    from: (String, String),
    is_returned: bool,
}

impl Payment {
    /// For the owner's list of what waits.
    pub(crate) fn describe(&self, world: &World) -> Notice {
        let currency = world.config::<Currencies>().get(&self.currency).cloned();
        let amount = currency.map_or(self.currency.clone(), |currency| {
            currency.of(self.minor).show()
        });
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
        let receiver = PlayerRef::Uuid(to.uuid(world));
        inbox::post(world, receiver, &payment, false, |_, _| ());
    }
    Ok(())
}

/// Credits a payment, or sends it back if it does not fit. One that is refused must stay in the
/// inbox.
fn receive(world: &mut World, player: Player, payment: Payment) -> Result<(), Notice> {
    let currencies = world.config::<Currencies>();
    let Some(money) = currencies
        .get(&payment.currency)
        .map(|currency| currency.of(payment.minor))
    else {
        return Err(notice("core.money.unavailable"));
    };
    let (uuid, name) = &payment.from;
    if can_hold(world, player, &money) {
        let (how, message) = if payment.is_returned {
            ("returned", notice("core.money.returned"))
        } else {
            ("paid", notice("core.money.received"))
        };
        let why = format!("{how} by {name}");
        changes::unearned(world, |world| credit(world, player, &money, &why));
        message
            .with("amount", money.show())
            .with("name", name)
            .send(world, player);
        return Ok(());
    }
    if payment.is_returned {
        return Err(notice("core.money.too-much").about(player));
    }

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
    Ok(())
}
