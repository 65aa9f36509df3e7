//! Keeping people out.
//!
//! - `bans` has kicks and bans, with their commands.
//! - `whitelist` has the whitelist, with its commands.

mod bans;
mod whitelist;

use rungstone_core::prelude::*;

pub(crate) struct ModerationPlugin;

impl Plugin for ModerationPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("moderation")
            .add_commands(bans::commands())
            .add_commands(whitelist::commands())
            .add_login_check(bans::check)
            .add_login_check(whitelist::check);
    }
}
