//! Picks the translation of each packet.

use anyhow::Result;
use valence_protocol::packet_id::*;

use super::{
    block_entities, chunks, commands, effects, entities, entity_data, hud, player, scoreboard,
    windows,
};
use crate::translate::client_state::ClientState;
use crate::translate::rewriter::{Rewriter, Translation};
use crate::version::Clientbound::{self, *};
use crate::wire::Reader;

/// Shorter entity data is translated faster than it is looked up.
const MIN_SHARED_DATA_BYTES: usize = 64;

pub(in crate::translate) fn translation(id: i32) -> Option<Translation> {
    Some(match id {
        // The connection.
        BUNDLE_SPLITTER => |packet| packet.unchanged(BundleDelimiter),
        CUSTOM_PAYLOAD_S2C => |packet| packet.unchanged(CustomPayload),
        DISCONNECT_S2C => |packet| text_first(packet, Disconnect),
        KEEP_ALIVE_S2C => |packet| packet.unchanged(KeepAlive),
        RESOURCE_PACK_SEND_S2C => player::resource_pack,
        SYNCHRONIZE_TAGS_S2C => player::tags,

        // The player.
        DEATH_MESSAGE_S2C => player::death,
        EXPERIENCE_BAR_UPDATE_S2C => |packet| packet.unchanged(SetExperience),
        GAME_JOIN_S2C => player::join,
        GAME_STATE_CHANGE_S2C => player::game_event,
        HEALTH_UPDATE_S2C => |packet| packet.unchanged(SetHealth),
        PLAYER_ABILITIES_S2C => |packet| packet.unchanged(PlayerAbilities),
        PLAYER_ACTION_RESPONSE_S2C => |packet| packet.unchanged(BlockChangedAck),
        PLAYER_POSITION_LOOK_S2C => player::position,
        PLAYER_RESPAWN_S2C => player::respawn,
        PLAYER_SPAWN_POSITION_S2C => player::spawn_position,
        SET_CAMERA_ENTITY_S2C => |packet| entities::id_first(packet, SetCamera),

        // Chunks and blocks.
        BLOCK_BREAKING_PROGRESS_S2C => |packet| entities::id_first(packet, BlockDestruction),
        BLOCK_ENTITY_UPDATE_S2C => block_entities::update,
        BLOCK_EVENT_S2C => chunks::block_event,
        BLOCK_UPDATE_S2C => chunks::block,
        CHUNK_BIOME_DATA_S2C => chunks::biomes,
        CHUNK_DATA_S2C => chunks::chunk,
        CHUNK_DELTA_UPDATE_S2C => chunks::section_blocks,
        CHUNK_LOAD_DISTANCE_S2C => |packet| packet.unchanged(SetChunkCacheRadius),
        CHUNK_RENDER_DISTANCE_CENTER_S2C => |packet| packet.unchanged(SetChunkCacheCenter),
        LIGHT_UPDATE_S2C => chunks::light_update,
        SIGN_EDITOR_OPEN_S2C => |packet| packet.unchanged(OpenSignEditor),
        UNLOAD_CHUNK_S2C => chunks::unload,

        // Entities.
        DAMAGE_TILT_S2C => |packet| entities::id_first(packet, HurtAnimation),
        ENTITIES_DESTROY_S2C => entities::remove,
        ENTITY_ANIMATION_S2C => entities::animation,
        ENTITY_ATTRIBUTES_S2C => entity_data::attributes,
        ENTITY_DAMAGE_S2C => entities::damage,
        ENTITY_EQUIPMENT_UPDATE_S2C => entity_data::equipment,
        ENTITY_POSITION_S2C => entities::position,
        ENTITY_SET_HEAD_YAW_S2C => |packet| entities::id_first(packet, RotateHead),
        ENTITY_SPAWN_S2C => entities::spawn,
        ENTITY_STATUS_EFFECT_S2C => entity_data::add_effect,
        ENTITY_STATUS_S2C => entities::status,
        ENTITY_TRACKER_UPDATE_S2C => entity_data::fields,
        ENTITY_VELOCITY_UPDATE_S2C => entities::velocity,
        EXPERIENCE_ORB_SPAWN_S2C => entities::spawn_orb,
        ITEM_PICKUP_ANIMATION_S2C => entities::pick_up,
        MOVE_RELATIVE => |packet| entities::step(packet, MoveEntityPos),
        PLAYER_SPAWN_S2C => entities::spawn_player,
        REMOVE_ENTITY_STATUS_EFFECT_S2C => entity_data::remove_effect,
        ROTATE => |packet| entities::step(packet, MoveEntityRot),
        ROTATE_AND_MOVE_RELATIVE => |packet| entities::step(packet, MoveEntityPosRot),

        // Sounds, particles and the sky.
        PARTICLE_S2C => effects::particles,
        PLAY_SOUND_S2C => effects::sound,
        STOP_SOUND_S2C => effects::stop_sound,
        WORLD_BORDER_INITIALIZE_S2C => effects::border,
        WORLD_EVENT_S2C => effects::world_event,
        WORLD_TIME_UPDATE_S2C => effects::time,

        // Windows.
        CLOSE_SCREEN_S2C => windows::close,
        INVENTORY_S2C => windows::contents,
        OPEN_SCREEN_S2C => windows::open,
        SCREEN_HANDLER_SLOT_UPDATE_S2C => windows::slot,
        UPDATE_SELECTED_SLOT_S2C => windows::selected_slot,

        // Chat, commands, and what stays on the screen.
        BOSS_BAR_S2C => hud::boss_bar,
        CLEAR_TITLE_S2C => |packet| packet.unchanged(ClearTitles),
        COMMAND_SUGGESTIONS_S2C => commands::suggestions,
        COMMAND_TREE_S2C => commands::tree,
        GAME_MESSAGE_S2C => |packet| text_first(packet, SystemChat),
        OVERLAY_MESSAGE_S2C => |packet| text_first(packet, SetActionBarText),
        PLAYER_LIST_HEADER_S2C => hud::tab_list_header,
        PLAYER_LIST_S2C => hud::tab_list,
        PLAYER_REMOVE_S2C => |packet| packet.unchanged(PlayerInfoRemove),
        SCOREBOARD_DISPLAY_S2C => |packet| packet.unchanged(SetDisplayObjective),
        SCOREBOARD_OBJECTIVE_UPDATE_S2C => scoreboard::objective,
        SCOREBOARD_PLAYER_UPDATE_S2C => scoreboard::score,
        SUBTITLE_S2C => |packet| text_first(packet, SetSubtitleText),
        TEAM_S2C => scoreboard::team,
        TITLE_FADE_S2C => |packet| packet.unchanged(SetTitlesAnimation),
        TITLE_S2C => |packet| text_first(packet, SetTitleText),
        _ => return None,
    })
}

