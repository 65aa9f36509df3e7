//! How far a player has fallen, and what the landing costs them.

use rungstone_core::runtime::clock;
use rungstone_core::state::events::TeleportEvent;
use rungstone_core::state::player::Player;
use rungstone_core::text::messages::notice;
use rungstone_host::events::MoveEvent;
use valence::prelude::*;

use super::{game_mode, gliding, health};
use crate::blocks::{catches, fall_damage, is_climbable};
use crate::hitbox;
use crate::terrain::{self, HEIGHTS};

const VOID: f64 = (HEIGHTS.start - 64) as f64;
/// In blocks a tick. A glide that sinks more slowly than this does not add up to a fall.
const GENTLE_GLIDE: f64 = 0.5;
/// How far under the feet the game looks for what was landed on.
const SOLE: f64 = 0.2;
/// Ample for a fall from the top of the world to its bottom.
const LONGEST_FALL_TICKS: u64 = 240;

/// How far the player has dropped since they last stood, swam or climbed.
#[derive(Component)]
struct Falling(f64);

/// Landings cost the player nothing until this tick.
#[derive(Component)]
struct Cushioned(u64);

/// For a player whose ground may have been taken away.
pub(super) fn cushion(world: &mut World, player: Player) {
    let until = clock::tick(world) + LONGEST_FALL_TICKS;
    player.insert(world, Cushioned(until));
}

pub(crate) fn end_fall(world: &mut World, &TeleportEvent { player, .. }: &TeleportEvent) {
    player.take::<Falling>(world);
}

pub(crate) fn fall(world: &mut World, event: &MoveEvent) {
    let &MoveEvent {
        player,
        from,
        to,
        is_on_ground,
    } = event;
    if to.y < VOID {
        return health::kill(world, player, notice("world.death.void"));
    }
    if is_on_ground && to.y >= from.y && world.get::<Falling>(player.entity()).is_none() {
        return;
    }
    let mut fallen = player
        .take::<Falling>(world)
        .map_or(0.0, |falling| falling.0);
    let is_mortal = matches!(
        game_mode::mode(world, player),
        GameMode::Survival | GameMode::Adventure
    );
    if !is_mortal || terrain::is_awaiting_ground(world, player) || is_caught(world, event) {
        return;
    }
    let drop = (from.y - to.y).max(0.0);
    if drop < GENTLE_GLIDE && gliding::is_gliding(world, player) {
        fallen = fallen.min(1.0);
    }
    fallen += drop;
    let cushioned = world.get::<Cushioned>(player.entity());
    if !is_on_ground {
        player.insert(world, Falling(fallen));
    } else if cushioned.is_none_or(|until| until.0 < clock::tick(world)) {
        let damage = fall_damage(fallen, ground_under(world, to).to_kind());
        health::hurt(world, player, damage, notice("world.death.fall"));
    }
}

fn block_at(world: &World, point: DVec3) -> BlockState {
    terrain::block(world, BlockPos::from_pos(point)).unwrap_or_default()
}

/// Whether the move passes through something that ends a fall, such as water or a ladder.
fn is_caught(world: &World, event: &MoveEvent) -> bool {
    let &MoveEvent {
        from,
        to,
        is_on_ground,
        ..
    } = event;
    // A honey block is narrower than its place, so whoever slides down its side is inside that.
    let is_slowing = |block: BlockState| {
        catches(block) || (!is_on_ground && block.to_kind() == BlockKind::HoneyBlock)
    };
    let stops_at = |feet: DVec3| {
        let block = block_at(world, feet);
        !block.is_air() && (catches(block) || is_climbable(block, block_at(world, feet - DVec3::Y)))
    };
    // A fast fall passes several blocks in one move.
    let steps = (from.y - to.y).clamp(1.0, hitbox::LONGEST_STEP).ceil();
    let mut path = (0..steps as u32).map(|step| to.lerp(from, f64::from(step) / steps));
    path.any(stops_at)
        || hitbox::corners(to)
            .into_iter()
            .any(|corner| is_slowing(block_at(world, corner)))
}

/// The block under the player's middle, or under a corner if they stand on an edge.
fn ground_under(world: &World, feet: DVec3) -> BlockState {
    let sole = feet - DVec3::Y * SOLE;
    let points = [sole].into_iter().chain(hitbox::corners(sole));
    points
        .map(|point| block_at(world, point))
        .find(|block| !block.is_air())
        .unwrap_or_default()
}
