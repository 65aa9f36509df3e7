//! The list of crates that `/crates` opens. The skin crate is among them.

use rungstone_core::crates::{self, keys};
use rungstone_core::menus::{Entry, Menu, Viewer};
use rungstone_core::prelude::*;

pub(super) const CRATE_LIST: &str = "crates.list";

pub(super) fn crate_list() -> Menu {
    Menu::new(CRATE_LIST, "modules/crates/menus/list.yml").list(
        "crates",
        &["ready", "keyless"],
        entries,
    )
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let mut entries = Vec::new();
    for the_crate in crates::all(world)
        .iter()
        .filter(|it| it.settings.is_enabled)
    {
        let keys = keys::available(world, viewer.player, the_crate);
        let state = if keys > 0 { "ready" } else { "keyless" };
        let tokens = Tokens::new()
            .with("name", the_crate.name(world))
            .with("keys", keys);
        entries.push(Entry::new(&the_crate.id, state, the_crate.icon, tokens));
    }
    entries
}
