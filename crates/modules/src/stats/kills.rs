//! Counts the mobs that each player kills.

use rungstone_core::model::minecraft::{EntityKind, Named};
use rungstone_core::prelude::*;
use rungstone_core::state::events::KillEvent;

const TOTAL_KILLS: &str = "kills.mobs";

pub(super) fn count(world: &mut World, &KillEvent { player, kind }: &KillEvent) {
    player.add(world, TOTAL_KILLS, 1);
    player.add(world, &kills_of(kind), 1);
}

pub(super) fn counters(_: &World) -> Vec<String> {
    let mut names: Vec<_> = EntityKind::all().map(kills_of).collect();
    names.push(TOTAL_KILLS.to_owned());
    names
}

fn kills_of(kind: EntityKind) -> String {
    format!("kills.mob.{}", kind.key())
}
