//! Facts about each kind of mob.

pub(crate) use rungstone_core::model::minecraft::is_mob;
use rungstone_core::runtime::random::Random;
use valence::prelude::*;

/// How hard a kind of mob is to kill, and what it leaves.
pub(crate) struct MobStats {
    pub(crate) health: f32,
    /// Each item, with the least and the most of it.
    drops: &'static [(ItemKind, i64, i64)],
}

impl MobStats {
    pub(crate) fn loot(&self, random: &mut Random) -> Vec<(ItemKind, i64)> {
        let drops = self.drops.iter();
        drops
            .map(|&(item, least, most)| (item, random.between(least, most)))
            .collect()
    }
}

pub(crate) fn stats(kind: EntityKind) -> MobStats {
    use ItemKind::*;
    let (health, drops): (f32, &[_]) = match kind {
        EntityKind::COW | EntityKind::MOOSHROOM => (10.0, &[(Beef, 1, 3), (Leather, 0, 2)]),
        EntityKind::PIG => (10.0, &[(Porkchop, 1, 3)]),
        EntityKind::SHEEP => (8.0, &[(Mutton, 1, 2), (WhiteWool, 1, 1)]),
        EntityKind::CHICKEN => (4.0, &[(Chicken, 1, 1), (Feather, 0, 2)]),
        EntityKind::RABBIT => (3.0, &[(Rabbit, 0, 1), (RabbitHide, 0, 1)]),
        EntityKind::ZOMBIE | EntityKind::HUSK | EntityKind::DROWNED => {
            (20.0, &[(RottenFlesh, 0, 2)])
        }
        EntityKind::SKELETON | EntityKind::STRAY => (20.0, &[(Bone, 0, 2), (Arrow, 0, 2)]),
        EntityKind::CREEPER => (20.0, &[(Gunpowder, 0, 2)]),
        EntityKind::SPIDER => (16.0, &[(String, 0, 2), (SpiderEye, 0, 1)]),
        EntityKind::BLAZE => (20.0, &[(BlazeRod, 0, 1)]),
        EntityKind::ENDERMAN => (40.0, &[(EnderPearl, 0, 1)]),
        EntityKind::IRON_GOLEM => (100.0, &[(IronIngot, 3, 5)]),
        _ => (20.0, &[]),
    };
    MobStats { health, drops }
}
