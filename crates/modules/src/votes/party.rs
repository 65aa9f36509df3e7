//! The vote party. Every server adds to one count, the leader calls a party when that is full, and
//! each server then pays its own players.

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::saving;
use rungstone_core::state::holder::{Network, ThisServer};
use rungstone_core::state::player;
use rungstone_core::view::outbox;

use super::config::{Party, Votes};

const COUNT: &str = "votes.party.count";
/// The number of the latest party: on the network the one called, and on a server the one held.
const LATEST: &str = "votes.party.latest";
/// The last party that a player was paid for, so that changing servers does not get them another.
const PAID: &str = "vote-records.party";

pub(super) fn count_vote(world: &mut World) {
    if world.config::<Votes>().party.is_some() {
        Network.add(world, COUNT, 1);
    }
}

/// How many votes there are towards the next party.
pub(super) fn progress(world: &World) -> i64 {
    Network.count(world, COUNT)
}

pub(super) fn hold_if_due(world: &mut World, _: &SecondEvent) {
    let votes = world.config::<Votes>();
    let Some(party) = votes.party.as_ref().filter(|_| !saving::is_stalled(world)) else {
        return;
    };
    let is_full = progress(world) >= party.target;
    let is_held = Network.count(world, LATEST) <= ThisServer.count(world, LATEST);
    if (!is_full && is_held) || party.reward.check(world).is_err() {
        return;
    }
    if is_held && saving::is_leader(world) {
        Network.add(world, COUNT, -party.target);
        Network.add(world, LATEST, 1);
    }
    let number = Network.count(world, LATEST);
    if number > ThisServer.count(world, LATEST) {
        ThisServer.set(world, LATEST, number);
        pay_everyone(world, party, number);
    }
}

fn pay_everyone(world: &mut World, party: &Party, number: i64) {
    for player in player::online(world).to_vec() {
        if player.count(world, PAID) < number {
            player.set(world, PAID, number);
            outbox::confirm(world, player);
            notice("votes.party").send(world, player);
            party
                .reward
                .run(world, player, Cause::new("vote party", Tokens::new()));
        }
    }
}
