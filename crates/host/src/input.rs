//! Packets in, each client's in the order that it sent them.

use rungstone_core::commands::chat_box;
use rungstone_core::goods::inventory::{self, Click};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::bound_blocks::is_bound;
use rungstone_core::state::events::SneakEvent;
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;
use rungstone_core::text::messages::notice;
use valence::event_loop::{EventLoopPostUpdate, PacketEvent};
use valence::movement::MovementEvent;
use valence::prelude::*;
use valence::protocol::packets::play::player_action_c2s::PlayerAction;
use valence::protocol::packets::play::*;
use valence::protocol::{Decode, Packet, VarInt};

use crate::connections::{client_of, player_of};
use crate::events::{AttackEvent, DigEvent, DigStage, GlideEvent, RespawnEvent, UseBlockEvent};
use crate::{blocks, broadcast, movement, output};

/// What the client's own chat box allows.
const MAX_LINE_LETTERS: usize = 256;
/// Chat lines, commands and completions: this many at once, then one a tick.
const LINE_BURST: i64 = 100;

/// Nearly all that a client sends. Valence has read these.
const MOVES: [i32; 3] = [
    FullC2s::ID,
    PositionAndOnGroundC2s::ID,
    LookAndOnGroundC2s::ID,
];

/// The tick by which the client will have paid off the lines that it has sent.
#[derive(Component, Default)]
pub(crate) struct Allowance(i64);

/// What arrived in this tick. A move and a dig depend on each other, so they share one queue.
#[derive(Resource, Default)]
pub(crate) struct Arrivals(Vec<Arrival>);

enum Arrival {
    Move(MovementEvent),
    Other(PacketEvent),
}

/// This waits for the start, since Valence's plugin empties its schedules when it is added.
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
    if let Some(player) = player_of(world, packet.client).filter(|it| it.is_online(world)) {
        read_typing(world, player, packet)
            .or_else(|| read_items(world, player, packet))
            .or_else(|| read_deeds(world, player, packet));
    }
}

/// Each reader returns `None` for a packet that is not its own, or is malformed.
fn read_typing(world: &mut World, player: Player, packet: &PacketEvent) -> Option<()> {
    if let Some(ChatMessageC2s { message, .. }) = packet.decode() {
        let text = accept_line(world, player, message)?;
        chat_box::chat(world, player, text);
    } else if let Some(CommandExecutionC2s { command, .. }) = packet.decode() {
        let line = accept_line(world, player, command)?;
        chat_box::command(world, player, line);
    } else if let Some(ClientSettingsC2s { locale, .. }) = packet.decode() {
        output::locale::hear(world, player, locale);
    } else {
        let RequestCommandCompletionsC2s {
            transaction_id,
            text,
        } = packet.decode()?;
        accept_line(world, player, text)?;
        output::commands::suggest(world, player, transaction_id, text);
    }
    Some(())
}

fn accept_line<'a>(world: &mut World, player: Player, line: &'a str) -> Option<&'a str> {
    let now = world.resource::<Server>().current_tick();
    let mut allowance = world.get_mut::<Allowance>(client_of(world, player)?)?;
    allowance.0 = allowance.0.max(now) + 1;
    if allowance.0 - now > LINE_BURST {
        notice("core.connection.flood").kick(world, player);
    } else if line.chars().count() > MAX_LINE_LETTERS || line.contains(char::is_control) {
        notice("core.connection.bad-line")
            .with("limit", MAX_LINE_LETTERS)
            .send(world, player);
    } else {
        return Some(line.trim()).filter(|line| !line.is_empty());
    }
    None
}

