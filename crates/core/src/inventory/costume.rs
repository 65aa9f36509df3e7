//! What worn armor looks like, as against what it is.

use bevy_ecs::prelude::*;

use super::item::{Piece, Slot};
use crate::minecraft::ItemStack;
use crate::player::Player;

#[derive(Component, Default)]
struct Costume {
    pieces: [Slot; 4],
    revision: u64,
}

/// Shows these in place of the worn pieces, from the head down. `None` shows the real one.
pub fn dress(world: &mut World, player: Player, pieces: [Slot; 4]) {
    let revision = world.get::<Costume>(player.entity()).map_or(0, |it| it.revision) + 1;
    player.insert(world, Costume { pieces, revision });
}

/// What others see on a piece. An empty slot shows nothing, whatever the costume has.
pub fn apparent(world: &World, player: Player, piece: Piece) -> Option<&ItemStack> {
    let worn = super::slot(world, player, piece.slot())?;
    let costume = world.get::<Costume>(player.entity());
    costume.and_then(|it| it.pieces[piece as usize].as_ref()).or(Some(worn))
}

/// A creative client sends back the stacks that it is shown, so it must be shown the real ones.
pub fn apparent_to_wearer(world: &World, player: Player, piece: Piece) -> Option<&ItemStack> {
    match player.presence(world) {
        Some(presence) if presence.is_creative => super::slot(world, player, piece.slot()),
        _ => apparent(world, player, piece),
    }
}

/// Changes whenever what the player holds, wears or seems to wear may have.
pub fn apparent_revision(world: &World, player: Player) -> u64 {
    super::revision(world, player)
        + world.get::<Costume>(player.entity()).map_or(0, |it| it.revision)
}
