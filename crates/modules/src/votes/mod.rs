//! Rewards for voting on server lists.
//!
//! - `config` reads `votes.yml`.
//! - `party` counts everyone's votes towards a reward for all.
//! - `payment` pays one vote, and keeps the streak.
//! - `arrival` takes a vote in through the voter's inbox, so that it is paid once.
//! - `commands` has `/vote` with its menu, and `/voteadmin`.

mod arrival;
mod commands;
mod config;
mod party;
mod payment;

use rungstone_core::prelude::*;
use rungstone_core::saving::inbox;

pub use self::arrival::{Vote, receive_vote};

pub(crate) struct VotesPlugin;

impl Plugin for VotesPlugin {
    fn build(&self, app: &mut App) {
        inbox::register::<arrival::StoredVote>(&mut app.world);
        app.add_messages("votes")
            .add_progress("votes", &["votes."])
            .add_config::<config::Votes>()
            .add_commands(commands::all())
            .add_placeholders(commands::placeholders())
            .add_counters(payment::counters)
            .add_menu(commands::menu())
            .on(party::hold_if_due);
    }
}
