//! Skin items and removers. Each is known by a mark in its data, never by its looks.

use rungstone_core::goods::inventory::item::{self, Piece};
use rungstone_core::goods::inventory::{self, CURSOR};
use rungstone_core::model::minecraft::ItemStack;
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::view::outbox;

use super::settings::Settings;
use super::skins::Catalogue;

const SKIN_ITEM_MARK: &str = "skin-item";
const REMOVER_MARK: &str = "remover";
/// On a piece of armor, the id of its skin.
const APPLIED_SKIN_MARK: &str = "skin";
/// On a piece of armor, this says that a skin item was used up to put the skin there.
const CONSUMED_MARK: &str = "skin-item-consumed";

pub(super) fn remover(world: &World) -> ItemStack {
    let name = notice("armorskin.remover-item.name");
    let lore = notice("armorskin.remover-item.lore");
    let mut stack = world.config::<Settings>().remover.make(world, &name, &lore);
    item::set_mark(&mut stack, REMOVER_MARK, "skin");
    stack
}

/// It can be made for a skin that the file no longer has, since a remover must give one back.
pub(super) fn skin_item(world: &World, skin_id: &str) -> ItemStack {
    let tokens = skin_tokens(world, skin_id);
    let name = notice("armorskin.skin-item.name").with_all(&tokens);
    let lore = notice("armorskin.skin-item.lore").with_all(&tokens);
    let mut stack = world
        .config::<Settings>()
        .skin_item
        .make(world, &name, &lore);
    item::set_mark(&mut stack, SKIN_ITEM_MARK, skin_id);
    stack
}

/// The id of the skin that a skin item wrote on this piece of armor.
pub(super) fn applied_skin(armor: &ItemStack) -> Option<&str> {
    item::mark(armor, APPLIED_SKIN_MARK)
}

/// Handles a skin item or a remover that is dropped onto the armor in `slot`. Returns false for
/// any other click.
pub(super) fn use_on_armor(world: &mut World, player: Player, slot: usize) -> bool {
    let Some(held) = inventory::slot(world, player, CURSOR) else {
        return false;
    };
    let Some(armor) = inventory::slot(world, player, slot) else {
        return false;
    };
    let skin_id = item::mark(held, SKIN_ITEM_MARK).map(str::to_owned);
    let is_remover = item::mark(held, REMOVER_MARK).is_some();
    if Piece::of(armor.item).is_none() || (skin_id.is_none() && !is_remover) {
        return false;
    }

    let armor = armor.clone();
    let result = check_items_usable(world).and_then(|()| match skin_id {
        Some(skin_id) => apply_skin(world, player, slot, armor, &skin_id),
        None => remove_skin(world, player, slot, armor),
    });
    match result {
        Ok(done) => done.send(world, player),
        Err(refusal) => refusal.refuse(world, player),
    }
    true
}

fn check_items_usable(world: &World) -> Outcome {
    saving::refuse_if_stalled(world)?;
    if !world.config::<Settings>().has_items {
        return Err(notice("armorskin.items.disabled"));
    }
    Ok(())
}

/// Gives the message for the player, or the refusal.
fn apply_skin(
    world: &mut World,
    player: Player,
    slot: usize,
    mut armor: ItemStack,
    skin_id: &str,
) -> Result<Notice, Notice> {
    let catalogue = world.config::<Catalogue>();
    let Some(skin) = catalogue.get(skin_id) else {
        return Err(notice("armorskin.items.gone"));
    };
    if item::is_marked(&armor) {
        return Err(notice("armorskin.items.already-skinned"));
    }
    if !Piece::of(armor.item).is_some_and(|piece| skin.fits(piece)) {
        return Err(notice("armorskin.does-not-fit").with_all(&skin.tokens()));
    }

    let is_consumed = world.config::<Settings>().consumes_skin_item;
    item::set_mark(&mut armor, APPLIED_SKIN_MARK, skin_id);
    if is_consumed {
        item::set_mark(&mut armor, CONSUMED_MARK, "yes");
    }
    let lore = notice("armorskin.items.lore").with_all(&skin.tokens());
    item::set_last_lore(&mut armor, Some(&lore.bare(world)));
    replace_armor(world, player, slot, armor, is_consumed);
    Ok(notice("armorskin.items.applied").with_all(&skin.tokens()))
}

/// Gives the message for the player, or the refusal.
fn remove_skin(
    world: &mut World,
    player: Player,
    slot: usize,
    mut armor: ItemStack,
) -> Result<Notice, Notice> {
    let Some(skin_id) = applied_skin(&armor).map(str::to_owned) else {
        return Err(notice("armorskin.items.not-skinned"));
    };
    let items_back = if item::mark(&armor, CONSUMED_MARK).is_some() {
        1
    } else {
        0
    };

    item::remove_marks(&mut armor);
    item::set_last_lore(&mut armor, None);
    let is_consumed = world.config::<Settings>().consumes_remover;
    replace_armor(world, player, slot, armor, is_consumed);
    inventory::give(world, player, &skin_item(world, &skin_id), items_back);
    Ok(notice("armorskin.items.removed").with_all(&skin_tokens(world, &skin_id)))
}

/// Puts the changed armor in its slot, and perhaps uses up the item on the cursor.
fn replace_armor(
    world: &mut World,
    player: Player,
    slot: usize,
    armor: ItemStack,
    consumes_cursor: bool,
) {
    inventory::edit(world, player, |slots| {
        slots[slot] = Some(armor);
        if consumes_cursor {
            item::split(&mut slots[CURSOR], 1);
        }
    });
    outbox::confirm(world, player);
}

/// A skin that the file no longer has is named by its id.
fn skin_tokens(world: &World, skin_id: &str) -> Tokens {
    match world.config::<Catalogue>().get(skin_id) {
        Some(skin) => skin.tokens(),
        None => Tokens::new().with("name", skin_id).with("tier", ""),
    }
}
