//! The other servers on the database: what they have changed, and whether they are alive.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_store::contract::{Entry, Peer, PeerNews};

use super::queue::{Neighbours, STALL_AFTER, Saving, is_stopping};
use crate::runtime::clock;
use crate::runtime::events::emit;
use crate::state::events::NetworkVariableEvent;
use crate::state::holder::{Holder, Network, Variables};
use crate::text::messages::{Notice, notice};

const TAKE_OVER_AFTER: Duration = Duration::from_secs(30);

/// Takes in what the store says of the other servers, and frees the players of any that has died.
pub(super) fn apply_report(world: &mut World, report: PeerNews) {
    let now = clock::uptime(world);
    let Saving {
        neighbours, draft, ..
    } = world.resource_mut::<Saving>().into_inner();
    // While this server could not commit, the others may not have been able to either.
    let was_watching = now.saturating_sub(neighbours.heard_at) < STALL_AFTER;
    let timed = |peer: Peer| {
        let known = neighbours
            .peers
            .iter()
            .find(|(known, _)| was_watching && *known == peer);
        (peer, known.map_or(now, |(_, since)| *since))
    };
    let peers: Vec<_> = report.peers.into_iter().map(timed).collect();
    for (peer, _) in peers
        .iter()
        .filter(|(_, since)| now >= *since + TAKE_OVER_AFTER)
    {
        tracing::warn!(
            "the server `{}` has stopped saving, so its players are freed",
            peer.id
        );
        draft.takeovers.push(peer.clone());
    }
    *neighbours = Neighbours {
        peers,
        heard_at: now,
        is_leader: report.is_leader,
    };

    merge_shared(world, report.shared);
}

/// Takes in the shared variables as the store has them, and tells listeners of those that changed.
fn merge_shared(world: &mut World, shared: Vec<(String, Option<Entry>)>) {
    let keeper = Network.keeper(world);
    for (name, stored) in shared {
        let before = Network.entry(world, &name).map(|entry| entry.value.clone());
        if let Some(mut variables) = world.get_mut::<Variables>(keeper) {
            variables.merge(&name, stored);
        }
        if before.as_ref() != Network.entry(world, &name).map(|entry| &entry.value) {
            emit(world, NetworkVariableEvent { name, before });
        }
    }
}

/// The ids of the other servers that are running.
pub fn peers(world: &World) -> Vec<&str> {
    let peers = world.resource::<Saving>().neighbours.peers.iter();
    peers.map(|(peer, _)| peer.id.as_str()).collect()
}

/// Whether this is the one server that runs the shared jobs. What the leader writes to the shared
/// variables is all there for the next leader.
pub fn is_leader(world: &World) -> bool {
    world.resource::<Saving>().neighbours.is_leader && !is_stopping(world)
}

/// Refuses while another server is running. A change to every player cannot reach those whom
/// another server has in memory.
pub fn refuse_unless_alone(world: &World) -> Result<(), Notice> {
    let servers = peers(world).join(", ");
    if servers.is_empty() {
        return Ok(());
    }
    Err(notice("core.store.not-alone").with("servers", servers))
}
