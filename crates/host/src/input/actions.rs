//! What a player does in the world: digging, using, attacking, sneaking, gliding and respawning.

use std::time::Instant;

use rungstone_core::goods::inventory;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::bound_blocks::is_bound;
use rungstone_core::state::events::SneakEvent;
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;
use valence::event_loop::PacketEvent;
use valence::prelude::*;
use valence::protocol::packets::play::player_action_c2s::PlayerAction;
use valence::protocol::packets::play::{
    ClientCommandC2s, ClientStatusC2s, HandSwingC2s, PlayerActionC2s, PlayerInteractBlockC2s,
    PlayerInteractEntityC2s, PlayerInteractItemC2s, UpdateSignC2s,
};

use super::bound_blocks;
use crate::events::{
    AttackEvent, DigEvent, DigStage, GlideEvent, RespawnEvent, SignEvent, UseBlockEvent,
};
use crate::output::{self, blocks};
use crate::scene::broadcast;

pub(super) fn read_actions(world: &mut World, player: Player, packet: &PacketEvent) -> Option<()> {
    if let Some(action) = packet.decode::<PlayerActionC2s>() {
        dig_or_drop(world, player, action, packet.timestamp);
    } else if let Some(click) = packet.decode::<PlayerInteractBlockC2s>() {
        use_block(world, player, click);
    } else if let Some(PlayerInteractItemC2s { hand, .. }) = packet.decode() {
        inventory::wear_held(world, player, core_hand(hand));
    } else if let Some(click) = packet.decode::<PlayerInteractEntityC2s>() {
        click_entity(world, player, click);
    } else if let Some(sign) = packet.decode::<UpdateSignC2s>() {
        write_sign(world, player, sign);
    } else if let Some(HandSwingC2s { hand: Hand::Off }) = packet.decode() {
        broadcast::swing_off_hand(world, packet.client);
    } else if let Some(ClientCommandC2s { action, .. }) = packet.decode() {
        change_posture(world, player, action);
    } else if let ClientStatusC2s::PerformRespawn = packet.decode()? {
        emit(world, RespawnEvent(player));
    }
    Some(())
}

fn dig_or_drop(world: &mut World, player: Player, packet: PlayerActionC2s, arrived: Instant) {
    let position = packet.position;
    let dig = |stage| DigEvent {
        player,
        position,
        stage,
        at: arrived,
    };
    match packet.action {
        PlayerAction::StartDestroyBlock if is_bound(world, position) => {
            bound_blocks::click(world, player, position, None)
        }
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
}

fn use_block(world: &mut World, player: Player, click: PlayerInteractBlockC2s) {
    if is_bound(world, click.position) {
        bound_blocks::click(world, player, click.position, Some(click.face));
        return;
    }
    let event = UseBlockEvent {
        player,
        hand: core_hand(click.hand),
        position: click.position,
        face: click.face,
        spot: click.cursor_pos,
    };
    emit(world, event);
}

fn write_sign(world: &mut World, player: Player, sign: UpdateSignC2s) {
    let event = SignEvent {
        player,
        position: sign.position,
        is_front: sign.is_front_text,
        lines: sign.lines.map(str::to_owned),
    };
    emit(world, event);
}

fn click_entity(world: &mut World, player: Player, click: PlayerInteractEntityC2s) {
    let entity_id = click.entity_id.0;
    // A right click arrives as both kinds of interaction, for each hand.
    if let EntityInteraction::Attack | EntityInteraction::Interact(Hand::Main) = click.interact {
        let is_right = click.interact != EntityInteraction::Attack;
        output::props::click(world, player, entity_id, is_right);
    }
    if click.interact == EntityInteraction::Attack
        && let Some(target) = world.resource::<EntityManager>().get_by_id(entity_id)
    {
        emit(world, AttackEvent { player, target });
    }
}

fn change_posture(world: &mut World, player: Player, action: ClientCommand) {
    match action {
        ClientCommand::StartSneaking | ClientCommand::StopSneaking => {
            let Some(mut presence) = world.get_mut::<Presence>(player.entity()) else {
                return;
            };
            presence.is_sneaking = action == ClientCommand::StartSneaking;
            if presence.is_sneaking {
                emit(world, SneakEvent(player));
            }
        }
        ClientCommand::StartFlyingWithElytra => emit(world, GlideEvent(player)),
        _ => {}
    }
}

fn core_hand(hand: Hand) -> inventory::Hand {
    match hand {
        Hand::Main => inventory::Hand::Main,
        Hand::Off => inventory::Hand::Off,
    }
}
