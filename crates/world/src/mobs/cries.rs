//! The sounds of a mob that is hurt or dies, which a client plays only when it is told to.

use rungstone_core::model::minecraft::{Named, Sound, SoundCategory};
use valence::prelude::*;

#[derive(Clone, Copy)]
pub(crate) enum Cry {
    Hurt,
    Death,
}

pub(crate) fn play_cry(world: &mut World, kind: EntityKind, cry: Cry, position: DVec3) {
    if let Some(sound) = voice(kind, cry) {
        rungstone_host::play_sound(world, sound, category(kind), position, 1.0);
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
    use crate::mob_kinds::is_mob;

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
