//! What players and admins do with money: look, pay, sell and grant. The balances themselves belong
//! to the core.
//!
//! - `progress` names what is stored for each player.
//! - `commands` has `/balance`, `/baltop`, `/pay` and `/eco`.
//! - `sell` has `/sell`.
//! - `placeholders` has `%survivalcore_economy_…%` and `%vault_eco_…%`.

mod commands;
mod placeholders;
mod progress;
mod sell;

use rungstone_core::goods::sell_prices::SellPrices;
use rungstone_core::prelude::*;

pub(crate) struct EconomyPlugin;

impl Plugin for EconomyPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("economy")
            .add_progress("economy", &["economy."])
            .add_config::<SellPrices>()
            .add_commands(commands::all())
            .add_commands(sell::commands())
            .add_placeholders(placeholders::all())
            .add_counters(progress::counters);
    }
}
