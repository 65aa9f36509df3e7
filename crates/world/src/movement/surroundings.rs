//! The blocks around one move: whether they let it through, and whether they hold the player up.

use rungstone_core::model::minecraft::{Area, block_of};
use valence::math::Vec3Swizzles;
use valence::prelude::*;

use crate::blocks::{below, catches, is_climbable, is_water};
use crate::hitbox::HALF_WIDTH;

/// How high a player steps without jumping.
pub(super) const STEP_UP: f64 = 0.6;
const SNEAKING_HEIGHT: f64 = 1.5;
const FLAT_HEIGHT: f64 = 0.6;
/// A body is this much smaller here than in the client, so that touching is never overlapping.
const SKIN: f64 = 1e-5;
/// Feet this near a floor stand on it.
const SOLE: f64 = 0.1;
/// How far under the feet the game looks for what was landed on.
const FELT_THROUGH: f64 = 0.2;
/// A fence reaches this far into the block above it.
const OVERHANG: f64 = 0.5;

/// What a player can be in, and not fall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Medium {
    Other,
    Water,
    Bubbles,
}

/// Where a player's feet rest on a solid block.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    pub(super) place: DVec3,
    pub(super) is_bouncy: bool,
}

#[derive(Clone, Copy)]
struct Cuboid {
    low: DVec3,
    high: DVec3,
}

impl Cuboid {
    /// The room that a body takes on a straight way between two places.
    fn swept(from: DVec3, to: DVec3, height: f64) -> Self {
        Self {
            low: from.min(to) - DVec3::new(HALF_WIDTH, 0.0, HALF_WIDTH) + SKIN,
            high: from.max(to) + DVec3::new(HALF_WIDTH, height, HALF_WIDTH) - SKIN,
        }
    }

    fn overlaps(self, other: Self) -> bool {
        self.low.cmplt(other.high).all() && self.high.cmpgt(other.low).all()
    }
}

pub(super) struct Surroundings {
    from: DVec3,
    to: DVec3,
    solids: Vec<(Cuboid, BlockKind)>,
    medium: Option<Medium>,
}

/// The blocks that can matter to a move.
pub(super) fn blocks_of_move(from: DVec3, to: DVec3) -> Area {
    let way = Cuboid::swept(from, to, SNEAKING_HEIGHT);
    let lowest = way.low - DVec3::Y * (OVERHANG + SOLE);
    Area::between(block_of(lowest), block_of(way.high + DVec3::Y * SOLE))
}

impl Surroundings {
    pub(super) fn of_move(from: DVec3, to: DVec3, block: impl Fn(BlockPos) -> BlockState) -> Self {
        let area = blocks_of_move(from, to);
        let mut touched = Cuboid::swept(to, to, SNEAKING_HEIGHT + SOLE);
        touched.low.y -= SOLE;

        let mut found = Self {
            from,
            to,
            solids: Vec::new(),
            medium: None,
        };
        for at in area.blocks() {
            let state = block(at);
            if state.is_air() {
                continue;
            }
            let corner = DVec3::new(at.x.into(), at.y.into(), at.z.into());
            let cell = Cuboid {
                low: corner,
                high: corner + 1.0,
            };
            if touched.overlaps(cell) {
                let is_inside = corner.y + 1.0 > to.y;
                let medium = medium_of(state, is_inside, || block(below(at)));
                found.medium = found.medium.max(medium);
            }
            if !has_uncertain_shape(state.to_kind()) {
                for shape in state.collision_shapes() {
                    let solid = Cuboid {
                        low: corner + shape.min(),
                        high: corner + shape.max(),
                    };
                    found.solids.push((solid, state.to_kind()));
                }
            }
        }
        found
    }

    pub(super) fn medium(&self) -> Option<Medium> {
        self.medium
    }

    /// Whether nothing here is in the way of a walk at this height.
    pub(super) fn is_open_ground(&self) -> bool {
        let is_underfoot = |(solid, _): &(Cuboid, _)| solid.high.y < self.to.y + SKIN;
        self.medium.is_none() && self.solids.iter().all(is_underfoot)
    }

    /// A swimmer lies flat, and so does whoever has no room even to sneak.
    pub(super) fn makes_one_lie_flat(&self) -> bool {
        let sneaking = Cuboid::swept(self.from, self.from, SNEAKING_HEIGHT);
        self.medium >= Some(Medium::Water)
            || self
                .solids
                .iter()
                .any(|(solid, _)| solid.overlaps(sneaking))
    }

    /// Whether the move can be made without passing through a block. A client moves along one axis
    /// at a time, and may step up and down again on the way.
    pub(super) fn has_way_through(&self, is_flat: bool) -> bool {
        let Self { from, to, .. } = *self;
        let height = if is_flat {
            FLAT_HEIGHT
        } else {
            SNEAKING_HEIGHT
        };
        // The game lets a player out of a block that they are already in.
        let start = Cuboid::swept(from, from, height);
        let is_clear = |a: DVec3, b: DVec3| {
            let way = Cuboid::swept(a, b, height);
            !self
                .solids
                .iter()
                .any(|(solid, _)| solid.overlaps(way) && !solid.overlaps(start))
        };
        let is_clear_at = |y: f64| {
            let lifted = DVec3 { y, ..from };
            let above_end = DVec3 { y, ..to };
            let turns = [DVec3::new(to.x, y, from.z), DVec3::new(from.x, y, to.z)];
            is_clear(from, lifted)
                && is_clear(above_end, to)
                && turns
                    .into_iter()
                    .any(|turn| is_clear(lifted, turn) && is_clear(turn, above_end))
        };
        is_clear(from, to)
            || [to.y, from.y, from.y + STEP_UP]
                .into_iter()
                .any(is_clear_at)
    }

