//! Shows a change to everyone who has its place in view. A client makes none of these by itself.
//!
//! Each function takes the `layer` entity that the viewers are in.

use std::borrow::Cow;

use rungstone_core::model::minecraft::centre;
use rungstone_core::state::player::Player;
use valence::Layer;
use valence::entity::{EntityAnimation, EntityId};
use valence::prelude::*;
use valence::protocol::packets::play::{
    BlockEntityUpdateS2c, BlockEventS2c, BlockUpdateS2c, ChunkDeltaUpdateS2c, EntityAnimationS2c,
    EntityDamageS2c, WorldEventS2c,
};
use valence::protocol::{VarInt, VarLong, WritePacket};

use crate::clients::client_of;

/// The block event that tells a chest how many players have it open.
const CHEST_VIEWERS: u8 = 1;
/// The world event that plays a block's breaking sound and particles.
const BLOCK_BROKE: i32 = 2001;

/// Shows that a block has changed.
pub fn show_block(world: &mut World, layer: Entity, position: BlockPos, state: BlockState) {
    if let Some(mut layer) = world.get_mut::<ChunkLayer>(layer) {
        layer
            .view_writer(ChunkPos::from_block_pos(position))
            .write_packet(&block_update(position, state));
    }
}

/// Shows that some blocks of one chunk have changed, in a packet for each section.
pub fn show_blocks(
    world: &mut World,
    layer: Entity,
    chunk: ChunkPos,
    changes: &[(BlockPos, BlockState)],
) {
    let Some(mut layer) = world.get_mut::<ChunkLayer>(layer) else {
        return;
    };
    let encode = |&(BlockPos { x, y, z }, state): &(BlockPos, BlockState)| {
        let place = i64::from((x & 15) << 8 | (z & 15) << 4 | y & 15);
        VarLong(i64::from(state.to_raw()) << 12 | place)
    };
    for of_section in changes.chunk_by(|(one, _), (next, _)| one.y >> 4 == next.y >> 4) {
        let [x, y, z] = [chunk.x, of_section[0].0.y >> 4, chunk.z].map(i64::from);
        layer.view_writer(chunk).write_packet(&ChunkDeltaUpdateS2c {
            chunk_section_position: x << 42 | (z & 0x3f_ffff) << 20 | y & 0xf_ffff,
            blocks: of_section.iter().map(encode).collect(),
        });
    }
}

/// Shows what is now on a sign, a head or a banner.
pub fn show_block_data(
    world: &mut World,
    layer: Entity,
    position: BlockPos,
    state: BlockState,
    data: &Compound,
) {
    if let Some(kind) = state.block_entity_kind()
        && let Some(mut layer) = world.get_mut::<ChunkLayer>(layer)
    {
        let update = BlockEntityUpdateS2c {
            position,
            kind: VarInt(kind.id() as i32),
            data: Cow::Borrowed(data),
        };
        layer
            .view_writer(ChunkPos::from_block_pos(position))
            .write_packet(&update);
    }
}

pub(super) fn block_update(position: BlockPos, state: BlockState) -> BlockUpdateS2c {
    BlockUpdateS2c {
        position,
        block_id: VarInt(state.to_raw().into()),
    }
}

/// Shows a block's pieces flying, to all but the digger, whose client has shown it already.
pub fn show_block_breaking(
    world: &mut World,
    layer: Entity,
    digger: Player,
    position: BlockPos,
    state: BlockState,
) {
    let event = WorldEventS2c {
        event: BLOCK_BROKE,
        location: position,
        data: state.to_raw().into(),
        disable_relative_volume: false,
    };
    if let Some(digger) = client_of(world, digger)
        && let Some(mut layer) = world.get_mut::<ChunkLayer>(layer)
    {
        layer
            .view_except_writer(ChunkPos::from_block_pos(position), digger)
            .write_packet(&event);
    }
}

/// Shows the green sparkles of bone meal on a crop.
pub fn show_bone_meal(world: &mut World, layer: Entity, position: BlockPos) {
    if let Some(mut layer) = world.get_mut::<ChunkLayer>(layer) {
        let spread = Vec3::splat(0.3);
        layer.play_particle(
            &Particle::HappyVillager,
            false,
            centre(position),
            spread,
            0.0,
            8,
        );
    }
}

/// Shows a chest or a barrel open or shut.
pub fn show_lid(
    world: &mut World,
    layer: Entity,
    position: BlockPos,
    block: BlockState,
    is_open: bool,
) {
    if block.to_kind() == BlockKind::Barrel {
        let shown = block.set(PropName::Open, PropValue::from_bool(is_open));
        show_block(world, layer, position, shown);
    } else if let Some(mut layer) = world.get_mut::<ChunkLayer>(layer) {
        let event = BlockEventS2c {
            position,
            action_id: CHEST_VIEWERS,
            action_parameter: is_open.into(),
            block_type: VarInt(block.to_kind().to_raw().into()),
        };
        layer
            .view_writer(ChunkPos::from_block_pos(position))
            .write_packet(&event);
    }
}

/// Shows a mob flinch and turn red.
pub fn show_mob_hurt(world: &mut World, layer: Entity, mob: EntityId, position: DVec3) {
    let nobody = VarInt(0);
    let flinch = EntityDamageS2c {
        entity_id: VarInt(mob.get()),
        source_type_id: nobody,
        source_cause_id: nobody,
        source_direct_id: nobody,
        source_pos: None,
    };
    if let Some(mut layer) = world.get_mut::<ChunkLayer>(layer) {
        layer
            .view_writer(ChunkPos::from_pos(position))
            .write_packet(&flinch);
    }
}

/// Shows others a swing of the off hand. Valence shows them only a swing of the main hand.
pub(crate) fn swing_off_hand(world: &mut World, client: Entity) -> Option<()> {
    let entity_id = VarInt(world.get::<EntityId>(client)?.get());
    let chunk = world.get::<Position>(client)?.to_chunk_pos();
    let &EntityLayerId(layer) = world.get(client)?;
    let swing = EntityAnimationS2c {
        entity_id,
        animation: EntityAnimation::SwingOffHand as u8,
    };
    world
        .get_mut::<EntityLayer>(layer)?
        .view_except_writer(chunk, client)
        .write_packet(&swing);
    Some(())
}
