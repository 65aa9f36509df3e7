//! Keys, skin items and removers. Each is known by a mark in its data, never by its looks.

use rungstone_core::goods::inventory::item::{self, Piece};
use rungstone_core::goods::inventory::{self, CURSOR};
use rungstone_core::model::minecraft::ItemStack;
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::view::outbox;

use super::settings::{Settings, Token};
use super::skins::Catalogue;

const KEY: &str = "key";
const SKIN_ITEM: &str = "skin-item";
const REMOVER: &str = "remover";
/// On a piece of armor: its skin, and whether an item was used up to put it there.
const SKIN: &str = "skin";
const WAS_PAID_FOR: &str = "skin-item-consumed";

fn make(
    world: &World,
    token: Token,
    [name, lore]: [Notice; 2],
    mark: &str,
    value: &str,
) -> ItemStack {
    let mut stack = item::one(token.material);
    item::label(&mut stack, &name.bare(world), &lore.bare(world));
    item::polish(&mut stack, token.glows);
    item::set_mark(&mut stack, mark, value);
    stack
}

pub(super) fn key(world: &World) -> ItemStack {
    let words = [
        notice("armorskin.key-item.name"),
        notice("armorskin.key-item.lore"),
    ];
    make(
        world,
        world.config::<Settings>().crates.key_item,
        words,
        KEY,
        "crate",
    )
}

pub(super) fn remover(world: &World) -> ItemStack {
    let words = [
        notice("armorskin.remover-item.name"),
        notice("armorskin.remover-item.lore"),
    ];
    make(
        world,
        world.config::<Settings>().remover,
        words,
        REMOVER,
        "skin",
    )
}

/// It can be made for a skin that the file no longer has, since a remover must give one back.
pub(super) fn skin_item(world: &World, id: &str) -> ItemStack {
    let tokens = tokens(world, id);
    let words = [
        notice("armorskin.skin-item.name"),
        notice("armorskin.skin-item.lore"),
    ];
    make(
        world,
        world.config::<Settings>().skin_item,
        words.map(|it| it.with_all(&tokens)),
        SKIN_ITEM,
        id,
    )
}

fn tokens(world: &World, id: &str) -> Tokens {
    let gone = || Tokens::new().with("name", id).with("tier", "");
    world
        .config::<Catalogue>()
        .0
        .get(id)
        .map_or_else(gone, |skin| skin.tokens())
}

pub(super) fn is_key(stack: &ItemStack) -> bool {
    item::mark(stack, KEY).is_some()
}

pub(super) fn skin_on(piece: &ItemStack) -> Option<&str> {
    item::mark(piece, SKIN)
}

/// A skin item or a remover, dropped onto a piece of armor.
pub(super) fn use_on_piece(world: &mut World, player: Player, slot: usize) -> bool {
    let [held, armor] = [CURSOR, slot].map(|at| inventory::slot(world, player, at).cloned());
    let (Some(held), Some(armor)) = (held, armor.filter(|it| Piece::of(it.item).is_some())) else {
        return false;
    };
    let skin = item::mark(&held, SKIN_ITEM);
    if skin.is_none() && item::mark(&held, REMOVER).is_none() {
        return false;
    }
    let result = saving::refuse_if_stalled(world).and_then(|()| match skin {
        _ if !world.config::<Settings>().has_items => Err(notice("armorskin.items.disabled")),
        Some(id) => apply(world, player, slot, armor, id),
        None => remove(world, player, slot, armor),
    });
    match result {
        Ok(done) => done.send(world, player),
        Err(refusal) => refusal.refuse(world, player),
    }
    true
}

fn replace(world: &mut World, player: Player, slot: usize, armor: ItemStack, consumes: bool) {
    inventory::edit(world, player, |slots| {
        slots[slot] = Some(armor);
        item::split(&mut slots[CURSOR], consumes.into());
    });
    outbox::confirm(world, player);
}

fn apply(
    world: &mut World,
    player: Player,
    slot: usize,
    mut armor: ItemStack,
    id: &str,
) -> Result<Notice, Notice> {
    let skin = world
        .config::<Catalogue>()
        .0
        .get(id)
        .cloned()
        .ok_or_else(|| notice("armorskin.items.gone"))?;
    if item::is_marked(&armor) {
        return Err(notice("armorskin.items.already-skinned"));
    }
    if !Piece::of(armor.item).is_some_and(|piece| skin.pieces.contains(&piece)) {
        return Err(notice("armorskin.does-not-fit").with_all(&skin.tokens()));
    }
    let consumes = world.config::<Settings>().consumes_skin_item;
    item::set_mark(&mut armor, SKIN, id);
    if consumes {
        item::set_mark(&mut armor, WAS_PAID_FOR, "yes");
    }
    item::set_last_lore(
        &mut armor,
        Some(
            &notice("armorskin.items.lore")
                .with_all(&skin.tokens())
                .bare(world),
        ),
    );
    replace(world, player, slot, armor, consumes);
    Ok(notice("armorskin.items.applied").with_all(&skin.tokens()))
}

fn remove(
    world: &mut World,
    player: Player,
    slot: usize,
    mut armor: ItemStack,
) -> Result<Notice, Notice> {
    let id = skin_on(&armor)
        .ok_or_else(|| notice("armorskin.items.not-skinned"))?
        .to_owned();
    let was_paid_for = item::mark(&armor, WAS_PAID_FOR).is_some();
    item::remove_marks(&mut armor);
    item::set_last_lore(&mut armor, None);
    replace(
        world,
        player,
        slot,
        armor,
        world.config::<Settings>().consumes_remover,
    );
    inventory::give(world, player, &skin_item(world, &id), was_paid_for.into());
    Ok(notice("armorskin.items.removed").with_all(&tokens(world, &id)))
}
