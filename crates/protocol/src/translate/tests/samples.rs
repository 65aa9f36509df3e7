//! Every packet that the server can send: its own, and those that Valence sends for it.

use std::borrow::Cow;

use uuid::Uuid;
use valence_nbt::{Compound, compound};
use valence_protocol::packets::play::*;
use valence_protocol::sound::{SoundCategory, SoundId};
use valence_protocol::*;

use super::{CODEC, bytes, frame};

const ENTITY: VarInt = VarInt(7);
const BLOCK: BlockPos = BlockPos::new(1, 2, 3);
const NO_TURN: ByteAngle = ByteAngle(0);

pub(super) fn join() -> GameJoinS2c<'static> {
    GameJoinS2c {
        entity_id: 0,
        is_hardcore: false,
        game_mode: GameMode::Survival,
        previous_game_mode: -1,
        dimension_names: Vec::new(),
        registry_codec: Cow::Borrowed(&CODEC),
        dimension_type_name: ident!("overworld").into(),
        dimension_name: ident!("overworld").into(),
        hashed_seed: 0,
        max_players: VarInt(0),
        view_distance: VarInt(8),
        simulation_distance: VarInt(8),
        reduced_debug_info: false,
        enable_respawn_screen: true,
        is_debug: false,
        is_flat: false,
        last_death_location: None,
        portal_cooldown: VarInt(0),
    }
}

pub(super) fn spawn(kind: i32) -> EntitySpawnS2c {
    EntitySpawnS2c {
        entity_id: ENTITY,
        object_uuid: Uuid::nil(),
        kind: VarInt(kind),
        position: Default::default(),
        pitch: NO_TURN,
        yaw: NO_TURN,
        head_yaw: NO_TURN,
        data: VarInt(0),
        velocity: [1, 2, 3],
    }
}

/// Of one section, which is all of one block.
pub(super) fn chunk(block: BlockState) -> Vec<u8> {
    let single = |id: u16| (0_u8, VarInt(id.into()), VarInt(0));
    let sign = (0_u8, 64_i16, VarInt(7), compound! { "is_waxed" => true });
    let section = bytes((4096_i16, single(block.to_raw()), single(0)));
    let no_light = [VarInt(0); 6];
    raw::<ChunkDataS2c>((
        ChunkPos::new(1, 2),
        Compound::new(),
        section,
        vec![sign],
        no_light,
    ))
    .1
}

