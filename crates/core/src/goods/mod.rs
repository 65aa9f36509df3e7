//! What players own.
//!
//! - [`money`] has the currencies, balances and payments.
//! - [`inventory`] has items, the slots that hold them and the windows that show them.
//! - [`head`] makes a player's head as an item.
//! - [`item_spec`] is an item as a file writes it, and [`sell_prices`] is what items fetch.
//! - [`total_cost`] adds up what one click takes.

pub mod head;
pub mod inventory;
pub mod item_spec;
pub mod money;
pub mod sell_prices;
pub mod total_cost;

use bevy_app::{App, Plugin};

pub(crate) struct GoodsPlugin;

impl Plugin for GoodsPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((money::MoneyPlugin, inventory::InventoryPlugin));
    }
}
