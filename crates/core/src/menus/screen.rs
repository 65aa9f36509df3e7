//! A menu that a player has open.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::entry::{Entry, Viewer};
use super::layout::{Button, Layout, Layouts};
use super::menu::{Entries, Menus};
use super::page::Page;
use crate::config::Configs;
use crate::goods::inventory::item::Slot;
use crate::goods::inventory::{Content, ShownItem, Window};
use crate::rules::gate::Terms;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};
use crate::text::{Styled, Tokens};

/// A menu that one player has open, with its page and what was last drawn.
pub(crate) struct Screen {
    pub(super) id: String,
    viewer: Viewer,
    pub(super) page: usize,
    /// By slot.
    pub(super) drawn: Vec<Option<Arc<DrawnItem>>>,
}

/// An item, and what it was made from. While that stays the same it is not made again.
pub(super) struct DrawnItem {
    pub(super) button_id: ButtonId,
    pub(super) state: &'static str,
    pub(super) icon: Slot,
    pub(super) values: Vec<Option<Styled>>,
    pub(super) item: ShownItem,
}

/// Which button a slot holds: one of the file's items, or an entry of a list.
#[derive(PartialEq)]
pub(super) enum ButtonId {
    Item(usize),
    Entry { list: usize, id: String },
}

/// The values and list entries that the module gives for a menu just now.
pub(super) struct Contents {
    pub(super) tokens: Tokens,
    pub(super) lists: Vec<Vec<Entry>>,
    pub(super) page: usize,
}

/// Opens the menu with this id, or tells the player why they may not.
pub fn open(world: &mut World, player: Player, id: &str) {
    open_about(world, player, id, ());
}

/// `subject` is for the module's own lists: see [`Viewer::subject`].
pub fn open_about<T: Send + Sync + 'static>(
    world: &mut World,
    player: Player,
    id: &str,
    subject: T,
) {
    if !world.config::<Layouts>().0.contains_key(id) {
        return;
    }
    if let Err(refusal) = check_entry(world, player, id) {
        return refusal.refuse(world, player);
    }
    let viewer = Viewer {
        player,
        subject: Arc::new(subject),
    };
    let screen = Screen {
        id: id.to_owned(),
        viewer,
        page: 0,
        drawn: Vec::new(),
    };
    Window::open(world, player, Content::Menu(Box::new(screen)));
}

/// Whether the player may open the menu.
pub(crate) fn check_entry(world: &World, player: Player, id: &str) -> Result<(), Notice> {
    let layouts = world.config::<Layouts>();
    let layout = layouts
        .0
        .get(id)
        .ok_or_else(|| notice("core.reward.broken"))?;
    Ok(layout
        .gate
        .check(world, player, Terms::default())
        .map(drop)?)
}

pub(super) fn screen(world: &World, player: Player) -> Option<&Screen> {
    match &world.get::<Window>(player.entity())?.content {
        Content::Menu(screen) => screen.downcast_ref(),
        _ => None,
    }
}

/// The id of the menu that the player has open.
pub fn showing(world: &World, player: Player) -> Option<&str> {
    screen(world, player).map(|screen| screen.id.as_str())
}

pub(super) fn update(world: &mut World, player: Player, change: impl FnOnce(&mut Screen)) {
    if let Some(window) = world
        .get_mut::<Window>(player.entity())
        .map(Mut::into_inner)
        && let Content::Menu(screen) = &mut window.content
        && let Some(screen) = screen.downcast_mut()
    {
        change(screen);
        window.is_stale = true;
        window.drawn_menu = None;
    }
}

/// Has the open menu drawn again. A menu is drawn again about once a second and after each click
/// anyway.
pub fn redraw(world: &mut World, player: Player) {
    update(world, player, |_| ());
}

pub fn turn_page(world: &mut World, player: Player, by: isize) {
    update(world, player, |screen| {
        screen.page = screen.page.saturating_add_signed(by)
    });
}

impl Screen {
    /// The button that was drawn in a slot, in the state that it has now. It comes with its values,
    /// and with the name that tells it from the others.
    pub(super) fn button_at<'a>(
        &self,
        world: &World,
        layout: &'a Layout,
        slot: usize,
    ) -> Option<(&'a Button, Tokens, String)> {
        let button_id = &self.drawn.get(slot)?.as_ref()?.button_id;
        let contents = self.contents(world, layout);
        let (button, tokens, _) = contents.find(world, self.viewer.player, layout, button_id)?;
        Some((button, tokens, button_id.name(layout).to_owned()))
    }

    pub(super) fn contents(&self, world: &World, layout: &Layout) -> Contents {
        let menu = world.resource::<Menus>().0.get(self.id.as_str());
        let sources = menu.iter().flat_map(|menu| &menu.lists);
        let mut lists = Vec::new();
        let mut page = 0;
        let mut pages = 1;
        for (source, list) in sources.zip(&layout.lists) {
            let is_first = lists.is_empty();
            let number = if is_first { self.page } else { 0 };
            let mut shown = Page {
                number,
                size: list.slots.len().max(1),
                count: 1,
            };
            lists.push(match source.entries {
                Entries::All(entries) => shown.onwards(entries(world, &self.viewer)),
                Entries::Paged(entries) => entries(world, &self.viewer, &mut shown),
            });
            if is_first {
                page = shown.number;
                pages = shown.count;
            }
        }
        let tokens = menu
            .map(|menu| (menu.tokens)(world, &self.viewer))
            .unwrap_or_default();
        Contents {
            tokens: tokens.with("page", page + 1).with("pages", pages),
            lists,
            page,
        }
    }
}

impl Contents {
    /// The button with this id, if it is still shown, with its values and its entry.
    pub(super) fn find<'a, 'e>(
        &'e self,
        world: &World,
        player: Player,
        layout: &'a Layout,
        button_id: &ButtonId,
    ) -> Option<(&'a Button, Tokens, Option<&'e Entry>)> {
        let (button, tokens, entry) = match button_id {
            ButtonId::Item(index) => (&layout.items.get(*index)?.button, self.tokens.clone(), None),
            ButtonId::Entry { list, id } => {
                let entry = self
                    .lists
                    .get(*list)?
                    .iter()
                    .find(|entry| entry.id == *id)?;
                let tokens = self.tokens.clone().with("id", id).and(&entry.tokens);
                (
                    layout.lists.get(*list)?.templates.get(entry.state)?,
                    tokens,
                    Some(entry),
                )
            }
        };
        button
            .is_shown(world, player, &tokens)
            .then_some((button, tokens, entry))
    }
}

impl ButtonId {
    pub(super) fn is_in_list_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Entry { list, .. }, Self::Entry { list: other, .. }) => list == other,
            _ => false,
        }
    }

    pub(super) fn name<'a>(&'a self, layout: &'a Layout) -> &'a str {
        match self {
            Self::Item(index) => &layout.items[*index].name,
            Self::Entry { id, .. } => id,
        }
    }
}
