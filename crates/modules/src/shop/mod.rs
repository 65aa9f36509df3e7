//! Shops, in which players buy items and reward blocks, and the list of what `/sell` pays.
//!
//! - `resale` finds the entries that could be sold back at a profit.
//! - `config` reads `shops.yml`.
//! - `purchase` decides whether a player may buy, and delivers.
//! - `menus` lists the shops, one shop's entries, and the sell prices.
//! - `commands` has `/shop` and `/worth`.

mod commands;
mod config;
mod menus;
mod purchase;
mod resale;

use rungstone_core::prelude::*;

pub(crate) struct ShopPlugin;

impl Plugin for ShopPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("shop")
            .add_progress("shop", &["shop."])
            .add_config::<config::Shops>()
            .add_commands(commands::all())
            .add_placeholders([commands::worth_placeholder()])
            .add_counters(purchase::counters)
            .add_menu(menus::shops())
            .add_menu(menus::entries())
            .add_menu(menus::sell_prices());
    }
}
