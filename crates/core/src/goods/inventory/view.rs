//! What a player's client should show in its open window.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::containers::container;
use super::contents::slots;
use super::costume::apparent_to_wearer;
use super::hands::{Hand, slot_of};
use super::item::{Piece, Slot};
use super::layout::{CURSOR, HOTBAR, MAIN, OFF_HAND};
use super::window::{Content, MenuHandler, ShownItem, Window};
use crate::runtime::profiler;
use crate::state::player::{self, Player};
use crate::text::Styled;
use crate::view::outbox;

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

/// The id, title and size of a window other than the player's own inventory.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub id: u8,
    pub title: Styled,
    pub rows: usize,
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
    let kept = world.get_mut::<Window>(player.entity())?.drawn_menu.take();
    let menu =
        kept.or_else(|| profiler::measure(world, "menus", |world| (menus.draw)(world, player)));
    let window = world.get::<Window>(player.entity())?;
    let own = slots(world, player);

    let top = match &window.content {
        Content::Container { key, title } => {
            Some((title.clone(), shown(&container(world, key).ok()?)))
        }
        _ => menu.clone(),
    };
    let (frame, slots) = match top {
        Some((title, mut top)) => {
            let frame = Frame {
                id: window.id,
                title,
                rows: top.len() / 9,
            };
            top.extend(shown(own.get(MAIN.start..HOTBAR.end)?));
            (Some(frame), top)
        }
        None => {
            let mut slots = shown(own.get(..CURSOR)?);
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
    window.is_stale = false;
    window.drawn_menu = menu;
    window.is_mispredicted = false;
    Some(view)
}

fn shown(slots: &[Slot]) -> Vec<ShownItem> {
    slots
        .iter()
        .map(|slot| slot.clone().map(Arc::new))
        .collect()
}
