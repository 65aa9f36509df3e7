//! Opening and closing windows.

use bevy_ecs::world::World;

use super::contents::{self, edit};
use super::costume::dress;
use super::deliveries::give;
use super::layout::{CRAFTING, CURSOR};
use super::window::{Content, Window, resend};
use crate::state::events::JoinEvent;
use crate::state::player::Player;

impl Window {
    /// Closes whatever is open, and opens a window with a new id.
    pub(crate) fn open(world: &mut World, player: Player, content: Content) {
        close(world, player);
        if let Some(mut window) = world.get_mut::<Self>(player.entity()) {
            window.last_id = window.last_id % 100 + 1;
            window.id = window.last_id;
            window.content = content;
        }
    }
}

pub(super) fn on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    player.insert(world, Window::default());
    // A new connection must be dressed, even if the profile was here already.
    dress(world, player, Default::default());
    // After a crash the cursor may still hold something.
    close(world, player);
}

/// The client closed a window. One that has since been replaced is not the open one.
pub fn close_window(world: &mut World, player: Player, id: u8) {
    if world
        .get::<Window>(player.entity())
        .is_some_and(|window| window.id == id)
    {
        close(world, player);
    }
}

/// Closes whatever is open. What is on the cursor or the crafting grid goes back in.
pub fn close(world: &mut World, player: Player) {
    let Some(mut window) = world.get_mut::<Window>(player.entity()) else {
        return;
    };
    window.id = 0;
    window.content = Content::Own;
    window.drag = None;
    resend(world, player);
    for slot in CRAFTING.chain([CURSOR]) {
        if contents::slot(world, player, slot).is_some()
            && let Some(Some(stack)) = edit(world, player, |slots| slots[slot].take())
        {
            give(world, player, &stack, stack.count().into());
        }
    }
}