    /// A client falls before it goes forward, so it may land on an edge and leave it in one move.
    pub(super) fn floor(&self) -> Option<Floor> {
        let is_short = self.from.xz().distance(self.to.xz()) < 2.0;
        let edge = DVec3 {
            y: self.to.y,
            ..self.from
        };
        let floors = [
            self.floor_under(self.to),
            self.floor_under(edge).filter(|_| is_short),
        ];
        let is_bouncy = floors.iter().flatten().any(|floor| floor.is_bouncy);
        floors
            .into_iter()
            .flatten()
            .next()
            .map(|floor| Floor { is_bouncy, ..floor })
    }

    fn floor_under(&self, feet: DVec3) -> Option<Floor> {
        let soles = Cuboid::swept(feet - DVec3::Y * SOLE, feet, 0.0);
        let under = self
            .solids
            .iter()
            .filter(|(solid, _)| solid.overlaps(soles) && solid.high.y < feet.y + SKIN);
        let top = under
            .clone()
            .map(|(solid, _)| solid.high.y)
            .reduce(f64::max)?;
        // A carpet or a trapdoor does not stop the slime under it from bouncing.
        let felt = Cuboid::swept(feet - DVec3::Y * (SOLE + FELT_THROUGH), feet, 0.0);
        let is_bouncy = self.solids.iter().any(|&(solid, kind)| {
            solid.overlaps(felt)
                && (kind == BlockKind::SlimeBlock || kind.to_str().ends_with("_bed"))
        });
        Some(Floor {
            place: DVec3 { y: top, ..feet },
            is_bouncy,
        })
    }
}

/// `is_inside` is false for a block that is only under the feet.
fn medium_of(block: BlockState, is_inside: bool, under: impl Fn() -> BlockState) -> Option<Medium> {
    let kind = block.to_kind();
    if has_uncertain_shape(kind) {
        return Some(Medium::Other);
    }
    if !is_inside {
        return None;
    }
    if kind == BlockKind::BubbleColumn {
        return Some(Medium::Bubbles);
    }
    if is_water(block) {
        return Some(Medium::Water);
    }
    let under = if block.get(PropName::Open).is_some() {
        under()
    } else {
        BlockState::AIR
    };
    let holds = catches(block) || is_climbable(block, under) || kind == BlockKind::HoneyBlock;
    holds.then_some(Medium::Other)
}

/// The shape of these depends on where they stand, or on who touches them.
fn has_uncertain_shape(kind: BlockKind) -> bool {
    use BlockKind::*;
    matches!(
        kind,
        Bamboo | PointedDripstone | Scaffolding | PowderSnow | MovingPiston
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stone below y = 0, and `blocks` along the x axis.
    fn around(from: [f64; 2], to: [f64; 2], blocks: &[([i32; 2], BlockState)]) -> Surroundings {
        let place = |[x, y]: [f64; 2]| DVec3::new(x, y, 0.5);
        Surroundings::of_move(place(from), place(to), |at| {
            let built = blocks
                .iter()
                .find(|(place, _)| *place == [at.x, at.y] && at.z == 0);
            let ground = if at.y < 0 {
                BlockState::STONE
            } else {
                BlockState::AIR
            };
            built.map_or(ground, |(_, block)| *block)
        })
    }

    #[test]
    fn a_wall_may_be_touched_and_left_but_not_entered() {
        let wall = [([1, 0], BlockState::STONE)];
        assert!(around([0.5, 0.0], [0.7, 0.0], &wall).has_way_through(false));
        assert!(!around([0.5, 0.0], [0.71, 0.0], &wall).has_way_through(false));
        assert!(!around([0.5, 0.0], [2.5, 0.0], &wall).has_way_through(false));
        assert!(around([1.5, 0.0], [2.5, 0.0], &wall).has_way_through(false));
    }

    #[test]
    fn a_slab_is_stepped_onto_and_a_fence_is_not_jumped() {
        let onto_slab = around([0.6, 0.0], [0.9, 0.5], &[([1, 0], BlockState::OAK_SLAB)]);
        assert!(onto_slab.has_way_through(false) && onto_slab.floor().is_some());
        let fence = [([1, 0], BlockState::OAK_FENCE)];
        assert!(!around([1.0, 1.25], [1.3, 1.17], &fence).has_way_through(false));
    }

    #[test]
    fn only_someone_who_lies_flat_fits_under_a_low_roof() {
        let roof = [([1, 1], BlockState::STONE)];
        let entering = around([0.6, 0.0], [0.9, 0.0], &roof);
        assert!(!entering.makes_one_lie_flat() && !entering.has_way_through(false));
        assert!(entering.has_way_through(true));
        assert!(around([1.2, 0.0], [1.3, 0.0], &roof).makes_one_lie_flat());
    }

    #[test]
    fn the_side_of_a_wall_is_no_floor_but_a_ladder_on_it_holds() {
        let mut wall = vec![([1, 0], BlockState::STONE), ([1, 1], BlockState::STONE)];
        let beside = around([0.7, 0.9], [0.7, 1.0], &wall);
        assert!(beside.floor().is_none() && beside.medium().is_none());
        wall.push(([0, 1], BlockState::LADDER));
        assert_eq!(
            around([0.5, 0.9], [0.5, 1.0], &wall).medium(),
            Some(Medium::Other)
        );
    }
}
