//! How a module declares a menu and its lists.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use super::entry::{Entry, Viewer};
use super::page::Page;
use crate::text::Tokens;

/// A module's side of a menu: where its file is, and what its lists hold.
#[derive(Clone)]
pub struct Menu {
    pub(super) id: &'static str,
    pub(super) path: &'static str,
    pub(super) tokens: fn(&World, &Viewer) -> Tokens,
    pub(super) lists: Vec<ListSource>,
    pub(super) yields: bool,
}

/// One of a module's lists, and the function that gives its entries.
#[derive(Clone)]
pub(super) struct ListSource {
    pub(super) name: &'static str,
    pub(super) states: &'static [&'static str],
    pub(super) entries: Entries,
}

#[derive(Clone, Copy)]
pub(super) enum Entries {
    All(fn(&World, &Viewer) -> Vec<Entry>),
    Paged(fn(&World, &Viewer, &mut Page) -> Vec<Entry>),
}

impl Menu {
    /// `id` names it for `open` and for the action `[open]`. `path` is its file in the server
    /// folder.
    pub fn new(id: &'static str, path: &'static str) -> Self {
        Self {
            id,
            path,
            tokens: |_, _| Tokens::new(),
            lists: Vec::new(),
            yields: false,
        }
    }

    /// An owner's menu of the same id takes its place, since that may be the older of the two.
    #[doc(hidden)]
    pub fn yielding(self) -> Self {
        Self {
            yields: true,
            ..self
        }
    }

    /// Values for the title and for every item.
    pub fn tokens(self, tokens: fn(&World, &Viewer) -> Tokens) -> Self {
        Self { tokens, ..self }
    }

    /// The file has a `<state>_template` for each of `states`. The first list is the paged one.
    pub fn list(
        mut self,
        name: &'static str,
        states: &'static [&'static str],
        entries: fn(&World, &Viewer) -> Vec<Entry>,
    ) -> Self {
        self.lists.push(ListSource {
            name,
            states,
            entries: Entries::All(entries),
        });
        self
    }

    /// [`Self::list`], for one that an owner can make long. It builds only what [`Page::of`] gives.
    #[doc(hidden)]
    pub fn paged_list(
        mut self,
        name: &'static str,
        states: &'static [&'static str],
        entries: fn(&World, &Viewer, &mut Page) -> Vec<Entry>,
    ) -> Self {
        self.lists.push(ListSource {
            name,
            states,
            entries: Entries::Paged(entries),
        });
        self
    }
}

/// The menus that modules have declared, by id.
#[derive(Resource, Default)]
pub(crate) struct Menus(pub(super) BTreeMap<&'static str, Menu>);

impl Menus {
    pub(crate) fn add(&mut self, menu: Menu) {
        self.0.insert(menu.id, menu);
    }
}
