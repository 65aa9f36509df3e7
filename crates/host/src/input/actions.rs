//! What a player does in the world: digging, using, attacking, sneaking, gliding and respawning.

use rungstone_core::events::{SneakEvent, emit};
use rungstone_core::fixtures::is_fixture;
use rungstone_core::inventory::{self};
use rungstone_core::player::{Player, Presence};
use valence::event_loop::PacketEvent;
use valence::prelude::*;
use valence::protocol::packets::play::player_action_c2s::PlayerAction;
use valence::protocol::packets::play::*;

use super::bound_blocks;
use crate::events::{AttackEvent, DigEvent, DigStage, GlideEvent, RespawnEvent, UseBlockEvent};
use crate::output::{self, blocks};
use crate::scene::broadcast;

pub(super) fn read_deeds(world: &mut World, player: Player, packet: &PacketEvent) -> Option<()> {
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
                if bound_blocks::click_fixture(world, player, position, None) => {}
            PlayerAction::StopDestroyBlock if is_fixture(world, position) => {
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
        if !bound_blocks::click_fixture(world, player, position, Some(face)) {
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
