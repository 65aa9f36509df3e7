//! A menu that a player has open.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::layout::{Button, Layout, Layouts};
use super::{Entry, Menus, Viewer, widgets};
use crate::actions::Cause;
use crate::config::Configs;
use crate::events::{ReloadEvent, SecondEvent, TickEvent};
use crate::inventory::item::Slot;
use crate::inventory::{self, Click, Content, Picture, Window};
use crate::player::{self, Player};
use crate::text::{Styled, Tokens};

/// Of those that nothing asked for. With more than 40 open, each waits longer than a second.
const REDRAWS_PER_TICK: usize = 2;

pub(crate) struct Screen {
    id: String,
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
    item: Picture,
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
    if world.config::<Layouts>().0.contains_key(id) {
        let viewer = Viewer { player, subject: Arc::new(subject) };
        let screen = Screen { id: id.to_owned(), viewer, page: 0, drawn: Vec::new() };
        Window::open(world, player, Content::Menu(screen));
    }
}

fn screen(world: &World, player: Player) -> Option<&Screen> {
    match &world.get::<Window>(player.entity())?.content {
        Content::Menu(screen) => Some(screen),
        _ => None,
    }
}

/// The id of the menu that the player has open.
pub fn showing(world: &World, player: Player) -> Option<&str> {
    screen(world, player).map(|screen| screen.id.as_str())
}

fn update(world: &mut World, player: Player, change: impl FnOnce(&mut Screen)) {
    if let Some(window) = world.get_mut::<Window>(player.entity()).map(Mut::into_inner)
        && let Content::Menu(screen) = &mut window.content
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
    update(world, player, |screen| screen.page = screen.page.saturating_add_signed(by));
}

/// Whose menus have yet to be drawn again in this round.
#[derive(Resource, Default)]
pub(super) struct Round(Vec<Player>);

/// A round begins each second, unless the last is still going.
pub(super) fn begin_round(world: &mut World, _: &SecondEvent) {
    if world.resource::<Round>().0.is_empty() {
        let open = player::having(world, |it: &Window| matches!(it.content, Content::Menu(_)));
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
        let lists: Vec<_> = sources.map(|source| (source.entries)(world, &self.viewer)).collect();
        let paged = lists.first().zip(layout.lists.first());
        let pages =
            paged.map_or(1, |(all, list)| all.len().div_ceil(list.slots.len().max(1)).max(1));
        let page = self.page.min(pages - 1);
        let tokens = menu.map(|menu| (menu.tokens)(world, &self.viewer)).unwrap_or_default();
        Contents { tokens: tokens.with("page", page + 1).with("pages", pages), lists, page }
    }
}

impl Contents {
    /// The button at a spot, if it is still shown, with its values and its entry.
    fn find<'a>(
        &'a self,
        world: &World,
        player: Player,
        layout: &'a Layout,
        spot: &Spot,
    ) -> Option<(&'a Button, Tokens, Option<&'a Entry>)> {
        let (button, tokens, entry) = match spot {
            Spot::Item(index) => (&layout.items.get(*index)?.button, self.tokens.clone(), None),
            Spot::Entry { list, id } => {
                let entry = self.lists.get(*list)?.iter().find(|entry| entry.id == *id)?;
                let tokens = self.tokens.clone().with("id", id).and(&entry.tokens);
                (layout.lists.get(*list)?.templates.get(entry.state)?, tokens, Some(entry))
            }
        };
        button.is_shown(world, player, &tokens).then_some((button, tokens, entry))
    }
}

/// The title and the items of the player's menu, if one is open.
pub(crate) fn draw(world: &mut World, player: Player) -> Option<(Styled, Vec<Picture>)> {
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
        let mut before = slots.iter().filter_map(|&slot| screen.drawn.get(slot)?.as_ref());
        let kept = before
            .find(|it| it.spot == spot)
            .filter(|it| (it.state, it.icon.as_ref(), &it.values) == (state, icon, &values));
        let one = kept.cloned().unwrap_or_else(|| {
            let item = button.draw(world, player, &tokens, icon).map(Arc::new);
            Arc::new(Drawn { spot, state, icon: icon.cloned(), values, item })
        });
        slots.iter().for_each(|&slot| drawn[slot] = Some(one.clone()));
    };
    layout.items.iter().enumerate().for_each(|(index, item)| put(&item.slots, Spot::Item(index)));
    for (list, (entries, place)) in contents.lists.iter().zip(&layout.lists).enumerate() {
        let skipped = if list == 0 { contents.page * place.slots.len() } else { 0 };
        for (index, entry) in entries.iter().skip(skipped).enumerate() {
            if let Some(&slot) = place.slots.get(entry.place.unwrap_or(index)) {
                put(&[slot], Spot::Entry { list, id: entry.id.clone() });
            }
        }
    }
    let title = layout.title.render(world, Some(player), &contents.tokens);
    let is_restyled = widgets::is_restyled(world, player, &screen.id);
    let picture = |drawn: &Drawn| {
        let mut picture = drawn.item.clone();
        if is_restyled {
            let widget = match &drawn.spot {
                Spot::Item(index) => &layout.items[*index].name,
                Spot::Entry { id, .. } => id,
            };
            widgets::apply(world, player, &screen.id, widget, &mut picture);
        }
        picture
    };
    let items = drawn.iter().map(|it| picture(it.as_ref()?)).collect();
    update(world, player, |screen| (screen.page, screen.drawn) = (contents.page, drawn));
    Some((crate::language::as_read_by(world, player, title), items))
}

/// Acts on the entry that was drawn in the slot, in the state that it has now.
pub(crate) fn click(world: &mut World, player: Player, click: Click) {
    let (Click::Pick { slot, is_right } | Click::Shift { slot, is_right }) = click else { return };
    let layouts = world.config::<Layouts>();
    // In a cutscene a menu is only on show.
    let screen = screen(world, player).filter(|_| !crate::script::is_watching(world, player));
    let Some(screen) = screen else { return };
    let (Some(layout), Some(Some(drawn))) = (layouts.0.get(&screen.id), screen.drawn.get(slot))
    else {
        return;
    };
    let (contents, reason) = (screen.contents(world, layout), format!("menu {}", screen.id));
    if let Some((button, tokens, _)) = contents.find(world, player, layout, &drawn.spot) {
        let actions = button.actions(is_right);
        match actions.check(world) {
            Ok(()) => actions.run(world, player, Cause::new(reason, tokens)),
            Err(refusal) => refusal.send(world, player),
        }
    }
}
