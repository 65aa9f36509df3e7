//! The enchantments of 1.20.1.

use super::Named;

const KEYS: &str = "aqua_affinity bane_of_arthropods binding_curse blast_protection channeling \
    depth_strider efficiency feather_falling fire_aspect fire_protection flame fortune \
    frost_walker impaling infinity knockback looting loyalty luck_of_the_sea lure mending \
    multishot piercing power projectile_protection protection punch quick_charge respiration \
    riptide sharpness silk_touch smite soul_speed sweeping swift_sneak thorns unbreaking \
    vanishing_curse";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enchantment(&'static str);

impl Named for Enchantment {
    const WHAT: &'static str = "enchantment";
    const BUKKIT: &'static [(&'static str, &'static str)] = &[
        ("arrow_damage", "power"),
        ("arrow_fire", "flame"),
        ("arrow_infinite", "infinity"),
        ("arrow_knockback", "punch"),
        ("damage_all", "sharpness"),
        ("damage_arthropods", "bane_of_arthropods"),
        ("damage_undead", "smite"),
        ("dig_speed", "efficiency"),
        ("durability", "unbreaking"),
        ("loot_bonus_blocks", "fortune"),
        ("loot_bonus_mobs", "looting"),
        ("luck", "luck_of_the_sea"),
        ("oxygen", "respiration"),
        ("protection_environmental", "protection"),
        ("protection_explosions", "blast_protection"),
        ("protection_fall", "feather_falling"),
        ("protection_fire", "fire_protection"),
        ("protection_projectile", "projectile_protection"),
        ("sweeping_edge", "sweeping"),
        ("water_worker", "aqua_affinity"),
    ];

    fn all() -> impl Iterator<Item = Self> {
        KEYS.split(' ').map(Self)
    }

    fn key(self) -> &'static str {
        self.0
    }
}
