//! The menu that `/stats` opens. Its subject is a [`Snapshot`].

use rungstone_core::menus::{Entry, Menu, Viewer};
use rungstone_core::prelude::*;

use super::snapshot::Snapshot;

pub(super) fn stats() -> Menu {
    Menu::new("stats", "modules/stats/menus/stats.yml")
        .tokens(owner)
        .list("stats", &["item", "ranked"], entries)
}

fn owner(_: &World, viewer: &Viewer) -> Tokens {
    let snapshot = viewer.subject::<Snapshot>();
    let name = snapshot.map_or("", |snapshot| &snapshot.player_name);
    Tokens::new().with("owner", name)
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let Some(snapshot) = viewer.subject::<Snapshot>() else {
        return Vec::new();
    };
    let mut entries = Vec::new();
    for (row, tokens) in snapshot.rows.iter().zip(snapshot.tokens(world)) {
        let is_ranked = row.stat.board(world).is_some();
        let state = if is_ranked { "ranked" } else { "item" };
        entries.push(row.stat.card.entry(world, viewer, &row.id, state, tokens));
    }
    entries
}
