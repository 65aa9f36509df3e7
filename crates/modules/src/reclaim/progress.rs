//! The variables that are stored for each player. Their names are part of the database's format.

use rungstone_core::prelude::*;

use super::config::kit_ids;

/// Every variable of this module starts with this.
pub(super) const PREFIX: &str = "reclaim.";

/// How many kits the player has claimed in all.
pub(super) const TOTAL_CLAIMS: &str = "reclaim.claimed";

/// How often the player has claimed one kit.
pub(super) fn claims_of(kit: &str) -> String {
    format!("{PREFIX}{kit}.claimed")
}

/// When the player last claimed one kit. Its gate counts the cooldown from this.
pub(super) fn last_claim_of(kit: &str) -> String {
    format!("{PREFIX}{kit}.last")
}

/// The ids of the kits that the player has a last claim of, even if the file has lost them.
pub(super) fn claimed_kits(world: &World, player: Player) -> Vec<String> {
    player
        .under(world, PREFIX)
        .into_iter()
        .filter_map(|name| name.strip_suffix(".last"))
        .map(str::to_owned)
        .collect()
}

/// The variables that requirements, statistics and leaderboards may name.
pub(super) fn counters(world: &World) -> Vec<String> {
    let mut names: Vec<_> = kit_ids(world).iter().map(|id| claims_of(id)).collect();
    names.push(TOTAL_CLAIMS.to_owned());
    names
}
