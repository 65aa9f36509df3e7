//! Who may wear what: by an unlock, which is for ever, or by a node.

use std::cell::LazyCell;

use rungstone_core::access::permissions;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::view::outbox;

use super::skins::Skin;
use super::wearing;

fn key(skin: &Skin) -> String {
    format!("armorskin.unlock.{}", skin.id)
}

pub(super) fn is_unlocked(world: &World, player: Player, skin: &Skin) -> bool {
    player.has(world, &key(skin))
}

/// Says whether that changed anything.
pub(super) fn set_unlocked(
    world: &mut World,
    player: Player,
    skin: &Skin,
    is_on: bool,
    why: &str,
) -> bool {
    if is_unlocked(world, player, skin) == is_on {
        return false;
    }
    if is_on {
        player.set(world, &key(skin), 1);
    } else {
        player.remove(world, &key(skin));
    }
    saving::audit(
        world,
        player,
        "unlock",
        &skin.id,
        if is_on { 1 } else { -1 },
        why,
    );
    outbox::confirm(world, player);
    wearing::refresh(world, player);
    true
}

/// By an unlock or by nodes, on every piece that it fits.
pub(super) fn owns(world: &World, player: Player, skin: &Skin) -> bool {
    pieces(world, player, skin) == skin.pieces
}

/// Of the pieces that the skin fits, those that the player may wear it on.
pub(super) fn pieces(world: &World, player: Player, skin: &Skin) -> Vec<Piece> {
    judge(world, player)(skin)
}

/// [`pieces`], for asking about many skins.
pub(super) fn judge(world: &World, player: Player) -> impl Fn(&Skin) -> Vec<Piece> {
    let holds = LazyCell::new(move || permissions::checker(world, player));
    move |skin| {
        let node = ["exyliaarmorskin.skin.", &skin.id].concat();
        let has_all = is_unlocked(world, player, skin) || holds(&node);
        let has = |piece: &Piece| has_all || holds(&[&node, ".", piece.name()].concat());
        skin.pieces.iter().copied().filter(has).collect()
    }
}

/// The refusal for a player who lacks `exyliaarmorskin.<feature>`.
pub(super) fn check_feature(world: &World, player: Player, feature: &str) -> Outcome {
    let is_held = permissions::has(world, player, &format!("exyliaarmorskin.{feature}"));
    is_held
        .then_some(())
        .ok_or_else(|| notice("armorskin.feature-locked"))
}
