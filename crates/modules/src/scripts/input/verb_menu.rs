//! The menu of what can be done with a hotspot, such as look, use and talk. Files and tokens call
//! it the coin.

use rungstone_core::menus::{self, Entry, Menu, Viewer};
use rungstone_core::model::minecraft::{ItemKind, title};
use rungstone_core::prelude::*;

use crate::scripts::config::{DEFAULT_VERBS, RoomPart};

pub(crate) const VERB_MENU: &str = "verbcoin";

pub(crate) fn open_verb_menu(world: &mut World, player: Player, hotspot: RoomPart) {
    menus::open_about(world, player, VERB_MENU, hotspot);
}

pub(super) fn menu() -> Menu {
    Menu::new(VERB_MENU, "modules/scripts/menus/verbcoin.yml")
        .tokens(tokens)
        .list("verbs", &["verb"], entries)
}

fn tokens(_: &World, viewer: &Viewer) -> Tokens {
    let Some(hotspot) = viewer.subject::<RoomPart>() else {
        return Tokens::new();
    };
    Tokens::new()
        .with("hotspot", &hotspot.id)
        .with("room", &hotspot.room.id)
        .with("hotspot_name", hotspot.display_name())
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    match viewer.subject::<RoomPart>().and_then(RoomPart::actor) {
        Some(actor) if !actor.verbs.is_empty() => actor
            .verbs
            .iter()
            .map(|verb| entry(world, "coin", verb))
            .collect(),
        _ => DEFAULT_VERBS
            .map(|(verb, _)| entry(world, "coin", verb))
            .into(),
    }
}

/// Its widget is called `<prefix>-<verb>`.
pub(super) fn entry(world: &World, prefix: &str, verb: &str) -> Entry {
    let icon = match DEFAULT_VERBS.iter().find(|(name, _)| *name == verb) {
        Some(&(_, icon)) => icon,
        None => ItemKind::Paper,
    };
    let name = Template::translated(&title(verb), world).fixed();
    let tokens = Tokens::new().with("verb", verb).with("name", name);
    Entry::new(format!("{prefix}-{verb}"), "verb", icon, tokens)
}
