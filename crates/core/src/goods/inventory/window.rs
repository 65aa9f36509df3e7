//! The screen that a player has open: their own inventory, a container or a menu.

use std::any::Any;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::click::{Click, Drag};
use crate::model::minecraft::ItemStack;
use crate::state::player::Player;
use crate::text::Styled;

/// The screen that a player has open.
#[derive(Component, Default)]
pub(crate) struct Window {
    /// 0 is the player's own inventory.
    pub(super) id: u8,
    pub(super) last_id: u8,
    pub(crate) content: Content,
    pub(super) drag: Drag,
    /// It must be drawn again.
    pub(crate) is_stale: bool,
    /// The title and the items of its menu, until that must be drawn again. A change to the player's
    /// own slots does not need that.
    pub(crate) drawn_menu: Option<(Styled, Vec<ShownItem>)>,
    pub(super) is_mispredicted: bool,
}

/// What a window shows.
#[derive(Default)]
pub(crate) enum Content {
    #[default]
    Own,
    /// Its items are in the server variable `key`.
    Container { key: String, title: Styled },
    /// The [`MenuHandler`] draws it and takes its clicks, and keeps here what it needs for that.
    Menu(Box<dyn Any + Send + Sync>),
}

/// How a window with a menu in it is worked. The menus put it in the world.
#[derive(Resource, Clone, Copy)]
pub(crate) struct MenuHandler {
    pub(crate) click: fn(&mut World, Player, Click),
    /// Gives the title and the items, if the player has a menu open.
    pub(crate) draw: fn(&mut World, Player) -> Option<(Styled, Vec<ShownItem>)>,
}

/// A slot as it is shown. One that has not changed is often the same `Arc` as before.
pub type ShownItem = Option<Arc<ItemStack>>;

pub(super) fn redraw(world: &mut World, player: Player) {
    if let Some(mut window) = world.get_mut::<Window>(player.entity()) {
        window.is_stale = true;
    }
}

/// Has every slot sent again, for when the client may believe in a change that did not happen.
pub fn resend(world: &mut World, player: Player) {
    if let Some(mut window) = world.get_mut::<Window>(player.entity()) {
        window.is_stale = true;
        window.drawn_menu = None;
        window.is_mispredicted = true;
    }
}
