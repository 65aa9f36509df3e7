//! What players and admins do with money: look, pay, sell and grant.

mod commands;
mod placeholders;
mod sell;

use rungstone_core::goods::money::Currencies;
use rungstone_core::prelude::*;

pub(crate) struct EconomyPlugin;

impl Plugin for EconomyPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("economy")
            .add_progress("economy", &["economy."])
            .add_config::<sell::Prices>()
            .add_commands(commands::all())
            .add_commands(sell::commands())
            .add_placeholders(placeholders::all())
            .add_counters(balances);
    }
}

fn balances(world: &World) -> Vec<String> {
    world
        .config::<Currencies>()
        .all()
        .map(|currency| currency.variable.clone())
        .collect()
}
