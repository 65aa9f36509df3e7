//! The menu that `/boosters` opens.

use rungstone_core::access::multipliers;
use rungstone_core::goods::money::Boosted;
use rungstone_core::menus::{Entry, Menu, Viewer};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::state::holder::Network;

use super::booster::{self, Booster};

pub(super) fn boosters() -> Menu {
    let menu = Menu::new("boosters", "modules/boosters/menus/boosters.yml");
    menu.list(
        "boosters",
        &["global", "running", "stored", "lasting"],
        entries,
    )
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let groups = [
        ("global", booster::running(world, Network)),
        ("running", booster::running(world, viewer.player)),
        ("stored", booster::unstarted(world, viewer.player)),
    ];
    let mut entries = Vec::new();
    for (index, lasting) in multipliers::of(world, viewer.player).enumerate() {
        let tokens = Tokens::new()
            .with("multiplier", lasting.factor.normalize())
            .with("origin", (lasting.origin)(world, viewer.player));
        entries.push(Entry::new(
            format!("lasting-{index}"),
            "lasting",
            lasting.icon,
            tokens,
        ));
    }
    for (state, boosters) in groups {
        entries.extend(boosters.iter().map(|booster| entry(world, state, booster)));
    }
    entries
}

fn entry(world: &World, state: &'static str, booster: &Booster) -> Entry {
    let icon = match booster.kind {
        Boosted::Money => ItemKind::GoldIngot,
        Boosted::Xp => ItemKind::ExperienceBottle,
    };
    let tokens = booster.tokens(world).with("number", booster.number);
    Entry::new(format!("{state}-{}", booster.number), state, icon, tokens)
}
