//! Chests and barrels. One that a player placed is theirs, and on their land it also opens for
//! those whom they trust. Any other is open to whoever may build where it stands.

use rungstone_core::access::{ground, permissions};
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::{BlockKind, BlockPos, BlockState, Named, title};
use rungstone_core::prelude::*;
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::state::holder::ThisServer;
use rungstone_core::state::player;
use rustc_hash::FxHashSet;
use valence::prelude::Component;

use crate::blocks::centre;
use crate::protection::{self, ChangeCause};
use crate::{drops, players, terrain};

const OPENS_ANY: &str = "rungstone.chests.any";

/// The container that a player has open.
#[derive(Component)]
struct Opened(BlockPos);

pub(crate) fn is_container(block: BlockState) -> bool {
    matches!(
        block.to_kind(),
        BlockKind::Chest | BlockKind::TrappedChest | BlockKind::Barrel
    )
}

fn key(world: &World, what: &str, BlockPos { x, y, z }: BlockPos) -> String {
    terrain::key(world, &format!("{what}.{x},{y},{z}"))
}

/// Makes a container the player's own.
pub(crate) fn claim(world: &mut World, player: Player, position: BlockPos) {
    ThisServer.set(
        world,
        &key(world, "owner", position),
        player.uuid(world).to_string(),
    );
}

pub(crate) fn check_owner(world: &World, player: Player, position: BlockPos) -> Outcome {
    let Some(owner) = ThisServer.text(world, &key(world, "owner", position)) else {
        return Ok(());
    };
    let is_on_own_land =
        ground::owner_at(world, position).is_some_and(|it| it.to_string() == owner);
    let is_allowed = owner == player.uuid(world).to_string()
        || permissions::has(world, player, OPENS_ANY)
        || (is_on_own_land && ground::check_land(world, player, position).is_ok());
    is_allowed
        .then_some(())
        .ok_or_else(|| notice("world.not-yours"))
}

pub(crate) fn open(
    world: &mut World,
    player: Player,
    position: BlockPos,
    block: BlockState,
) -> Outcome {
    check_owner(world, player, position)?;
    let is_owned = ThisServer.has(world, &key(world, "owner", position));
    if !is_owned {
        protection::check_change(
            world,
            position,
            ChangeCause::Builder(player, block.to_kind()),
        )?;
    }
    let title = notice("world.container")
        .with("block", title(block.to_kind().key()))
        .bare(world);
    inventory::open_container(world, player, key(world, "items", position), title);
    player.insert(world, Opened(position));
    Ok(())
}

/// The containers that someone has open.
pub(crate) fn in_use(world: &mut World) -> FxHashSet<BlockPos> {
    let mut open = FxHashSet::default();
    for player in player::online_with(world, |_: &Opened| true) {
        if inventory::viewed_container(world, player).is_none() {
            player.take::<Opened>(world);
        }
        if let Some(&Opened(position)) = world.get(player.entity()) {
            open.insert(position);
        }
    }
    open
}

/// Whether the block at a place is a container that is someone's, or has anything in it.
pub(crate) fn holds_belongings(world: &World, position: BlockPos, block: BlockState) -> bool {
    let is_stored = |what| ThisServer.has(world, &key(world, what, position));
    is_container(block) && (is_stored("owner") || is_stored("items"))
}

/// Drops what is stored at a place whose block is going.
pub(crate) fn spill(world: &mut World, position: BlockPos) {
    if terrain::block(world, position).is_none_or(is_container) {
        ThisServer.remove(world, &key(world, "owner", position));
        for stack in inventory::empty_container(world, &key(world, "items", position)) {
            drops::drop_at(world, centre(position), stack);
        }
    }
}

pub(crate) fn close_if_far(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    if let Some(&Opened(position)) = world.get(player.entity())
        && !players::reaches(world, player, centre(position))
    {
        player.take::<Opened>(world);
        inventory::close_container(world, player);
    }
}
