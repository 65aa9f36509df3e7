//! Keeps open menus up to date, a few in each tick.

use bevy_ecs::prelude::*;

use super::screen::{redraw, screen};
use crate::goods::inventory::{self, Content, Window};
use crate::runtime::events::{ReloadEvent, SecondEvent, TickEvent};
use crate::state::player::{self, Player};

/// With more than 40 menus open, each is refreshed less than once a second.
const REDRAWS_PER_TICK: usize = 2;

/// Whose menus have yet to be drawn again in this round.
#[derive(Resource, Default)]
pub(super) struct RedrawQueue(Vec<Player>);

/// A round begins each second, unless the last is still going.
pub(super) fn queue_redraws(world: &mut World, _: &SecondEvent) {
    if world.resource::<RedrawQueue>().0.is_empty() {
        let open = player::online_with(world, |window: &Window| {
            matches!(window.content, Content::Menu(_))
        });
        world.insert_resource(RedrawQueue(open));
    }
}

pub(super) fn redraw_some(world: &mut World, _: &TickEvent) {
    let round = &mut world.resource_mut::<RedrawQueue>().into_inner().0;
    let due = round.split_off(round.len().saturating_sub(REDRAWS_PER_TICK));
    for player in due {
        redraw(world, player);
    }
}

/// The new files may have moved or removed what is on the screen.
pub(super) fn on_reload(world: &mut World, _: &ReloadEvent) {
    for player in player::online(world).to_vec() {
        if screen(world, player).is_some() {
            inventory::close(world, player);
        }
    }
}
