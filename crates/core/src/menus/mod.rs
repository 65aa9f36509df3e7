//! Screens that the owner lays out in YAML and a module fills with entries. Their items are only
//! pictures: a click runs actions, and moves nothing.

mod clicks;
mod keys;
mod layout;
mod screen;
mod widgets;

use std::collections::BTreeMap;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use self::layout::Layouts;

pub use self::screen::{open, open_about, redraw, showing, turn_page};
pub use self::widgets::{Restyle, check_widget, reset_style, restyle};
use crate::commands::{self, Arg, Call, Outcome, args, command};
use crate::config::{self, Configs, Field};
use crate::goods::inventory::{self, MenuHandler};
use crate::model::minecraft::{ItemKind, ItemStack, title};
use crate::rules::actions::MenuControls;
use crate::runtime::events::listen;
use crate::state::player::Player;
use crate::state::progress;
use crate::text::{Lines, Styled, Tokens};

pub(crate) struct MenusPlugin;

impl Plugin for MenusPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Menus>()
            .init_resource::<screen::Round>()
            .insert_resource(MenuHandler {
                click: clicks::click,
                draw: screen::draw,
            })
            .insert_resource(MenuControls {
                ids,
                check_entry: screen::check_entry,
                open,
                turn_page,
            });
        let world = &mut app.world;
        config::register::<Layouts>(world);
        progress::add(world, "menus", &["menus."]);
        commands::add(world, [command("menu [menu]", open_own).arg(MENU)]);
        listen(world, screen::begin_round);
        listen(world, screen::redraw_some);
        listen(world, screen::on_reload);
    }
}

/// A module's side of a menu: where its file is, and what its lists hold.
#[derive(Clone)]
pub struct Menu {
    id: &'static str,
    path: &'static str,
    tokens: fn(&World, &Viewer) -> Tokens,
    lists: Vec<Source>,
}

#[derive(Clone)]
struct Source {
    name: &'static str,
    states: &'static [&'static str],
    entries: Entries,
}

#[derive(Clone, Copy)]
enum Entries {
    All(fn(&World, &Viewer) -> Vec<Entry>),
    Paged(fn(&World, &Viewer, &mut Page) -> Vec<Entry>),
}

/// The part of a list that is on the screen.
pub struct Page {
    /// From 0.
    number: usize,
    size: usize,
    count: usize,
}

impl Page {
    /// Those of `all` that are shown. A page past the end becomes the last.
    pub fn of<T>(&mut self, all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        let size = self.size;
        self.onwards(all.into_iter().collect())
            .into_iter()
            .take(size)
    }

    fn onwards<T>(&mut self, mut all: Vec<T>) -> Vec<T> {
        self.count = all.len().div_ceil(self.size).max(1);
        self.number = self.number.min(self.count - 1);
        all.split_off(self.number * self.size)
    }
}

impl Menu {
    pub fn new(id: &'static str, path: &'static str) -> Self {
        Self {
            id,
            path,
            tokens: |_, _| Tokens::new(),
            lists: Vec::new(),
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
        self.lists.push(Source {
            name,
            states,
            entries: Entries::All(entries),
        });
        self
    }

    /// [`Self::list`], for one that an owner can make long. It builds only what [`Page::of`] gives.
    pub fn paged_list(
        mut self,
        name: &'static str,
        states: &'static [&'static str],
        entries: fn(&World, &Viewer, &mut Page) -> Vec<Entry>,
    ) -> Self {
        self.lists.push(Source {
            name,
            states,
            entries: Entries::Paged(entries),
        });
        self
    }
}

/// Who is looking, and at what.
#[derive(Clone)]
pub struct Viewer {
    pub player: Player,
    subject: std::sync::Arc<dyn std::any::Any + Send + Sync>,
}

impl Viewer {
    /// What [`open_about`] was given.
    pub fn subject<T: 'static>(&self) -> Option<&T> {
        self.subject.downcast_ref()
    }
}

pub struct Entry {
    /// Names it from one drawing to the next, and fills `%id%`.
    pub id: String,
    pub state: &'static str,
    /// Shown unless the template names a material.
    pub icon: ItemStack,
    pub tokens: Tokens,
    /// Which of the list's slots it is in. `None` is the one after the entry before.
    pub place: Option<usize>,
}

impl Entry {
    pub fn new(id: impl Into<String>, state: &'static str, icon: ItemKind, tokens: Tokens) -> Self {
        Self::showing(id, state, inventory::item::one(icon), tokens)
    }

    pub fn showing(
        id: impl Into<String>,
        state: &'static str,
        icon: ItemStack,
        tokens: Tokens,
    ) -> Self {
        Self {
            id: id.into(),
            state,
            icon,
            tokens,
            place: None,
        }
    }
}

/// How a rank, a reward or the like appears: its `display-name`, `icon` and `description`.
#[derive(Clone, Debug)]
pub struct Card {
    pub name: Styled,
    pub icon: ItemKind,
    description: Lines,
}

impl Card {
    pub fn read(id: &str, field: &Field, usual_icon: ItemKind) -> Self {
        let icon = field.get("icon");
        let name = icon.optional::<String>().filter(|name| !name.is_empty());
        Self {
            name: field.get("display-name").or(title(id).into()),
            icon: name.map_or(usual_icon, |name| icon.name_or(&name, usual_icon)),
            description: field.get("description").or_default(),
        }
    }

    /// Adds `%name%` and `%description%` to `tokens`.
    pub fn entry(
        &self,
        world: &World,
        viewer: &Viewer,
        id: &str,
        state: &'static str,
        tokens: Tokens,
    ) -> Entry {
        let description = self.description.render(world, Some(viewer.player), &tokens);
        Entry::new(
            id,
            state,
            self.icon,
            tokens
                .with("name", &self.name)
                .with("description", description),
        )
    }
}

#[derive(Resource, Default)]
pub(crate) struct Menus(BTreeMap<&'static str, Menu>);

impl Menus {
    pub(crate) fn add(&mut self, menu: Menu) {
        self.0.insert(menu.id, menu);
    }
}

pub fn ids(world: &World) -> Vec<String> {
    world.config::<Layouts>().0.keys().cloned().collect()
}

/// The menus in `modules/core/menus`. A module's own are opened by its commands.
fn own_ids(world: &World) -> Vec<String> {
    let modules = &world.resource::<Menus>().0;
    ids(world)
        .into_iter()
        .filter(|id| !modules.contains_key(id.as_str()))
        .collect()
}

const MENU: Arg<String> =
    Arg::new("menu", |world, text| args::id_among(text, own_ids(world))).one_of(own_ids);

fn open_own(world: &mut World, call: &Call) -> Outcome {
    let (player, id) = (
        call.sender()?,
        call.optional(&MENU).unwrap_or_else(|| "main".to_owned()),
    );
    open(world, player, &id);
    Ok(())
}
