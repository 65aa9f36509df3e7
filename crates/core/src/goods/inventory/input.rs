//! Passes a click to the menu, the module or the slots that it is meant for.

use bevy_ecs::prelude::*;

use super::click::{Click, WindowSlots};
use super::containers::{container, viewers};
use super::contents::{edit, slots};
use super::drops::throw;
use super::layout::{CURSOR, SLOTS};
use super::stored::write_slots;
use super::window::{Content, MenuHandler, Window, redraw, resend};
use crate::runtime::action;
use crate::state::holder::{Holder, ThisServer};
use crate::state::player::Player;

/// Tries the item on the cursor on the one in a slot. True if that was what the click meant.
pub type ItemUse = fn(&mut World, Player, usize) -> bool;

#[derive(Resource, Default)]
pub(crate) struct ItemUses(pub(crate) Vec<ItemUse>);

/// A click in the window `id`. `None` is one that means nothing.
pub fn click(world: &mut World, player: Player, id: u8, click: Option<Click>) {
    resend(world, player);
    let window = world
        .get::<Window>(player.entity())
        .filter(|window| window.id == id);
    let (Some(window), Some(click)) = (window, click) else {
        return;
    };
    match &window.content {
        Content::Menu(_) => {
            let menus = *world.resource::<MenuHandler>();
            action::run(world, |world| (menus.click)(world, player, click));
        }
        Content::Container { key, .. } => {
            let key = key.clone();
            move_items(world, player, click, Some(&key));
        }
        Content::Own => {
            if !try_item_uses(world, player, click) {
                move_items(world, player, click, None);
            }
        }
    }
}

/// Offers the click to each [`ItemUse`], and says whether one took it.
fn try_item_uses(world: &mut World, player: Player, click: Click) -> bool {
    let Click::Pick { slot, .. } = click else {
        return false;
    };
    let uses = world.resource::<ItemUses>().0.clone();
    slot < CURSOR
        && action::run(world, |world| {
            uses.iter().any(|item_use| item_use(world, player, slot))
        })
}

/// Applies a click to the player's slots, and to those of the container `key` if one is open.
fn move_items(world: &mut World, player: Player, click: Click, key: Option<&str>) {
    let Ok(stored) = key.map_or(Ok(Vec::new()), |key| container(world, key)) else {
        return;
    };
    let mut all = [slots(world, player), &stored].concat();
    let is_creative = player
        .presence(world)
        .is_some_and(|presence| presence.is_creative);
    let Some(mut window) = world.get_mut::<Window>(player.entity()) else {
        return;
    };
    let mut window_slots = WindowSlots {
        slots: &mut all,
        is_creative,
    };
    let thrown = window_slots.click(click, &mut window.drag);

    if let Some(key) = key {
        ThisServer.set(world, key, write_slots(&all[SLOTS..]));
        for viewer in viewers(world, key) {
            redraw(world, viewer);
        }
    }
    edit(world, player, |slots| {
        slots.swap_with_slice(&mut all[..SLOTS])
    });
    throw(world, player, thrown);
}