/// A packet's name, and a frame of it.
type Sample = (&'static str, Vec<u8>);

fn typed<P: Packet + Encode>(packet: P) -> Sample {
    (P::NAME, frame(packet))
}

/// For a packet whose fields are quicker to list than to name.
pub(super) fn raw<P: Packet>(body: impl Encode) -> Sample {
    (P::NAME, bytes(bytes((VarInt(P::ID), body))))
}

pub(super) fn all() -> Vec<Sample> {
    let text = Text::text("Hello");
    let name = compound! { "display" => compound! { "Name" => "\"Key\"" }, "HideFlags" => 255 };
    let item = Some(ItemStack::new(ItemKind::TripwireHook, 2, Some(name)));
    let position = [0.5_f64; 3];
    let one = VarInt(1);
    let stone = VarInt(BlockState::STONE.to_raw().into());
    let bell = SoundId::Direct {
        id: ident!("block.bell.use").into(),
        range: None,
    };
    let world = ("minecraft:overworld", "minecraft:overworld", 0_u64);
    let rules = ("always", "never", VarInt(21));
    let no_children = Vec::<VarInt>::new();
    let argument = (2_u8, no_children, "text", VarInt(5), VarInt(2));
    vec![
        typed(join()),
        typed(spawn(18)),
        (ChunkDataS2c::NAME, chunk(BlockState::STONE)),
        raw::<BlockBreakingProgressS2c>((ENTITY, BLOCK, 3_u8)),
        raw::<BlockEntityUpdateS2c>((BLOCK, VarInt(7), Compound::new())),
        raw::<SignEditorOpenS2c>((BLOCK, true)),
        raw::<BlockEventS2c>((BLOCK, 1_u8, 1_u8, VarInt(BlockKind::Chest.to_raw().into()))),
        raw::<BlockUpdateS2c>((BLOCK, stone)),
        raw::<BossBarS2c>((Uuid::nil(), VarInt(0), &text, 0.5_f32, one, one, 0_u8)),
        raw::<BundleSplitterS2c>(()),
        raw::<ChunkBiomeDataS2c>(vec![(ChunkPos::new(1, 2), vec![0_u8; 3])]),
        raw::<ChunkDeltaUpdateS2c>((0_i64, vec![VarLong(1 << 12 | 5)])),
        raw::<ChunkLoadDistanceS2c>(VarInt(8)),
        raw::<ChunkRenderDistanceCenterS2c>((one, one)),
        raw::<ClearTitleS2c>(true),
        raw::<CloseScreenS2c>(1_u8),
        raw::<CommandSuggestionsS2c>(([one; 3], vec![("help", Some(&text))])),
        raw::<CommandTreeS2c>((VarInt(2), argument, (0_u8, vec![VarInt(0)]), one)),
        raw::<CustomPayloadS2c>(("minecraft:brand", "Rungstone")),
        raw::<DamageTiltS2c>((ENTITY, 0.0_f32)),
        raw::<DeathMessageS2c>((VarInt(0), &text)),
        raw::<DisconnectS2c>(&text),
        raw::<EntityAnimationS2c>((ENTITY, 0_u8)),
        raw::<EntityAttributesS2c>((ENTITY, vec![("generic.max_health", 8.0_f64, VarInt(0))])),
        raw::<EntityDamageS2c>((ENTITY, [one; 3], false)),
        raw::<EntityEquipmentUpdateS2c>((ENTITY, 0x80_u8, &item, 5_u8, &item)),
        raw::<EntityPositionS2c>((ENTITY, position, NO_TURN, NO_TURN, true)),
        raw::<EntitySetHeadYawS2c>((ENTITY, NO_TURN)),
        raw::<EntityStatusEffectS2c>((ENTITY, VarInt(33), 0_u8, VarInt(-1), 0_u8, false)),
        raw::<EntityStatusS2c>((ENTITY.0, 17_u8)),
        raw::<EntityTrackerUpdateS2c>((ENTITY, 9_u8, VarInt(3), 10.0_f32, 0xff_u8)),
        raw::<EntityVelocityUpdateS2c>((ENTITY, [100_i16; 3])),
        raw::<EntitiesDestroyS2c>(vec![ENTITY]),
        raw::<ExperienceBarUpdateS2c>((0.5_f32, one, one)),
        raw::<ExperienceOrbSpawnS2c>((ENTITY, position, 3_i16)),
        raw::<GameMessageS2c>((&text, false)),
        raw::<GameStateChangeS2c>((7_u8, 1.0_f32)),
        raw::<HealthUpdateS2c>((20.0_f32, VarInt(20), 5.0_f32)),
        raw::<InventoryS2c>((1_u8, one, vec![item.clone(); 45], &item)),
        raw::<ItemPickupAnimationS2c>((ENTITY, VarInt(0), one)),
        raw::<KeepAliveS2c>(1_u64),
        raw::<LightUpdateS2c>((
            one,
            one,
            vec![1_u64],
            [VarInt(0); 3],
            vec![vec![0_u8; 2048]],
            0_u8,
        )),
        raw::<MoveRelativeS2c>((ENTITY, [1_i16; 3], true)),
        raw::<OpenScreenS2c>((one, VarInt(5), &text)),
        raw::<OverlayMessageS2c>(&text),
        raw::<ParticleS2c>((
            VarInt(Particle::Flame.id()),
            false,
            position,
            [0.0_f32; 4],
            1_i32,
        )),
        raw::<PlaySoundS2c>((bell, SoundCategory::Block, [0_i32; 3], [1.0_f32; 2], 0_i64)),
        raw::<PlayerAbilitiesS2c>((0_u8, [0.1_f32; 2])),
        raw::<PlayerActionResponseS2c>(one),
        raw::<PlayerListHeaderS2c>((&text, &text)),
        raw::<PlayerListS2c>((0x21_u8, vec![(Uuid::nil(), "Alex", VarInt(0), Some(&text))])),
        raw::<PlayerPositionLookS2c>((position, [0.0_f32; 2], 0_u8, one)),
        raw::<PlayerRemoveS2c>(vec![Uuid::nil()]),
        raw::<PlayerSpawnPositionS2c>((BLOCK, 0.0_f32)),
        raw::<PlayerSpawnS2c>((ENTITY, Uuid::nil(), position, NO_TURN, NO_TURN)),
        raw::<RemoveEntityStatusEffectS2c>((ENTITY, VarInt(33))),
        raw::<ResourcePackSendS2c>(("https://example.org/pack.zip", "", false, Some(&text))),
        raw::<RotateAndMoveRelativeS2c>((ENTITY, [1_i16; 3], NO_TURN, NO_TURN, true)),
        raw::<RotateS2c>((ENTITY, NO_TURN, NO_TURN, true)),
        raw::<ScoreboardDisplayS2c>((1_u8, "rungstone")),
        raw::<ScoreboardObjectiveUpdateS2c>(("rungstone", 0_u8, &text, VarInt(0))),
        raw::<ScoreboardPlayerUpdateS2c>(("line", VarInt(0), "rungstone", one)),
        raw::<ScreenHandlerSlotUpdateS2c>((0_i8, one, 36_i16, &item)),
        raw::<SetCameraEntityS2c>(ENTITY),
        raw::<StopSoundS2c>((2_u8, "minecraft:block.bell.use")),
        raw::<SubtitleS2c>(&text),
        raw::<SynchronizeTagsS2c>(VarInt(0)),
        raw::<TeamS2c>(("team", 0_u8, &text, 0_u8, rules, &text, &text, vec!["line"])),
        raw::<TitleFadeS2c>([10_i32; 3]),
        raw::<TitleS2c>(&text),
        raw::<UnloadChunkS2c>(ChunkPos::new(1, 2)),
        raw::<UpdateSelectedSlotS2c>(3_u8),
        raw::<WorldBorderInitializeS2c>(([0.0_f64; 4], VarLong(0), [one; 3])),
        raw::<WorldEventS2c>((2001_i32, BLOCK, stone.0, false)),
        raw::<WorldTimeUpdateS2c>((0_i64, -6000_i64)),
        raw::<PlayerRespawnS2c>((world, 0_u8, -1_i8, [false; 2], 3_u8, false, VarInt(0))),
    ]
}
