//! Packets in, each client's in the order that it sent them.

use valence::event_loop::{EventLoopPostUpdate, PacketEvent};
use valence::movement::MovementEvent;
use valence::prelude::*;
use valence::protocol::Packet;
use valence::protocol::packets::play::{FullC2s, LookAndOnGroundC2s, PositionAndOnGroundC2s};

use super::actions::read_actions;
use super::items::read_items;
use super::movement;
use super::typing::read_typing;
use crate::clients::player_of;

/// The movement packets, which are nearly all that a client sends. Valence has read them
/// already.
const MOVES: [i32; 3] = [
    FullC2s::ID,
    PositionAndOnGroundC2s::ID,
    LookAndOnGroundC2s::ID,
];

/// What arrived in this tick. A move and a dig depend on each other, so they share one queue.
#[derive(Resource, Default)]
pub(crate) struct Arrivals(Vec<Arrival>);

enum Arrival {
    Move(MovementEvent),
    Other(PacketEvent),
}

/// Adds `queue_arrivals` to Valence's event loop. This waits for the start, since Valence's
/// plugin empties its schedules when it is added.
pub(crate) fn join_event_loop(mut schedules: ResMut<Schedules>) {
    if let Some(schedule) = schedules.get_mut(&EventLoopPostUpdate) {
        schedule.add_systems(queue_arrivals);
    }
}

/// Runs after each round of Valence's event loop, in which a client has at most one packet.
fn queue_arrivals(
    mut packets: EventReader<PacketEvent>,
    mut moves: EventReader<MovementEvent>,
    mut arrivals: ResMut<Arrivals>,
) {
    let others = packets.iter().filter(|packet| !MOVES.contains(&packet.id));
    arrivals.0.extend(others.cloned().map(Arrival::Other));
    arrivals.0.extend(moves.iter().cloned().map(Arrival::Move));
}

pub(crate) fn read_arrivals(world: &mut World) {
    for arrival in std::mem::take(&mut world.resource_mut::<Arrivals>().0) {
        match arrival {
            Arrival::Move(movement) => movement::read_move(world, &movement),
            Arrival::Other(packet) => read_packet(world, &packet),
        }
    }
}

fn read_packet(world: &mut World, packet: &PacketEvent) {
    let Some(player) = player_of(world, packet.client) else {
        return;
    };
    if player.is_online(world) {
        read_typing(world, player, packet)
            .or_else(|| read_items(world, player, packet))
            .or_else(|| read_actions(world, player, packet));
    }
}
