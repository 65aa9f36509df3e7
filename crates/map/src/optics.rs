//! What each block does to light and rain, by the rules of 1.20.1.

use std::sync::OnceLock;

use rungstone_model::minecraft::{BlockKind, BlockState, DVec3, PropName, PropValue};

const STATES: usize = BlockState::max_raw() as usize + 1;
pub(crate) const BRIGHTEST: u8 = 15;
/// All four quarters of a face.
const WHOLE_FACE: u8 = 0b1111;

/// The six faces of a block, as steps in x, y and z. Opposite faces are next to each other.
pub(crate) const FACES: [[i32; 3]; 6] = [
    [0, -1, 0],
    [0, 1, 0],
    [0, 0, -1],
    [0, 0, 1],
    [-1, 0, 0],
    [1, 0, 0],
];
pub(crate) const DOWN: usize = 0;

/// The lowest and the highest corner of one box of a block's shape.
type Corners = (DVec3, DVec3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Optics {
    /// 0 lets the sky through undimmed, 1 dims it as water does, and 15 stops all light.
    pub(crate) opacity: u8,
    pub(crate) glow: u8,
    /// For each of [`FACES`], a bit for each quarter that a slab, a stair or the like covers.
    covered: [u8; 6],
    pub(crate) is_air: bool,
    pub(crate) stops_rain: bool,
}

impl Optics {
    /// Those of the block state with this id.
    pub(crate) fn of(id: u16) -> &'static Self {
        static TABLE: [OnceLock<Optics>; STATES] = [const { OnceLock::new() }; STATES];
        TABLE[usize::from(id)]
            .get_or_init(|| Self::work_out(BlockState::from_raw(id).unwrap_or_default()))
    }

    /// Whether the two shapes together close the gap between this block and the next one.
    pub(crate) fn seals(&self, face: usize, next: &Self) -> bool {
        self.covered[face] | next.covered[face ^ 1] == WHOLE_FACE
    }

    fn work_out(state: BlockState) -> Self {
        let shape = shape_of(state);
        let is_cube = shape == [(DVec3::ZERO, DVec3::ONE)];
        let mut covered = [0; 6];
        if !is_cube && casts_its_shape(state.to_kind()) {
            covered = FACES.map(|face| covered_quarters(&shape, face));
        }
        Self {
            opacity: opacity(state, is_cube),
            glow: state.luminance(),
            covered,
            is_air: state.is_air(),
            stops_rain: holds_fluid(state) || is_bulky(state, &shape),
        }
    }
}

/// Whether putting one block in the place of the other leaves all light as it was.
pub fn looks_the_same_to_light(one: BlockState, other: BlockState) -> bool {
    let [one, other] = [one, other].map(|state| Optics::of(state.to_raw()));
    one.opacity == other.opacity && one.glow == other.glow && one.covered == other.covered
}

/// The shape that is drawn. For most blocks it is the one that players bump into.
fn shape_of(state: BlockState) -> Vec<Corners> {
    let up_to = |height: f64| vec![(DVec3::ZERO, DVec3::new(1.0, height, 1.0))];
    match state.to_kind() {
        BlockKind::SoulSand | BlockKind::Mud | BlockKind::HoneyBlock => up_to(1.0),
        BlockKind::Cobweb | BlockKind::PowderSnow | BlockKind::EndGateway => up_to(1.0),
        BlockKind::Snow => {
            let layers = state.get(PropName::Layers).and_then(PropValue::to_u16);
            up_to(f64::from(layers.unwrap_or(1)) / 8.0)
        }
        _ => state
            .collision_shapes()
            .map(|part| (part.min(), part.max()))
            .collect(),
    }
}

fn opacity(state: BlockState, is_cube: bool) -> u8 {
    let kind = state.to_kind();
    let is_clear = kind.to_str().ends_with("glass") || kind == BlockKind::Barrier;
    if kind == BlockKind::TintedGlass || (is_cube && state.is_opaque()) {
        BRIGHTEST
    } else if is_clear {
        0
    } else {
        u8::from(is_cube || holds_fluid(state) || kind == BlockKind::ChorusPlant)
    }
}

fn holds_fluid(state: BlockState) -> bool {
    use BlockKind::{BubbleColumn, Kelp, KelpPlant, Lava, Seagrass, TallSeagrass, Water};
    let is_always_wet = matches!(
        state.to_kind(),
        Water | Lava | BubbleColumn | Kelp | KelpPlant | Seagrass | TallSeagrass
    );
    is_always_wet || state.get(PropName::Waterlogged) == Some(PropValue::True)
}

/// Light passes through any other block that is not a full cube, whatever its shape.
fn casts_its_shape(kind: BlockKind) -> bool {
    use BlockKind::*;
    let name = kind.to_str();
    name.ends_with("_slab")
        || name.ends_with("_stairs")
        || name.contains("piston")
        || name.ends_with("sculk_sensor")
        || matches!(kind, Farmland | DirtPath | Snow | DaylightDetector)
        || matches!(kind, EnchantingTable | EndPortalFrame | Lectern)
        || matches!(kind, SculkShrieker | Stonecutter)
}

fn covered_quarters(shape: &[Corners], face: [i32; 3]) -> u8 {
    let axis = face.iter().position(|&step| step != 0).unwrap_or(0);
    let mut covered = 0;
    for quarter in 0..4 {
        let mut low = DVec3::ZERO;
        low[(axis + 1) % 3] = f64::from(quarter & 1) / 2.0;
        low[(axis + 2) % 3] = f64::from(quarter >> 1) / 2.0;
        let mut high = low + 0.5;
        low[axis] = f64::from(face[axis].max(0));
        high[axis] = low[axis];

        let holds_it = |(from, to): &Corners| from.cmple(low).all() && to.cmpge(high).all();
        if shape.iter().any(holds_it) {
            covered |= 1 << quarter;
        }
    }
    covered
}

/// What the game calls blocking motion: it goes by a block's size, with some exceptions.
fn is_bulky(state: BlockState, shape: &[Corners]) -> bool {
    const ALWAYS: &str = "_sign _banner _pressure_plate _gate _wall _fence lantern chain bell cake \
        conduit _amethyst_bud amethyst_cluster lightning_rod pointed_dripstone sculk_vein bamboo";
    const NEVER: &str = "snow ladder azalea dripleaf end_rod chorus_plant chorus_flower cobweb \
        scaffolding end_gateway";
    const LEAST_MEAN_SIDE: f64 = 0.729;

    let name = state.to_kind().to_str();
    let is_among = |endings: &str| endings.split(' ').any(|ending| name.ends_with(ending));
    if is_among(NEVER) {
        return false;
    }
    let low = shape.iter().map(|part| part.0).reduce(DVec3::min);
    let high = shape.iter().map(|part| part.1).reduce(DVec3::max);
    let size = high.unwrap_or_default() - low.unwrap_or_default();
    is_among(ALWAYS) || size.y >= 1.0 || (size.x + size.y + size.z) / 3.0 >= LEAST_MEAN_SIDE
}
