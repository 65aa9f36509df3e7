//! Sounds and flying pieces, which only those who are close can notice.

use rungstone_core::model::minecraft::centre;
use rungstone_core::runtime::clock;
use rungstone_core::state::player::Player;
use valence::prelude::*;
use valence::protocol::packets::play::{PlaySoundS2c, WorldEventS2c};
use valence::protocol::sound::{Sound, SoundCategory, SoundId};

use crate::clients::client_of;
use crate::output::nearby;

/// The world event that plays a block's breaking sound and particles.
const BLOCK_BROKE: i32 = 2001;

/// Plays a sound for those nearby.
pub fn play_sound(
    world: &mut World,
    sound: Sound,
    category: SoundCategory,
    position: DVec3,
    volume: f32,
) {
    let packet = PlaySoundS2c {
        id: SoundId::Direct {
            id: sound.to_ident().into(),
            range: None,
        },
        category,
        position: (position * 8.0).as_ivec3(),
        volume,
        pitch: 1.0,
        // It decides which recording of the sound is played.
        seed: clock::tick(world) as i64,
    };
    nearby::send(world, position, &packet, None);
}

/// Shows a block's pieces flying, to all but the digger.
pub fn show_block_breaking(
    world: &mut World,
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
    nearby::send(world, centre(position), &event, client_of(world, digger));
}
