//! The variables that are stored for each player: one balance for each currency.

use rungstone_core::goods::money::Currencies;
use rungstone_core::prelude::*;

pub(super) fn counters(world: &World) -> Vec<String> {
    let currencies = world.config::<Currencies>();
    currencies
        .all()
        .map(|currency| currency.variable.clone())
        .collect()
}