fn read_items(world: &mut World, player: Player, packet: &PacketEvent) -> Option<()> {
    let body = &mut &packet.data[..];
    match packet.id {
        // What the client thinks the click did follows these fields, and is never read.
        ClickSlotC2s::ID => {
            let (window, _state, slot, button, mode) =
                <(u8, VarInt, i16, i8, VarInt)>::decode(body).ok()?;
            inventory::click(world, player, window, Click::decode(slot, button, mode.0));
        }
        // Valence reads a byte here, where the wire has two.
        UpdateSelectedSlotC2s::ID => {
            inventory::select(world, player, i16::decode(body).ok()?.into())
        }
        CloseHandledScreenC2s::ID => inventory::close_window(world, player, u8::decode(body).ok()?),
        CustomPayloadC2s::ID => {
            let (channel, position) = <(&str, BlockPos)>::decode(body).ok()?;
            if channel == rungstone_protocol::PICK_BLOCK_CHANNEL {
                crate::picking::pick_block(world, player, position);
            }
        }
        _ => {
            let CreativeInventoryActionC2s { slot, clicked_item } = packet.decode()?;
            let stack = clicked_item.filter(|stack| stack.item != ItemKind::Air);
            inventory::set_in_creative(world, player, slot.try_into().ok(), stack);
        }
    }
    Some(())
}

fn read_deeds(world: &mut World, player: Player, packet: &PacketEvent) -> Option<()> {
    let side = |hand| {
        if hand == Hand::Main {
            inventory::Hand::Main
        } else {
            inventory::Hand::Off
        }
    };
    if let Some(PlayerActionC2s {
        action, position, ..
    }) = packet.decode()
    {
        let dig = |stage| DigEvent {
            player,
            position,
            stage,
            at: packet.timestamp,
        };
        match action {
            PlayerAction::StartDestroyBlock
                if blocks::click_fixture(world, player, position, None) => {}
            PlayerAction::StopDestroyBlock if is_bound(world, position) => {
                blocks::correct_block(world, player, position)
            }
            PlayerAction::StartDestroyBlock => emit(world, dig(DigStage::Start)),
            PlayerAction::AbortDestroyBlock => emit(world, dig(DigStage::Abort)),
            PlayerAction::StopDestroyBlock => emit(world, dig(DigStage::Finish)),
            PlayerAction::DropAllItems => inventory::drop_held(world, player, true),
            PlayerAction::DropItem => inventory::drop_held(world, player, false),
            PlayerAction::SwapItemWithOffhand => inventory::swap_hands(world, player),
            PlayerAction::ReleaseUseItem => {}
        }
    } else if let Some(PlayerInteractBlockC2s {
        hand,
        position,
        face,
        cursor_pos,
        ..
    }) = packet.decode()
    {
        if !blocks::click_fixture(world, player, position, Some(face)) {
            emit(
                world,
                UseBlockEvent {
                    player,
                    hand: side(hand),
                    position,
                    face,
                    spot: cursor_pos,
                },
            );
        }
    } else if let Some(PlayerInteractItemC2s { hand, .. }) = packet.decode() {
        inventory::wear_held(world, player, side(hand));
    } else if let Some(PlayerInteractEntityC2s {
        entity_id,
        interact,
        ..
    }) = packet.decode()
    {
        // A right click arrives as both kinds of interaction, for each hand.
        if let EntityInteraction::Attack | EntityInteraction::Interact(Hand::Main) = interact {
            output::props::click(world, player, entity_id.0);
        }
        let target = world.resource::<EntityManager>().get_by_id(entity_id.0)?;
        if interact == EntityInteraction::Attack {
            emit(world, AttackEvent { player, target });
        }
    } else if let Some(HandSwingC2s { hand: Hand::Off }) = packet.decode() {
        broadcast::swing_off_hand(world, packet.client);
    } else if let Some(ClientCommandC2s { action, .. }) = packet.decode() {
        if let ClientCommand::StartSneaking | ClientCommand::StopSneaking = action {
            world.get_mut::<Presence>(player.entity())?.is_sneaking =
                action == ClientCommand::StartSneaking;
        }
        if action == ClientCommand::StartSneaking {
            emit(world, SneakEvent(player));
        } else if action == ClientCommand::StartFlyingWithElytra {
            emit(world, GlideEvent(player));
        }
    } else if let ClientStatusC2s::PerformRespawn = packet.decode()? {
        emit(world, RespawnEvent(player));
    }
    Some(())
}
