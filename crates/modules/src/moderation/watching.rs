//! `/vanish` and `/invsee`.

use rungstone_core::access::{permissions, visibility};
use rungstone_core::commands::Form;
use rungstone_core::goods::inventory::item::{Piece, Slot};
use rungstone_core::goods::inventory::{self, HOTBAR, MAIN, OFF_HAND};
use rungstone_core::menus::{self, Entry, Menu, Viewer};
use rungstone_core::prelude::*;
use rungstone_core::state::events::JoinEvent;

const IS_VANISHED: &str = "moderation.vanished";
const MENU: &str = "moderation.invsee";

/// Whose inventory a menu shows.
struct Watched {
    name: String,
    player: Player,
    /// What is shown while they are not online.
    last_known: Vec<Slot>,
}

pub(super) fn commands() -> [Form; 2] {
    [
        command("vanish", toggle_vanish).changes(),
        command("invsee <player>", look),
    ]
}

fn toggle_vanish(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let vanishes = !player.remove(world, IS_VANISHED);
    if vanishes {
        player.set(world, IS_VANISHED, 1);
    }
    visibility::set_vanished(world, player, vanishes);
    let reply = match vanishes {
        true => notice("moderation.vanish.on"),
        false => notice("moderation.vanish.off"),
    };
    call.reply(world, reply);
    Ok(())
}

/// Someone who has lost the command could not come back, so they join in plain sight.
pub(super) fn stay_vanished(world: &mut World, &JoinEvent(player): &JoinEvent) {
    if player.has(world, IS_VANISHED) && permissions::has(world, player, "rungstone.command.vanish")
    {
        visibility::set_vanished(world, player, true);
        notice("moderation.vanish.on").send(world, player);
    } else {
        player.remove(world, IS_VANISHED);
    }
}

fn look(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let watched = Watched {
        name: player.name(world).to_owned(),
        last_known: inventory::slots(world, player).to_vec(),
        player,
    };
    menus::open_about(world, call.sender()?, MENU, watched);
    Ok(())
}

pub(super) fn menu() -> Menu {
    let name = |_: &World, viewer: &Viewer| {
        Tokens::new().with(
            "name",
            viewer.subject::<Watched>().map_or("", |it| &it.name),
        )
    };
    Menu::new(MENU, "modules/moderation/menus/invsee.yml")
        .tokens(name)
        .list("slots", &["item"], entries)
}

/// The three rows and the hotbar, and then the armor and the off hand.
fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let slots = match viewer.subject::<Watched>() {
        Some(watched) if watched.player.is_online(world) => inventory::slots(world, watched.player),
        Some(watched) => &watched.last_known,
        None => &[],
    };
    let order = MAIN
        .chain(HOTBAR)
        .chain(Piece::ALL.map(Piece::slot))
        .chain([OFF_HAND]);
    let entry = |(place, slot): (usize, usize)| {
        let stack = slots.get(slot)?.clone()?;
        let mut entry = Entry::showing(slot.to_string(), "item", stack, Tokens::new());
        entry.place = Some(place);
        Some(entry)
    };
    order.enumerate().filter_map(entry).collect()
}
