//! The screen that a player has open: their own inventory, a container or a menu.

use std::any::Any;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::click::{Click, Drag, Table};
use super::item::{Piece, Slot};
use super::stored::{read_slots, write_slots};
use super::{CRAFTING, CURSOR, HOTBAR, Hand, MAIN, OFF_HAND, SLOTS};
use super::{ItemUses, apparent_to_wearer, edit, give, slot_of, slots, throw};
use crate::state::events::JoinEvent;

use crate::model::minecraft::ItemStack;
use crate::runtime::{action, profiler};
use crate::state::holder::{Holder, ThisServer};
use crate::state::player::{self, Player};
use crate::text::Styled;
use crate::view::outbox;

const CONTAINER_SLOTS: usize = 27;

#[derive(Component, Default)]
pub(crate) struct Window {
    /// 0 is the player's own inventory.
    id: u8,
    last_id: u8,
    pub(crate) content: Content,
    drag: Drag,
    pub(crate) is_stale: bool,
    is_mispredicted: bool,
}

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

/// What a client should be showing.
pub struct View {
    pub frame: Option<Frame>,
    /// In the order of the window's slots.
    pub slots: Vec<ShownItem>,
    pub cursor: Slot,
    pub off_hand: Slot,
    /// The place in the hotbar, from 0.
    pub selected: u8,
    /// The client has guessed at a result, so every slot must be sent, changed or not.
    pub is_mispredicted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub id: u8,
    pub title: Styled,
    pub rows: usize,
}

impl Window {
    pub(crate) fn open(world: &mut World, player: Player, content: Content) {
        close(world, player);
        if let Some(mut window) = world.get_mut::<Self>(player.entity()) {
            window.last_id = window.last_id % 100 + 1;
            (window.id, window.content) = (window.last_id, content);
        }
    }
}

pub(super) fn on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    player.insert(world, Window::default());
    // A new connection must be dressed, even if the profile was here already.
    super::dress(world, player, |_| ());
    // After a crash the cursor may still hold something.
    close(world, player);
}

pub(super) fn redraw(world: &mut World, player: Player) {
    if let Some(mut window) = world.get_mut::<Window>(player.entity()) {
        window.is_stale = true;
    }
}

/// For when the client may believe in a change that did not happen.
pub fn resend(world: &mut World, player: Player) {
    if let Some(mut window) = world.get_mut::<Window>(player.entity()) {
        (window.is_stale, window.is_mispredicted) = (true, true);
    }
}

/// Closes whatever is open. What is on the cursor or the crafting grid goes back in.
pub fn close(world: &mut World, player: Player) {
    let Some(mut window) = world.get_mut::<Window>(player.entity()) else {
        return;
    };
    (window.id, window.content, window.drag) = (0, Content::Own, None);
    resend(world, player);
    for slot in CRAFTING.chain([CURSOR]) {
        if super::slot(world, player, slot).is_some()
            && let Some(Some(stack)) = edit(world, player, |slots| slots[slot].take())
        {
            give(world, player, &stack, stack.count().into());
        }
    }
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
    let thrown = Table {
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

fn container(world: &World, key: &str) -> Result<Vec<Slot>, String> {
    read_slots(ThisServer.text(world, key), CONTAINER_SLOTS)
}

/// The key of the container that the player has open.
pub fn viewed_container(world: &World, player: Player) -> Option<&str> {
    match &world.get::<Window>(player.entity())?.content {
        Content::Container { key, .. } => Some(key),
        _ => None,
    }
}

fn viewers(world: &World, key: &str) -> Vec<Player> {
    let is_viewing = |&player: &Player| viewed_container(world, player) == Some(key);
    player::online(world)
        .iter()
        .copied()
        .filter(is_viewing)
        .collect()
}

/// Opens the 27 slots that the server variable `key` holds.
pub fn open_container(world: &mut World, player: Player, key: String, title: Styled) {
    match container(world, &key) {
        Ok(_) => Window::open(world, player, Content::Container { key, title }),
        Err(cause) => tracing::error!("the container {key} cannot be read: {cause}"),
    }
}

/// Leaves a menu open.
pub fn close_container(world: &mut World, player: Player) {
    if viewed_container(world, player).is_some() {
        close(world, player);
    }
}

/// Removes a container, and returns what was in it.
pub fn empty_container(world: &mut World, key: &str) -> Vec<ItemStack> {
    viewers(world, key)
        .into_iter()
        .for_each(|viewer| close(world, viewer));
    let Ok(slots) = container(world, key) else {
        return Vec::new();
    };
    ThisServer.remove(world, key);
    slots.into_iter().flatten().collect()
}

/// The players whom [`take_view`] may have something for.
pub fn stale(world: &mut World) -> Vec<Player> {
    player::online_with(world, |window: &Window| window.is_stale)
}

/// What the player should see, if that may have changed and all of it has been stored.
pub fn take_view(world: &mut World, player: Player) -> Option<View> {
    if !world.get::<Window>(player.entity())?.is_stale || !outbox::is_saved(world, player) {
        return None;
    }
    let menus = *world.resource::<MenuHandler>();
    let menu = profiler::measure(world, "menus", |world| (menus.draw)(world, player));
    let (window, own) = (world.get::<Window>(player.entity())?, slots(world, player));
    let pictures = |slots: &[Slot]| {
        slots
            .iter()
            .map(|it| it.clone().map(Arc::new))
            .collect::<Vec<_>>()
    };
    let top = match &window.content {
        Content::Container { key, title } => {
            Some((title.clone(), pictures(&container(world, key).ok()?)))
        }
        _ => menu,
    };
    let (frame, slots) = match top {
        Some((title, mut top)) => {
            let frame = Frame {
                id: window.id,
                title,
                rows: top.len() / 9,
            };
            top.extend(pictures(own.get(MAIN.start..HOTBAR.end)?));
            (Some(frame), top)
        }
        None => {
            let mut slots = pictures(own.get(..CURSOR)?);
            for piece in Piece::ALL {
                slots[piece.slot()] = apparent_to_wearer(world, player, piece)
                    .cloned()
                    .map(Arc::new);
            }
            (None, slots)
        }
    };
    let view = View {
        frame,
        slots,
        cursor: own[CURSOR].clone(),
        off_hand: own[OFF_HAND].clone(),
        selected: (slot_of(world, player, Hand::Main) - HOTBAR.start) as u8,
        is_mispredicted: window.is_mispredicted,
    };
    let mut window = world.get_mut::<Window>(player.entity())?;
    (window.is_stale, window.is_mispredicted) = (false, false);
    Some(view)
}
