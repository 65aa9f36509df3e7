//! What a client says it did to the world. None of it has been checked.

use std::time::Instant;

use rungstone_core::goods::inventory::Hand;
use rungstone_core::state::player::Player;
use valence::prelude::{BlockPos, DVec3, Direction, Entity, Vec3};

/// The player began, gave up or finished digging a block.
pub struct DigEvent {
    pub player: Player,
    pub position: BlockPos,
    pub stage: DigStage,
    /// When the packet arrived, which a slow tick does not change.
    pub at: Instant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DigStage {
    Start,
    Abort,
    Finish,
}

/// The player right-clicked a block.
pub struct UseBlockEvent {
    pub player: Player,
    pub hand: Hand,
    pub position: BlockPos,
    pub face: Direction,
    /// Where on the block, each from 0 to 1.
    pub spot: Vec3,
}

/// The player closed the editor of a sign.
pub struct SignEvent {
    pub player: Player,
    pub position: BlockPos,
    pub is_front: bool,
    pub lines: [String; 4],
}

/// The player hit an entity.
pub struct AttackEvent {
    pub player: Player,
    pub target: Entity,
}

/// The player moved or turned.
pub struct MoveEvent {
    pub player: Player,
    pub from: DVec3,
    pub to: DVec3,
    pub is_on_ground: bool,
}

/// The player spread their elytra.
pub struct GlideEvent(pub Player);

/// The player asked to respawn.
pub struct RespawnEvent(pub Player);

/// The client was sent a respawn, and has forgotten what it was told of its own player.
pub struct RespawnedEvent(pub Player);
