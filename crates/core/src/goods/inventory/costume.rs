//! What worn armor looks like, as against what it is.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::contents::{self, Inventory};
use super::item::Piece;
use super::window::ShownItem;
use crate::model::minecraft::ItemStack;
use crate::state::player::Player;
use crate::state::presence::Presence;

#[derive(Component, Default)]
struct Costume {
    pieces: [ShownItem; 4],
    revision: u64,
}

/// Sets what is shown in place of the worn pieces, from the head down. `None` shows the real one.
pub fn dress(world: &mut World, player: Player, pieces: [ShownItem; 4]) {
    let before = world.get::<Costume>(player.entity());
    let revision = before.map_or(0, |costume| costume.revision) + 1;
    player.insert(world, Costume { pieces, revision });
}

/// What is shown in place of a piece. An empty slot shows nothing, whatever the costume has.
pub fn stand_in(world: &World, player: Player, piece: Piece) -> Option<&Arc<ItemStack>> {
    contents::slot(world, player, piece.slot())?;
    world.get::<Costume>(player.entity())?.pieces[piece as usize].as_ref()
}

/// What others see on a piece.
pub fn apparent(world: &World, player: Player, piece: Piece) -> Option<&ItemStack> {
    let stand_in = stand_in(world, player, piece).map(Arc::as_ref);
    stand_in.or_else(|| contents::slot(world, player, piece.slot()))
}

/// A creative client sends back the stacks that it is shown, so it must be shown the real ones.
pub fn apparent_to_wearer(world: &World, player: Player, piece: Piece) -> Option<&ItemStack> {
    match player.presence(world) {
        Some(presence) if presence.is_creative => contents::slot(world, player, piece.slot()),
        _ => apparent(world, player, piece),
    }
}

/// Numbers that change whenever what others see on a player may have.
#[derive(Clone, Copy, PartialEq)]
pub struct Revisions {
    pub inventory: u64,
    pub costume: u64,
}

pub fn apparent_revisions(world: &mut World) -> Vec<(Player, Revisions)> {
    let mut all = world.query_filtered::<(&Player, &Inventory, Option<&Costume>), With<Presence>>();
    let revisions = |(&player, real, costume): (_, &Inventory, Option<&Costume>)| {
        let revisions = Revisions {
            inventory: real.revision,
            costume: costume.map_or(0, |costume| costume.revision),
        };
        (player, revisions)
    };
    all.iter(world).map(revisions).collect()
}

/// Makes the player and what they wear and hold invisible, until they leave.
pub fn set_hidden(world: &mut World, player: Player, is_hidden: bool) {
    if let Some(mut presence) = world.get_mut::<Presence>(player.entity())
        && std::mem::replace(&mut presence.is_hidden, is_hidden) != is_hidden
    {
        contents::edit(world, player, |_| ());
    }
}
