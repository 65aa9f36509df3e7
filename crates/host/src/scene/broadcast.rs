//! Shows a change to everyone who has its place in view. A client makes none of these by itself.
//!
//! A `layer` is the entity that the viewers are in.

use std::borrow::Cow;

use rungstone_core::model::minecraft::centre;
use valence::Layer;
use valence::entity::{EntityAnimation, EntityId};
use valence::prelude::*;
use valence::protocol::packets::play::{
    BlockEntityUpdateS2c, BlockEventS2c, EntityAnimationS2c, EntityDamageS2c,
};
use valence::protocol::{VarInt, WritePacket};

use super::block_changes::show_block;
use crate::tracking::tell_watchers;

/// The block event that tells a chest how many players have it open.
const CHEST_VIEWERS: u8 = 1;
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
        show_block(world, position, shown);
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
pub fn show_mob_hurt(world: &mut World, mob: Entity, id: EntityId) {
    let nobody = VarInt(0);
    let flinch = EntityDamageS2c {
        entity_id: VarInt(id.get()),
        source_type_id: nobody,
        source_cause_id: nobody,
        source_direct_id: nobody,
        source_pos: None,
    };
    tell_watchers(world, mob, &flinch);
}

/// Shows others a swing of the off hand. Valence shows them only a swing of the main hand.
pub(crate) fn swing_off_hand(world: &mut World, client: Entity) -> Option<()> {
    let swing = EntityAnimationS2c {
        entity_id: VarInt(world.get::<EntityId>(client)?.get()),
        animation: EntityAnimation::SwingOffHand as u8,
    };
    tell_watchers(world, client, &swing);
    Some(())
}
