//! The box that someone has selected for a region, the wand that selects it, and its outline.

use std::collections::HashMap;

use rungstone_core::access::permissions;
use rungstone_core::goods::inventory::{self, Hand, item};
use rungstone_core::model::minecraft::Area;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::runtime::manifest::Manifest;
use rungstone_core::state::events::QuitEvent;
use rungstone_core::view::outline;
use valence::prelude::{BlockPos, ItemKind, ItemStack, Resource};

const WAND_MARK: &str = "region-wand";

/// The two corners of each selection. The console's is under `None`.
#[derive(Resource, Default)]
pub(crate) struct Selections(HashMap<Option<Player>, [Option<BlockPos>; 2]>);

#[derive(Clone, Copy)]
pub(crate) enum Corner {
    First,
    Second,
}

pub(crate) fn wand(world: &World) -> ItemStack {
    let mut wand = item::one(ItemKind::WoodenAxe);
    let name = notice("world.region.wand-name").bare(world);
    let lore = notice("world.region.wand-lore").bare(world);
    item::label(&mut wand, &name, &lore);
    item::set_mark(&mut wand, WAND_MARK, "1");
    wand
}

/// In the hands of someone who may not use `/region`, the wand is only an axe.
pub(crate) fn holds_wand(world: &World, player: Player, hand: Hand) -> bool {
    let may_select = || {
        let command = world.resource::<Manifest>().commands.get("region");
        let node = command.and_then(|command| command.permission.as_ref());
        node.is_none_or(|node| permissions::has(world, player, node))
    };
    let held = inventory::held(world, player, hand);
    held.is_some_and(|stack| item::mark(stack, WAND_MARK).is_some()) && may_select()
}

/// A held button clicks again and again, so only a corner that has moved is told.
pub(crate) fn click(world: &mut World, player: Player, corner: Corner, at: BlockPos) {
    let corners = world.resource::<Selections>().0.get(&Some(player));
    if corners.is_none_or(|corners| corners[corner as usize] != Some(at)) {
        set(world, Some(player), corner, at).send(world, player);
    }
}

/// Moves a corner, and gives the message that says so.
pub(crate) fn set(
    world: &mut World,
    whose: Option<Player>,
    corner: Corner,
    at: BlockPos,
) -> Notice {
    let mut selections = world.resource_mut::<Selections>();
    selections.0.entry(whose).or_default()[corner as usize] = Some(at);
    let message = match selected(world, whose) {
        Ok(area) => with_size(notice("world.region.selected"), area),
        Err(_) => notice("world.region.corner"),
    };
    let BlockPos { x, y, z } = at;
    message
        .with("corner", corner as i64 + 1)
        .with("place", format!("{x}, {y}, {z}"))
}

pub(crate) fn selected(world: &World, whose: Option<Player>) -> Result<Area, Notice> {
    match world.resource::<Selections>().0.get(&whose) {
        Some(&[Some(first), Some(second)]) => Ok(Area::between(first, second)),
        _ => Err(notice("world.region.no-selection")),
    }
}

pub(crate) fn select(world: &mut World, whose: Option<Player>, area: Area) {
    let corners = [Some(area.low), Some(area.high)];
    world.resource_mut::<Selections>().0.insert(whose, corners);
}

pub(crate) fn clear(world: &mut World, whose: Option<Player>) {
    world.resource_mut::<Selections>().0.remove(&whose);
}

/// Fills `%size%` and `%count%`.
pub(crate) fn with_size(message: Notice, area: Area) -> Notice {
    let Area { low, high } = area;
    let [x, y, z] = [high.x - low.x, high.y - low.y, high.z - low.z].map(|side| side + 1);
    message
        .with("size", format!("{x} × {y} × {z}"))
        .with("count", area.volume())
}

pub(crate) fn forget(world: &mut World, &QuitEvent(player): &QuitEvent) {
    clear(world, Some(player));
}

pub(crate) fn draw_outlines(world: &mut World, _: &SecondEvent) {
    for (whose, [first, second]) in world.resource::<Selections>().0.clone() {
        if let Some(player) = whose
            && let Some((first, second)) = first.or(second).zip(second.or(first))
        {
            outline::draw(world, player, Area::between(first, second));
        }
    }
}