/// Gives `Some` for a packet whose translation is worth caching: many clients get it, and it takes
/// work. Such a translation changes no [`ClientState`]. The number stands for all that it reads of
/// that state, and is part of the cache's key.
pub(in crate::translate) fn shared_variant(
    id: i32,
    body: &[u8],
    client: &ClientState,
) -> Option<u32> {
    match id {
        BLOCK_ENTITY_UPDATE_S2C
        | BOSS_BAR_S2C
        | CHUNK_BIOME_DATA_S2C
        | CHUNK_DATA_S2C
        | CHUNK_DELTA_UPDATE_S2C
        | COMMAND_TREE_S2C
        | ENTITY_EQUIPMENT_UPDATE_S2C
        | GAME_MESSAGE_S2C
        | LIGHT_UPDATE_S2C
        | OVERLAY_MESSAGE_S2C
        | PLAYER_LIST_HEADER_S2C
        | PLAYER_LIST_S2C
        | SUBTITLE_S2C
        | TITLE_S2C => Some(0),
        ENTITY_TRACKER_UPDATE_S2C if body.len() >= MIN_SHARED_DATA_BYTES => {
            let entity = Reader(body).var_int().ok()?;
            client.entity_type(entity)?.try_into().ok()
        }
        _ => None,
    }
}

fn text_first(packet: &mut Rewriter, kind: Clientbound) -> Result<()> {
    packet.start(kind)?;
    packet.text()?;
    packet.copy_rest()
}
