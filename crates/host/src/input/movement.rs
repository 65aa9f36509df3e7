//! Keeps a player's `Presence` and their client's body in step.

use rungstone_core::model::minecraft::block_of;
use rungstone_core::runtime::clock::{self, TICKS_PER_SECOND};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{ActivityEvent, StepEvent};
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;
use valence::entity::OnGround;
use valence::entity::entity::Flags;
use valence::movement::MovementEvent;
use valence::prelude::*;

use crate::body::teleports;
use crate::clients::{MaxViewDistance, PlayerLink, player_of};
use crate::events::MoveEvent;
use crate::output::isolation;

/// How a world judges a move before anything else hears of it. When it returns false, it has sent
/// the player back.
#[derive(Resource)]
pub struct MoveCheck(pub fn(&mut World, &MoveEvent) -> bool);

/// The block that the player was last said to have stepped into.
#[derive(Component, Default)]
pub(crate) struct LastBlock {
    block: Option<BlockPos>,
    /// Until this tick a turn of the head sends no `ActivityEvent`. One a second is enough.
    active_until: u64,
}

impl LastBlock {
    /// Notes a move, and gives its event if it entered another block. `from` is compared too, so
    /// that a step that was undone and is tried again at once is heard again.
    fn step(&mut self, player: Player, from: DVec3, to: DVec3) -> Option<StepEvent> {
        let block = block_of(to);
        let before = self.block.replace(block);
        let is_step = before != Some(block) || block_of(from) != block;
        is_step.then_some(StepEvent {
            player,
            from,
            has_just_joined: before.is_none(),
        })
    }
}

/// Judges one move and applies it to the player. Valence has already applied all of the tick's
/// moves to the body, but the player follows them one by one.
pub(crate) fn read_move(world: &mut World, movement: &MovementEvent) {
    let client = movement.client;
    let Some(player) = player_of(world, client) else {
        return;
    };
    if movement.look != movement.old_look {
        note_activity(world, client, player);
    }
    if teleports::overrule_move(world, client) {
        return;
    }
    let held_at = isolation::hold_still(world, client, player);
    let allowed = |claimed: DVec3| match held_at {
        Some(place) => DVec3 {
            y: claimed.y,
            ..place
        },
        None => claimed,
    };
    let from = allowed(movement.old_position);
    let to = allowed(movement.position);
    let event = MoveEvent {
        player,
        from,
        to,
        is_on_ground: movement.on_ground,
    };
    let check = world.get_resource::<MoveCheck>().map(|check| check.0);
    if check.is_some_and(|check| !check(world, &event)) {
        return;
    }
    if let Some(mut ground) = world.get_mut::<OnGround>(client) {
        ground.set_if_neq(OnGround(movement.on_ground));
    }
    emit(world, event);
    if !teleports::overrule_move(world, client) {
        follow_move(world, client, player, to, movement.look);
    }
}

fn note_activity(world: &mut World, client: Entity, player: Player) {
    let now = clock::tick(world);
    if let Some(mut last) = world.get_mut::<LastBlock>(client)
        && last.active_until <= now
    {
        last.active_until = now + TICKS_PER_SECOND;
        emit(world, ActivityEvent(player));
    }
}

fn follow_move(world: &mut World, client: Entity, player: Player, to: DVec3, look: Look) {
    let Some(mut presence) = world.get_mut::<Presence>(player.entity()) else {
        return;
    };
    let from = std::mem::replace(&mut presence.position, to);
    presence.yaw = look.yaw;
    presence.pitch = look.pitch;
    if let Some(mut last) = world.get_mut::<LastBlock>(client)
        && let Some(step) = last.step(player, from, to)
    {
        emit(world, step);
    }
}

type Body<'a> = (
    &'a PlayerLink,
    &'a Position,
    &'a Look,
    &'a GameMode,
    &'a mut LastBlock,
    &'a mut Flags,
    &'a mut ViewDistance,
);

/// Catches up with teleports, and with whatever an embedder did to the bodies.
pub(crate) fn follow_bodies(
    mut bodies: Query<Body>,
    mut presences: Query<&mut Presence>,
    max_distance: Res<MaxViewDistance>,
) -> Vec<StepEvent> {
    let mut steps = Vec::new();
    for (&PlayerLink(player), position, look, &mode, mut last, mut flags, mut distance) in
        &mut bodies
    {
        if distance.get() > max_distance.0 {
            distance.set(max_distance.0);
        }
        let Ok(mut presence) = presences.get_mut(player.entity()) else {
            continue;
        };
        let from = std::mem::replace(&mut presence.position, position.0);
        presence.yaw = look.yaw;
        presence.pitch = look.pitch;
        presence.is_creative = mode == GameMode::Creative;
        let is_invisible = presence.is_hidden || mode == GameMode::Spectator;
        if flags.invisible() != is_invisible {
            flags.set_invisible(is_invisible);
        }
        steps.extend(last.step(player, from, position.0));
    }
    steps
}

pub(crate) fn announce_steps(In(steps): In<Vec<StepEvent>>, mut commands: Commands) {
    commands.add(|world: &mut World| {
        for step in steps {
            emit(world, step);
        }
    });
}
