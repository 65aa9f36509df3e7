//! Keeps a player's `Presence` and their client's body in step.

use bevy_ecs::event::ManualEventReader;
use rungstone_core::events::{ActivityEvent, StepEvent, emit};
use rungstone_core::minecraft::block_of;
use rungstone_core::player::{Player, Presence};
use rustc_hash::FxHashSet;
use valence::entity::entity::Flags;
use valence::movement::MovementEvent;
use valence::prelude::*;

use crate::connections::{MaxViewDistance, Plays, player_of};
use crate::events::MoveEvent;
use crate::{output, teleports};

/// The block that the player was last said to have stepped into.
#[derive(Component, Default)]
pub(crate) struct Trail(Option<BlockPos>);

pub(crate) fn read_moves(
    world: &mut World,
    mut reader: Local<ManualEventReader<MovementEvent>>,
    mut turned: Local<FxHashSet<Player>>,
) {
    // One sign of life a second is enough.
    if world.resource::<Server>().current_tick() % 20 == 0 {
        turned.clear();
    }
    let moves: Vec<_> = reader.iter(world.resource()).cloned().collect();
    for movement in moves {
        let Some(player) = player_of(world, movement.client) else { continue };
        if movement.look != movement.old_look && turned.insert(player) {
            emit(world, ActivityEvent(player));
        }
        if teleports::overrule_move(world, movement.client) {
            continue;
        }
        output::seclusion::hold_still(world, movement.client, player);
        let (from, to) = (movement.old_position, movement.position);
        emit(world, MoveEvent { player, from, to, is_on_ground: movement.on_ground });
    }
}

type Body<'a> = (
    &'a Plays,
    &'a Position,
    &'a Look,
    &'a GameMode,
    &'a mut Trail,
    &'a mut Flags,
    &'a mut ViewDistance,
);

pub(crate) fn follow_bodies(
    mut bodies: Query<Body>,
    mut presences: Query<&mut Presence>,
    most: Res<MaxViewDistance>,
) -> Vec<StepEvent> {
    let mut steps = Vec::new();
    for (&Plays(player), position, look, &mode, mut trail, mut flags, mut distance) in &mut bodies {
        if distance.get() > most.0 {
            distance.set(most.0);
        }
        let Ok(mut presence) = presences.get_mut(player.entity()) else { continue };
        let from = std::mem::replace(&mut presence.position, position.0);
        (presence.yaw, presence.pitch) = (look.yaw, look.pitch);
        presence.is_creative = mode == GameMode::Creative;
        let is_invisible = presence.is_hidden || mode == GameMode::Spectator;
        if flags.invisible() != is_invisible {
            flags.set_invisible(is_invisible);
        }
        // The second test hears a step that was undone and is tried again at once.
        let block = block_of(position.0);
        let before = trail.0.replace(block);
        if before != Some(block) || block_of(from) != block {
            steps.push(StepEvent { player, from, has_just_joined: before.is_none() });
        }
    }
    steps
}

pub(crate) fn announce_steps(In(steps): In<Vec<StepEvent>>, mut commands: Commands) {
    commands.add(|world: &mut World| steps.into_iter().for_each(|step| emit(world, step)));
}
