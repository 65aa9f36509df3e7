//! A vote's way in. It is stored in the voter's inbox before the site is answered. Only one server
//! holds the voter at a time, so the record that they keep of their votes finds every repeat.

use std::time::Duration;

use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::{self, Clock};
use rungstone_core::runtime::manifest::Manifest;
use rungstone_core::saving::inbox::{self, InboxMessage};
use rungstone_core::saving::{self, PlayerRef, profiles};
use rungstone_core::state::player::is_valid_name;
use serde::{Deserialize, Serialize};

use super::payment;

/// Each variable holds when a vote arrived. A reset of progress leaves them.
const SEEN: &str = "vote-records.seen.";
const REMEMBERED_FOR: Duration = Duration::from_secs(90 * 86_400);
const MAX_LETTERS: usize = 64;

/// A vote as a site sends it.
pub struct Vote {
    pub voter: String,
    pub site: String,
    /// When the site says that it was cast, in whatever form the site likes.
    pub stamp: String,
}

/// Its shape is part of the database format.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredVote {
    site: String,
    stamp: String,
    received: i64,
}

/// Calls `on_stored` once the vote is safe. An error says why the vote was not taken.
pub fn receive_vote(
    world: &mut World,
    vote: Vote,
    on_stored: impl FnOnce() + Send + Sync + 'static,
) -> Result<(), &'static str> {
    if !world.resource::<Manifest>().is_on("votes") {
        return Err("the votes module is off");
    }
    // While the store is away a vote waits with the checkpoint, since version 1 cannot be refused.
    if saving::is_stopping(world) {
        return Err("the server is stopping");
    }
    let voter = vote.voter.trim();
    if !is_valid_name(voter) {
        return Err("no player can have that name");
    }
    let stored = StoredVote {
        site: tidy(&vote.site),
        stamp: tidy(&vote.stamp),
        received: clock::now(world).0,
    };
    inbox::post(world, PlayerRef::from(voter), &stored, true, |_, _| {
        on_stored()
    });
    Ok(())
}

fn tidy(text: &str) -> String {
    let letters = text.trim().chars().filter(|letter| !letter.is_control());
    letters.take(MAX_LETTERS).collect()
}

impl InboxMessage for StoredVote {
    const KIND: &'static str = "vote";

    fn apply(self, world: &mut World, player: Player) -> Outcome {
        profiles::check_readable(world, player)?;
        let received = Timestamp(self.received);
        // A site that gives no time is paid once a day.
        let stamp = match self.stamp.contains(|letter| ('1'..='9').contains(&letter)) {
            true => self.stamp,
            false => format!("day {}", world.resource::<Clock>().day_number(received)),
        };
        let record = format!("{SEEN}{} {stamp}", self.site.to_lowercase());
        if player.has(world, &record) {
            tracing::info!(
                "{} has been paid for this vote on {} already",
                player.name(world),
                self.site
            );
            return Ok(());
        }
        payment::pay(world, player, &self.site, received)?;
        forget_old_votes(world, player);
        player.set(world, &record, clock::now(world).0);
        Ok(())
    }
}

fn forget_old_votes(world: &mut World, player: Player) {
    let now = clock::now(world);
    let records = player
        .under(world, SEEN)
        .into_iter()
        .map(|rest| format!("{SEEN}{rest}"));
    let is_old =
        |record: &String| Timestamp(player.count(world, record)).after(REMEMBERED_FOR) < now;
    for record in records.filter(is_old).collect::<Vec<_>>() {
        player.remove(world, &record);
    }
}
