//! Packets for everyone near a place. A client makes none of these by itself.

use valence::Layer;
use valence::entity::{EntityAnimation, EntityId};
use valence::prelude::*;
use valence::protocol::packets::play::{
    BlockEventS2c, BlockUpdateS2c, EntityAnimationS2c, PlaySoundS2c,
};
use valence::protocol::sound::{Sound, SoundCategory, SoundId};
use valence::protocol::{VarInt, WritePacket};

/// The block event that tells a chest how many players have it open.
const CHEST_VIEWERS: u8 = 1;

/// `seed` decides which recording of the sound is played.
pub fn write_sound(
    mut to: impl WritePacket,
    sound: Sound,
    category: SoundCategory,
    position: DVec3,
    volume: f32,
    seed: i64,
) {
    to.write_packet(&PlaySoundS2c {
        id: SoundId::Direct {
            id: sound.to_ident().into(),
            range: None,
        },
        category,
        position: (position * 8.0).as_ivec3(),
        volume,
        pitch: 1.0,
        seed,
    });
}

/// Shows a chest or a barrel open or shut.
pub fn write_lid(mut to: impl WritePacket, position: BlockPos, block: BlockState, is_open: bool) {
    if block.to_kind() == BlockKind::Barrel {
        let shown = block.set(PropName::Open, PropValue::from_bool(is_open));
        to.write_packet(&BlockUpdateS2c {
            position,
            block_id: VarInt(shown.to_raw().into()),
        });
    } else {
        to.write_packet(&BlockEventS2c {
            position,
            action_id: CHEST_VIEWERS,
            action_parameter: is_open.into(),
            block_type: VarInt(block.to_kind().to_raw().into()),
        });
    }
}

/// Valence shows others only a swing of the main hand.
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
