//! The blocks that end a fall or soften a landing.

use valence::prelude::{BlockKind, BlockState, PropName, PropValue};

/// In blocks.
const SAFE_FALL: f64 = 3.0;

/// Whether a player who touches it is swimming or stuck, and so no longer falling.
pub(crate) fn catches(block: BlockState) -> bool {
    use BlockKind::*;
    is_water(block) || matches!(block.to_kind(), Lava | Cobweb | PowderSnow | SweetBerryBush)
}

pub(crate) fn is_water(block: BlockState) -> bool {
    use BlockKind::*;
    matches!(
        block.to_kind(),
        Water | BubbleColumn | Kelp | KelpPlant | Seagrass | TallSeagrass
    ) || block.get(PropName::Waterlogged) == Some(PropValue::True)
}

/// Whether a player whose feet are in it is climbing. `under` is the block below it.
pub(crate) fn is_climbable(block: BlockState, under: BlockState) -> bool {
    use BlockKind::*;
    match block.to_kind() {
        Ladder | Scaffolding | Vine | CaveVines | CaveVinesPlant => true,
        TwistingVines | TwistingVinesPlant | WeepingVines | WeepingVinesPlant => true,
        kind => {
            under.to_kind() == Ladder
                && kind.to_str().ends_with("_trapdoor")
                && block.get(PropName::Open) == Some(PropValue::True)
                && block.get(PropName::Facing) == under.get(PropName::Facing)
        }
    }
}

/// In half hearts, for a fall of `blocks` that ends on `ground`.
pub(crate) fn fall_damage(blocks: f64, ground: BlockKind) -> f32 {
    let damage = match ground {
        BlockKind::SlimeBlock | BlockKind::PowderSnow => 0.0,
        BlockKind::HayBlock | BlockKind::HoneyBlock => (blocks - SAFE_FALL) / 5.0,
        _ if ground.to_str().ends_with("_bed") => blocks / 2.0 - SAFE_FALL,
        _ => blocks - SAFE_FALL,
    };
    // Rounded first, or the error in a sum of many small moves could cost half a heart.
    (damage as f32).ceil().max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn soft_ground_takes_its_share_of_a_fall() {
        use BlockKind::*;
        for (blocks, ground, damage) in [
            (3.0, Stone, 0.0),
            (6.0, Stone, 3.0),
            (6.0, HayBlock, 1.0),
            (23.0, HoneyBlock, 4.0),
            (6.0, RedBed, 0.0),
            (20.0, RedBed, 7.0),
            (200.0, SlimeBlock, 0.0),
        ] {
            assert_eq!(
                fall_damage(blocks, ground),
                damage,
                "{blocks} onto {ground:?}"
            );
        }
    }

    #[test]
    fn any_block_that_holds_water_catches_a_fall() {
        let wet_slab = BlockState::OAK_SLAB.set(PropName::Waterlogged, PropValue::True);
        for block in [BlockState::SEAGRASS, BlockState::KELP_PLANT, wet_slab] {
            assert!(catches(block), "{block:?}");
        }
        assert!(!catches(BlockState::OAK_SLAB));
    }

    #[test]
    fn an_open_trapdoor_is_climbed_only_over_a_ladder() {
        let open = BlockState::OAK_TRAPDOOR.set(PropName::Open, PropValue::True);
        assert!(is_climbable(open, BlockState::LADDER));
        assert!(!is_climbable(open, BlockState::AIR));
        assert!(!is_climbable(BlockState::OAK_TRAPDOOR, BlockState::LADDER));
    }
}
