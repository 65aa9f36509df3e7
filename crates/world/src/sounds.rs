//! The sounds of mobs and containers, which a client plays only when it is told to.

use rungstone_core::model::minecraft::{Named, Sound, SoundCategory};
use rungstone_core::runtime::clock;
use valence::prelude::*;

use crate::nearby;

#[derive(Clone, Copy)]
pub(crate) enum Cry {
    Hurt,
    Death,
}

/// For everyone near.
pub(crate) fn play(
    world: &mut World,
    sound: Sound,
    category: SoundCategory,
    position: DVec3,
    volume: f32,
) {
    let seed = clock::tick(world) as i64;
    let listeners = nearby::writer(world, ChunkPos::from_pos(position));
    rungstone_host::write_sound(listeners, sound, category, position, volume, seed);
}

pub(crate) fn play_cry(world: &mut World, kind: EntityKind, cry: Cry, position: DVec3) {
    if let Some(sound) = voice(kind, cry) {
        play(world, sound, category(kind), position, 1.0);
    }
}

fn voice(kind: EntityKind, cry: Cry) -> Option<Sound> {
    let speaker = match kind {
        EntityKind::CAVE_SPIDER => "spider",
        EntityKind::MOOSHROOM => "cow",
        EntityKind::PUFFERFISH => "puffer_fish",
        EntityKind::TRADER_LLAMA => "llama",
        _ => kind.key(),
    };
    let cry = match cry {
        Cry::Hurt => "hurt",
        Cry::Death => "death",
    };
    // Slimes here are of the smallest size, and nothing swims.
    let variant = match kind {
        EntityKind::SLIME | EntityKind::MAGMA_CUBE => "_small",
        EntityKind::GUARDIAN | EntityKind::ELDER_GUARDIAN => "_land",
        _ => "",
    };
    Sound::find(&format!("entity.{speaker}.{cry}{variant}"))
}

/// Which of the player's volume sliders the mob obeys.
fn category(kind: EntityKind) -> SoundCategory {
    const HOSTILE: &str = "blaze cave_spider creeper drowned elder_guardian ender_dragon enderman \
        endermite evoker ghast guardian hoglin husk magma_cube phantom piglin piglin_brute \
        pillager ravager shulker silverfish skeleton slime spider stray vex vindicator warden \
        witch wither wither_skeleton zoglin zombie zombie_villager zombified_piglin";
    if HOSTILE.split(' ').any(|name| name == kind.key()) {
        SoundCategory::Hostile
    } else {
        SoundCategory::Neutral
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mobs::is_mob;

    #[test]
    fn every_mob_has_a_hurt_sound_and_a_death_sound() {
        let mute: Vec<_> = EntityKind::all()
            .filter(|&kind| is_mob(kind))
            .filter(|&kind| {
                voice(kind, Cry::Hurt)
                    .and(voice(kind, Cry::Death))
                    .is_none()
            })
            .map(EntityKind::key)
            .collect();
        assert_eq!(mute, [""; 0]);
        assert_eq!(
            voice(EntityKind::MOOSHROOM, Cry::Death),
            Some(Sound::EntityCowDeath)
        );
    }
}
