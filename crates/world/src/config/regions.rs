//! Boxes of the world with rules of their own. Where they overlap, the smallest decides.

use std::time::Duration;

use rungstone_core::model::minecraft::{Area, BlockKind, DVec3, EntityKind, Named};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;

use crate::mob_kinds::is_mob;

/// The most blocks that `/fill` or a refill may change.
pub(crate) const MAX_BLOCKS_AT_ONCE: i64 = 32_768;
const MAX_MOBS: usize = 200;

/// The place on top of an area that is straight above `feet`.
pub(crate) fn top_over(area: Area, feet: DVec3) -> DVec3 {
    DVec3 {
        y: f64::from(area.high.y + 1),
        ..feet
    }
}

pub(crate) struct Region {
    pub(crate) id: String,
    pub(crate) area: Area,
    pub(crate) breaks: Allowed,
    pub(crate) builds: Allowed,
    pub(crate) gate: Gate,
    /// If not, the gate also decides who may walk in.
    pub(crate) is_open_to_walkers: bool,
    /// How long a broken block takes to be back, and a crop to be ripe again.
    pub(crate) regrow: Option<Duration>,
    pub(crate) refill: Option<Refill>,
    pub(crate) spawner: Option<MobSpawner>,
}

/// The blocks that may be broken, or built, in a region.
pub(crate) enum Allowed {
    Everything,
    Only(Vec<BlockKind>),
}

/// How a mine is filled again.
pub(crate) struct Refill {
    pub(crate) every: Duration,
    /// Each with its weight.
    pub(crate) blocks: Vec<(BlockKind, u32)>,
}

/// The mobs that a region keeps in stock.
pub(crate) struct MobSpawner {
    pub(crate) kinds: Vec<EntityKind>,
    pub(crate) cap: usize,
    pub(crate) every: Duration,
}

impl Region {
    /// `None` for one that belongs to another base world.
    pub(crate) fn read(id: String, field: &Field, base: &str) -> Option<Self> {
        let is_here = field
            .get("base")
            .optional::<String>()
            .is_none_or(|written| written.trim().eq_ignore_ascii_case(base));
        let gate = Gate::read_conditions(field);
        let region = Self {
            id,
            is_open_to_walkers: read_enter(field, &gate),
            gate,
            area: rungstone_core::config::read_area(field),
            breaks: field.get("break").or(Allowed::Only(Vec::new())),
            builds: field.get("build").or(Allowed::Only(Vec::new())),
            regrow: field.guarded("regrow").optional(),
            refill: field.guarded("refill").optional(),
            spawner: field.get("mobs").optional(),
        };
        if region.refill.is_some() && region.area.volume() > MAX_BLOCKS_AT_ONCE {
            field.get("refill").error(format!(
                "a region that refills holds at most {MAX_BLOCKS_AT_ONCE} blocks"
            ));
        }
        is_here.then_some(region)
    }
}

/// A value that cannot be read shuts the region.
fn read_enter(region: &Field, gate: &Gate) -> bool {
    let field = region.forgiving("enter", &gate.lock);
    let is_open = !field.is_set() || field.or(false);
    if !is_open && gate.permission.is_none() && gate.requirements.is_empty() {
        field.warn("keeps nobody out, since the region has no `permission` and no `requirements`");
    }
    is_open
}

impl Read for Allowed {
    fn read(field: &Field) -> Option<Self> {
        let is_switch =
            |text: &str| ["true", "false", "yes", "no"].contains(&text.to_lowercase().as_str());
        match field.list().as_slice() {
            [one] if is_switch(one.text()?) => Some(if one.required()? {
                Self::Everything
            } else {
                Self::Only(Vec::new())
            }),
            _ => field.required().map(Self::Only),
        }
    }
}

impl Read for Refill {
    fn read(field: &Field) -> Option<Self> {
        let weighted = |(name, weight): (&str, Field)| {
            BlockKind::from_name(name)
                .map_err(|cause| weight.error(cause))
                .ok()
                .zip(weight.required())
        };
        let blocks: Vec<_> = field
            .get("blocks")
            .entries()
            .into_iter()
            .filter_map(weighted)
            .collect();
        if blocks.iter().all(|(_, weight)| *weight == 0) {
            field
                .get("blocks")
                .error("needs a block with a weight above 0");
        }
        Some(Self {
            every: field.get("every").required()?,
            blocks,
        })
    }
}

impl Read for MobSpawner {
    fn read(field: &Field) -> Option<Self> {
        let kinds: Vec<EntityKind> = field.get("types").required().unwrap_or_default();
        for kind in kinds.iter().filter(|kind| !is_mob(**kind)) {
            field
                .get("types")
                .error(format!("`{}` is not a mob", kind.key()));
        }
        let every = field.get("every").or(Duration::from_secs(5));
        Some(Self {
            kinds,
            every,
            cap: field.get("cap").needed().within(0..=MAX_MOBS)?,
        })
    }
}
