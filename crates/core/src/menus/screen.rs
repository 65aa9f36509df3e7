//! A menu that a player has open.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::layout::{Button, Layout, Layouts};
use super::{Entries, Entry, Menus, Page, Viewer, widgets};
use crate::config::Configs;
use crate::goods::inventory::item::Slot;
use crate::goods::inventory::{self, Content, ShownItem, Window};
use crate::rules::gate::Terms;
use crate::runtime::events::{ReloadEvent, SecondEvent, TickEvent};
use crate::state::player::{self, Player};
use crate::text::messages::{Notice, notice};
use crate::text::{Styled, Tokens};

/// Of those that nothing asked for. With more than 40 open, each waits longer than a second.
const REDRAWS_PER_TICK: usize = 2;

pub(crate) struct Screen {
    pub(super) id: String,
    viewer: Viewer,
    page: usize,
    /// By slot.
    drawn: Vec<Option<Arc<Drawn>>>,
}

/// An item, and what it was made from. While that stays the same it is not made again.
struct Drawn {
    spot: Spot,
    state: &'static str,
    icon: Slot,
    values: Vec<Option<Styled>>,
    item: ShownItem,
}

#[derive(PartialEq)]
enum Spot {
    Item(usize),
    Entry { list: usize, id: String },
}

/// The state of things now, as the module tells it.
struct Contents {
    tokens: Tokens,
    lists: Vec<Vec<Entry>>,
    page: usize,
}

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

fn update(world: &mut World, player: Player, change: impl FnOnce(&mut Screen)) {
    if let Some(window) = world
        .get_mut::<Window>(player.entity())
        .map(Mut::into_inner)
        && let Content::Menu(screen) = &mut window.content
        && let Some(screen) = screen.downcast_mut()
    {
        change(screen);
        window.is_stale = true;
    }
}

/// A menu is drawn again about once a second and after each click anyway.
pub fn redraw(world: &mut World, player: Player) {
    update(world, player, |_| ());
}

pub fn turn_page(world: &mut World, player: Player, by: isize) {
    update(world, player, |screen| {
        screen.page = screen.page.saturating_add_signed(by)
    });
}

/// Whose menus have yet to be drawn again in this round.
#[derive(Resource, Default)]
pub(super) struct Round(Vec<Player>);

/// A round begins each second, unless the last is still going.
pub(super) fn begin_round(world: &mut World, _: &SecondEvent) {
    if world.resource::<Round>().0.is_empty() {
        let open = player::online_with(world, |it: &Window| matches!(it.content, Content::Menu(_)));
        world.insert_resource(Round(open));
    }
}

pub(super) fn redraw_some(world: &mut World, _: &TickEvent) {
    let round = &mut world.resource_mut::<Round>().into_inner().0;
    let due = round.split_off(round.len().saturating_sub(REDRAWS_PER_TICK));
    due.into_iter().for_each(|player| redraw(world, player));
}

/// The new files may have moved or removed what is on the screen.
pub(super) fn on_reload(world: &mut World, _: &ReloadEvent) {
    for player in player::online(world).to_vec() {
        if screen(world, player).is_some() {
            inventory::close(world, player);
        }
    }
}

impl Screen {
    fn contents(&self, world: &World, layout: &Layout) -> Contents {
        let menu = world.resource::<Menus>().0.get(self.id.as_str());
        let sources = menu.iter().flat_map(|menu| &menu.lists);
        let (mut lists, mut page, mut pages) = (Vec::new(), 0, 1);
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
                (page, pages) = (shown.number, shown.count);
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
    /// The button at a spot, if it is still shown, with its values and its entry.
    fn find<'a, 'e>(
        &'e self,
        world: &World,
        player: Player,
        layout: &'a Layout,
        spot: &Spot,
    ) -> Option<(&'a Button, Tokens, Option<&'e Entry>)> {
        let (button, tokens, entry) = match spot {
            Spot::Item(index) => (&layout.items.get(*index)?.button, self.tokens.clone(), None),
            Spot::Entry { list, id } => {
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

/// The title and the items of the player's menu, if one is open.
pub(crate) fn draw(world: &mut World, player: Player) -> Option<(Styled, Vec<ShownItem>)> {
    let (screen, layouts) = (screen(world, player)?, world.config::<Layouts>());
    let layout = layouts.0.get(&screen.id)?;
    let contents = screen.contents(world, layout);
    let mut drawn = vec![None; layout.size];
    let mut put = |slots: &[usize], spot: Spot| {
        let Some((button, tokens, entry)) = contents.find(world, player, layout, &spot) else {
            return;
        };
        let (state, icon) = (entry.map_or("", |it| it.state), entry.map(|it| &it.icon));
        let values = button.values(world, player, &tokens);
        let mut before = slots
            .iter()
            .filter_map(|&slot| screen.drawn.get(slot)?.as_ref());
        let kept = before
            .find(|it| it.spot == spot)
            .filter(|it| (it.state, it.icon.as_ref(), &it.values) == (state, icon, &values));
        let one = kept.cloned().unwrap_or_else(|| {
            let item = button.draw(world, player, &tokens, icon).map(Arc::new);
            Arc::new(Drawn {
                spot,
                state,
                icon: icon.cloned(),
                values,
                item,
            })
        });
        slots
            .iter()
            .for_each(|&slot| drawn[slot] = Some(one.clone()));
    };
    layout
        .items
        .iter()
        .enumerate()
        .for_each(|(index, item)| put(&item.slots, Spot::Item(index)));
    for (list, (entries, place)) in contents.lists.iter().zip(&layout.lists).enumerate() {
        for (index, entry) in entries.iter().enumerate() {
            if let Some(&slot) = place.slots.get(entry.place.unwrap_or(index)) {
                put(
                    &[slot],
                    Spot::Entry {
                        list,
                        id: entry.id.clone(),
                    },
                );
            }
        }
    }
    let title = layout.title.render(world, Some(player), &contents.tokens);
    let is_restyled = widgets::is_restyled(world, player, &screen.id);
    let picture = |drawn: &Drawn| {
        let mut picture = drawn.item.clone();
        if is_restyled {
            widgets::apply(
                world,
                player,
                &screen.id,
                drawn.spot.name(layout),
                &mut picture,
            );
        }
        picture
    };
    let items = drawn.iter().map(|it| picture(it.as_ref()?)).collect();
    update(world, player, |screen| {
        (screen.page, screen.drawn) = (contents.page, drawn)
    });
    Some((
        crate::text::language::as_read_by(world, player, title),
        items,
    ))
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
        let spot = &self.drawn.get(slot)?.as_ref()?.spot;
        let contents = self.contents(world, layout);
        let (button, tokens, _) = contents.find(world, self.viewer.player, layout, spot)?;
        Some((button, tokens, spot.name(layout).to_owned()))
    }
}

impl Spot {
    fn name<'a>(&'a self, layout: &'a Layout) -> &'a str {
        match self {
            Self::Item(index) => &layout.items[*index].name,
            Self::Entry { id, .. } => id,
        }
    }
}
