//! What worn armor looks like, as against what it is.

use bevy_ecs::prelude::*;

use super::contents::{self, Inventory};
use super::item::{Piece, Slot};
use crate::model::minecraft::ItemStack;
use crate::state::player::Player;
use crate::state::presence::Presence;

#[derive(Component, Default)]
struct Costume {
    pieces: [Slot; 4],
    revision: u64,
}

/// Changes what is shown in place of the worn pieces, from the head down. `None` shows the real
/// one.
pub fn dress(world: &mut World, player: Player, change: impl FnOnce(&mut [Slot; 4])) {
    if world.get::<Costume>(player.entity()).is_none() {
        player.insert(world, Costume::default());
    }
    if let Some(mut costume) = world.get_mut::<Costume>(player.entity()) {
        costume.revision += 1;
        change(&mut costume.pieces);
    }
}

/// What others see on a piece. An empty slot shows nothing, whatever the costume has.
pub fn apparent(world: &World, player: Player, piece: Piece) -> Option<&ItemStack> {
    let worn = contents::slot(world, player, piece.slot())?;
    let costume = world.get::<Costume>(player.entity());
    costume
        .and_then(|costume| costume.pieces[piece as usize].as_ref())
        .or(Some(worn))
}

/// A creative client sends back the stacks that it is shown, so it must be shown the real ones.
pub fn apparent_to_wearer(world: &World, player: Player, piece: Piece) -> Option<&ItemStack> {
    match player.presence(world) {
        Some(presence) if presence.is_creative => contents::slot(world, player, piece.slot()),
        _ => apparent(world, player, piece),
    }
}

/// Each online player, with a number that changes whenever what they hold, wear or seem to wear may
/// have.
pub fn apparent_revisions(world: &mut World) -> Vec<(Player, u64)> {
    let mut all = world.query::<(&Player, &Presence, &Inventory, Option<&Costume>)>();
    let revision = |(&player, _, real, costume): (_, _, &Inventory, Option<&Costume>)| {
        (
            player,
            real.revision + costume.map_or(0, |costume| costume.revision),
        )
    };
    all.iter(world).map(revision).collect()
}

/// Makes the player and what they wear and hold invisible, until they leave.
pub fn set_hidden(world: &mut World, player: Player, is_hidden: bool) {
    if let Some(mut presence) = world.get_mut::<Presence>(player.entity())
        && std::mem::replace(&mut presence.is_hidden, is_hidden) != is_hidden
    {
        contents::edit(world, player, |_| ());
    }
}
