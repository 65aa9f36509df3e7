//! Particles by name.

use std::sync::LazyLock;

use super::{BlockState, Named, Particle, Vec3};

/// A particle that a file can name. One that takes data gets a plain default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ParticleKind(&'static (String, Particle));

/// The engine has no table of particle names, but its variants are the keys in camel case.
static ALL: LazyLock<Vec<(String, Particle)>> = LazyLock::new(|| {
    let blank = |id| Particle::decode_with_id(id, &mut [0; 32].as_slice()).ok();
    (0..128)
        .filter_map(blank)
        .map(|particle| (key_of(&particle), visible(particle)))
        .collect()
});

fn key_of(particle: &Particle) -> String {
    let mut key = String::new();
    for letter in format!("{particle:?}")
        .chars()
        .take_while(char::is_ascii_alphabetic)
    {
        if letter.is_ascii_uppercase() && !key.is_empty() {
            key.push('_');
        }
        key.push(letter.to_ascii_lowercase());
    }
    key
}

fn visible(blank: Particle) -> Particle {
    match blank {
        Particle::Block(_) => Particle::Block(BlockState::STONE),
        Particle::FallingDust(_) => Particle::FallingDust(BlockState::SAND),
        Particle::Dust { .. } => Particle::Dust {
            rgb: Vec3::X,
            scale: 1.0,
        },
        Particle::DustColorTransition { .. } => Particle::DustColorTransition {
            from_rgb: Vec3::X,
            scale: 1.0,
            to_rgb: Vec3::ONE,
        },
        other => other,
    }
}

impl ParticleKind {
    pub fn particle(self) -> &'static Particle {
        &self.0.1
    }
}

impl Named for ParticleKind {
    const WHAT: &'static str = "particle";
    const BUKKIT: &'static [(&'static str, &'static str)] = &[
        ("block_crack", "block"),
        ("block_dust", "block"),
        ("crit_magic", "enchanted_hit"),
        ("drip_lava", "dripping_lava"),
        ("drip_water", "dripping_water"),
        ("enchantment_table", "enchant"),
        ("explosion_huge", "explosion_emitter"),
        ("explosion_large", "explosion"),
        ("explosion_normal", "poof"),
        ("fireworks_spark", "firework"),
        ("item_crack", "item"),
        ("mob_appearance", "elder_guardian"),
        ("redstone", "dust"),
        ("slime", "item_slime"),
        ("smoke_large", "large_smoke"),
        ("smoke_normal", "smoke"),
        ("snow_shovel", "poof"),
        ("snowball", "item_snowball"),
        ("spell", "effect"),
        ("spell_instant", "instant_effect"),
        ("spell_mob", "entity_effect"),
        ("spell_mob_ambient", "ambient_entity_effect"),
        ("spell_witch", "witch"),
        ("suspended", "underwater"),
        ("suspended_depth", "underwater"),
        ("totem", "totem_of_undying"),
        ("town_aura", "mycelium"),
        ("villager_angry", "angry_villager"),
        ("villager_happy", "happy_villager"),
        ("water_bubble", "bubble"),
        ("water_drop", "rain"),
        ("water_splash", "splash"),
        ("water_wake", "fishing"),
    ];

    fn all() -> impl Iterator<Item = Self> {
        ALL.iter().map(Self)
    }

    fn key(self) -> &'static str {
        &self.0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bukkit_name_leads_to_a_particle() {
        for (bukkit, key) in ParticleKind::BUKKIT {
            assert_eq!(ParticleKind::find(bukkit).map(Named::key), Some(*key));
        }
        assert_eq!(
            ParticleKind::find("END_ROD").unwrap().particle(),
            &Particle::EndRod
        );
    }
}
