//! Refuses a malformed packet of 1.20.1 before Valence sees it, since Valence logs every such one.

use anyhow::{Result, bail};
use valence_protocol::packet_id::*;
use valence_protocol::packets::play::*;
use valence_protocol::{Decode, VarInt};

use crate::wire::{Packet, Reader};

const LAST_ID: i32 = PLAYER_INTERACT_ITEM_C2S;

pub(in crate::translate) fn check(packet: &Packet) -> Result<()> {
    match packet.id {
        CHAT_MESSAGE_C2S => decodes::<ChatMessageC2s>(packet),
        CLIENT_COMMAND_C2S => decodes::<ClientCommandC2s>(packet),
        CLIENT_SETTINGS_C2S => decodes::<ClientSettingsC2s>(packet),
        CLIENT_STATUS_C2S => decodes::<ClientStatusC2s>(packet),
        CLOSE_HANDLED_SCREEN_C2S => decodes::<CloseHandledScreenC2s>(packet),
        COMMAND_EXECUTION_C2S => decodes::<CommandExecutionC2s>(packet),
        CREATIVE_INVENTORY_ACTION_C2S => decodes::<CreativeInventoryActionC2s>(packet),
        CUSTOM_PAYLOAD_C2S => decodes::<CustomPayloadC2s>(packet),
        HAND_SWING_C2S => decodes::<HandSwingC2s>(packet),
        KEEP_ALIVE_C2S => decodes::<KeepAliveC2s>(packet),
        ON_GROUND_ONLY => decodes::<OnGroundOnlyC2s>(packet),
        PLAYER_ACTION_C2S => decodes::<PlayerActionC2s>(packet),
        PLAYER_INTERACT_BLOCK_C2S => decodes::<PlayerInteractBlockC2s>(packet),
        PLAYER_INTERACT_ENTITY_C2S => decodes::<PlayerInteractEntityC2s>(packet),
        PLAYER_INTERACT_ITEM_C2S => decodes::<PlayerInteractItemC2s>(packet),
        REQUEST_COMMAND_COMPLETIONS_C2S => decodes::<RequestCommandCompletionsC2s>(packet),
        RESOURCE_PACK_STATUS_C2S => decodes::<ResourcePackStatusC2s>(packet),
        TELEPORT_CONFIRM_C2S => decodes::<TeleportConfirmC2s>(packet),
        UPDATE_PLAYER_ABILITIES_C2S => decodes::<UpdatePlayerAbilitiesC2s>(packet),
        UPDATE_SIGN_C2S => decodes::<UpdateSignC2s>(packet),
        // Valence's type for it has one byte, where the wire has two.
        UPDATE_SELECTED_SLOT_C2S => decodes::<i16>(packet),
        // Only these fields of it are read.
        CLICK_SLOT_C2S => Reader(&packet.body)
            .read::<(u8, VarInt, i16, i8, VarInt)>()
            .map(drop),
        // Whether the numbers make sense is for the game to say.
        FULL => decodes::<([u64; 3], [u32; 2], bool)>(packet),
        LOOK_AND_ON_GROUND => decodes::<([u32; 2], bool)>(packet),
        POSITION_AND_ON_GROUND => decodes::<([u64; 3], bool)>(packet),
        VEHICLE_MOVE_C2S => decodes::<([u64; 3], [u32; 2])>(packet),
        // Nothing here reads the rest. An embedder may.
        id if (0..=LAST_ID).contains(&id) => Ok(()),
        id => bail!("there is no packet {id}"),
    }
}

fn decodes<'a, T: Decode<'a>>(packet: &'a Packet) -> Result<()> {
    packet.read::<T>().map(drop)
}
