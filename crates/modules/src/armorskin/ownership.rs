//! Which skins a player may wear: those that they have unlocked, and those that a permission node
//! gives them.

use std::cell::LazyCell;

use rungstone_core::access::permissions;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::prelude::*;

use super::skins::Skin;

/// Whether the player may wear the skin on every piece that it fits.
pub(super) fn owns(world: &World, player: Player, skin: &Skin) -> bool {
    owned_pieces(world, player, skin) == skin.pieces
}

/// Of the pieces that the skin fits, those that the player may wear it on.
pub(super) fn owned_pieces(world: &World, player: Player, skin: &Skin) -> Vec<Piece> {
    owned_pieces_lookup(world, player)(skin)
}

/// [`owned_pieces`] for many skins. The player's permissions are worked out at most once.
pub(super) fn owned_pieces_lookup(world: &World, player: Player) -> impl Fn(&Skin) -> Vec<Piece> {
    let holds = LazyCell::new(move || permissions::checker(world, player));
    move |skin| {
        let node = ["exyliaarmorskin.skin.", &skin.id].concat();
        let owns_all = is_unlocked(world, player, skin) || holds(&node);
        let is_owned = |piece: &Piece| owns_all || holds(&[&node, ".", piece.name()].concat());
        skin.pieces.iter().copied().filter(is_owned).collect()
    }
}

pub(super) fn is_unlocked(world: &World, player: Player, skin: &Skin) -> bool {
    player.has(world, &unlock_variable(skin))
}

/// The player variable that is set while the skin is unlocked.
pub(super) fn unlock_variable(skin: &Skin) -> String {
    format!("armorskin.unlock.{}", skin.id)
}
