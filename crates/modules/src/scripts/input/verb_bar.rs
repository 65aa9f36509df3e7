//! The bar of verbs, which files and tokens call `mainBar`. The verb that a player chooses on it is
//! what their next click on a hotspot does.

use bevy_ecs::component::Component;
use rungstone_core::menus::{Entry, Menu, Viewer};
use rungstone_core::prelude::*;

use super::verb_menu::entry;
use crate::scripts::config::DEFAULT_VERBS;
use crate::scripts::room;

#[derive(Component)]
pub(super) struct ChosenVerb(pub(super) String);

pub(crate) fn choose_verb(world: &mut World, player: Player, verb: &str) {
    player.insert(world, ChosenVerb(verb.to_lowercase()));
}

pub(super) fn menu() -> Menu {
    let menu = Menu::new("mainbar", "modules/scripts/menus/mainbar.yml");
    menu.yielding().list("verbs", &["verb"], entries)
}

/// The usual verbs, and any others that the player's room has.
fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let room = room::current(world, viewer.player);
    let actors = room.iter().flat_map(|room| room.actors.values());
    let mut verbs = Vec::from(DEFAULT_VERBS.map(|(verb, _)| verb));
    for verb in actors.flat_map(|actor| &actor.verbs) {
        if !verbs.contains(&verb.as_str()) {
            verbs.push(verb);
        }
    }
    verbs
        .into_iter()
        .map(|verb| entry(world, "verb", verb))
        .collect()
}
