//! The tools of staff.
//!
//! - `bans` has kicks and bans, and `address_bans` has those of an address.
//! - `whitelist` has the whitelist.
//! - `records` has `/warn` and `/history`.
//! - `watching` has `/vanish` and `/invsee`.

mod address_bans;
mod bans;
mod records;
mod watching;
mod whitelist;

use rungstone_core::prelude::*;

pub(crate) struct ModerationPlugin;

impl Plugin for ModerationPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("moderation")
            .add_commands(bans::commands())
            .add_commands(address_bans::commands())
            .add_commands(whitelist::commands())
            .add_commands(records::commands())
            .add_commands(watching::commands())
            .add_menu(watching::menu())
            .add_login_check(bans::check)
            .add_login_check(address_bans::check)
            .add_login_check(whitelist::check)
            .on(address_bans::remember)
            .on(watching::stay_vanished);
    }
}
