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
    let key = match &window.content {
        Content::Menu(_) => {
            let menus = *world.resource::<MenuHandler>();
            return action::run(world, |world| (menus.click)(world, player, click));
        }
        Content::Container { key, .. } => Some(key.clone()),
        Content::Own => None,
    };
    if let (None, Click::Pick { slot, .. }) = (&key, click) {
        let uses = world.resource::<ItemUses>().0.clone();
        if slot < CURSOR
            && action::run(world, |world| uses.iter().any(|it| it(world, player, slot)))
        {
            return;
        }
    }
    let stored = key
        .as_ref()
        .map_or(Ok(Vec::new()), |key| container(world, key));
    let Ok(stored) = stored else { return };
    let mut all = [slots(world, player), &stored].concat();
    let is_creative = player.presence(world).is_some_and(|it| it.is_creative);
    let Some(mut window) = world.get_mut::<Window>(player.entity()) else {
        return;
    };
    let thrown = WindowSlots {
        slots: &mut all,
        is_creative,
    }
    .click(click, &mut window.drag);
    if let Some(key) = key {
        ThisServer.set(world, &key, write_slots(&all[SLOTS..]));
        viewers(world, &key)
            .into_iter()
            .for_each(|viewer| redraw(world, viewer));
    }
    edit(world, player, |slots| {
        slots.swap_with_slice(&mut all[..SLOTS])
    });
    throw(world, player, thrown);
}
