//! Boxes of the world with rules of their own. Where they overlap, the smallest decides.

use std::time::Duration;

use rungstone_core::config::{Key, Kind, read_area, words};
use rungstone_core::model::minecraft::{Area, BlockKind, EntityKind, Named};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;
use rungstone_core::state::base_world;

use super::refill::{REFILL_KEYS, Refill};
use crate::mob_kinds::is_mob;
use crate::terrain;

pub(super) const REGION_KEYS: &[Key] = &[
    Key::new("from", Kind::Position, "One corner of the box, as `x,y,z`.").required(),
    Key::new(
        "to",
        Kind::Position,
        "The opposite corner. Both corners are inside the region.",
    )
    .required(),
    Key::new(
        "base",
        Kind::Text,
        "The region exists only in this base world. The shipped regions have `base: starter`.",
    )
    .otherwise("every base world"),
    Key::new(
        "break",
        Kind::Either(&[Kind::Switch, Kind::LINES]),
        "What players may break here: `true` for anything, `false` for nothing, or a list of \
         blocks.",
    )
    .default("false"),
    Key::new(
        "build",
        Kind::Either(&[Kind::Switch, Kind::LINES]),
        "What players may place here: `true` for anything, `false` for nothing, or a list of \
         blocks.",
    )
    .default("false"),
    Key::new(
        "permission",
        Kind::Text,
        "The node that a player needs to break and build here.",
    ),
    Key::new(
        "requirements",
        Gate::REQUIREMENTS,
        "What a player must meet to break and build here. Nothing is taken from them.",
    ),
    Key::new(
        "enter",
        Kind::Switch,
        "With `false`, only players who pass `permission` and `requirements` may walk in.",
    )
    .default("true"),
    Key::new(
        "regrow",
        Kind::Duration,
        "How long a broken block takes to come back, and a harvested crop to be ripe again.",
    )
    .guarded(),
    Key::new("personal", Kind::Switch, "With `regrow`: each player sees and harvests their own crops, and seedlings cannot be \
         broken.").default("false"),
    Key::new("loot", Kind::Choice(|| words(&LOOT_PLACES)), "Where drops go. With `inventory`, they go straight to whoever broke the block or killed the \
         mob.").default("ground"),
    Key::new(
        "refill",
        Kind::Section(REFILL_KEYS),
        "Makes the region a mine that refills. Such a region holds at most 16 million blocks.",
    )
    .guarded(),
    Key::new(
        "mobs",
        Kind::Section(MOB_KEYS),
        "Keeps the region stocked with mobs.",
    ),
];

/// Each with whether drops go straight into the inventory.
const LOOT_PLACES: [(&str, bool); 2] = [("ground", false), ("inventory", true)];

const MOB_KEYS: &[Key] = &[
    Key::new("types", Kind::LINES, "The kinds of mob to add.").required(),
    Key::new("cap", Kind::Whole, "How many mobs the region keeps.")
        .required()
        .between(0.0, 200.0),
    Key::new(
        "every",
        Kind::Duration,
        "The server adds one mob each time this much time passes.",
    )
    .default("5s"),
];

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
    /// Whether each player has their own copy of what regrows here.
    pub(crate) is_personal: bool,
    pub(crate) hands_over_loot: bool,
    pub(crate) refill: Option<Refill>,
    pub(crate) spawner: Option<MobSpawner>,
}

/// The blocks that may be broken, or built, in a region.
pub(crate) enum Allowed {
    Everything,
    Only(Vec<BlockKind>),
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
        let is_here = is_in_base(&field.get("base"), base);
        let gate = Gate::read_conditions(field);
        let area = read_area(field);
        let region = Self {
            id,
            is_open_to_walkers: read_enter(field, &gate),
            gate,
            area,
            breaks: field.get("break").or_default(),
            builds: field.get("build").or_default(),
            regrow: field.get("regrow").optional(),
            is_personal: read_personal(field),
            hands_over_loot: field.leniently("loot", |loot| loot.choice("loot", &LOOT_PLACES))
                == Some(true),
            refill: Refill::read_for(&field.get("refill"), area),
            spawner: field.get("mobs").optional(),
        };
        is_here.then_some(region)
    }
}

fn is_in_base(field: &Field, base: &str) -> bool {
    let written = field.optional::<String>();
    let Some(other) = written.filter(|written| !base_world::is_same(written, base)) else {
        return true;
    };
    if terrain::is_missing(field.world(), &other) {
        field.warn(format!(
            "`{other}` is not in the server folder, so this region protects nothing; if you \
             renamed that world, give it that name again"
        ));
    }
    false
}

fn read_personal(region: &Field) -> bool {
    let is_personal = region.leniently("personal", Field::or_default);
    let can_be = region.get("regrow").is_set() && !region.get("refill").is_set();
    if is_personal && !can_be {
        region
            .get("personal")
            .warn("works only in a region that has `regrow`, and no `refill`");
    }
    is_personal && can_be
}

/// A value that cannot be read shuts the region.
fn read_enter(region: &Field, gate: &Gate) -> bool {
    let field = region.forgiving("enter", &gate.lock);
    let is_open = !field.is_set() || field.optional() == Some(true);
    if !is_open && gate.permission.is_none() && gate.requirements.is_empty() {
        field.warn("keeps nobody out, since the region has no `permission` and no `requirements`");
    }
    is_open
}

impl Allowed {
    pub(crate) fn includes(&self, kind: BlockKind) -> bool {
        match self {
            Self::Everything => true,
            Self::Only(kinds) => kinds.contains(&kind),
        }
    }
}

impl Default for Allowed {
    fn default() -> Self {
        Self::Only(Vec::new())
    }
}

impl Read for Allowed {
    fn read(field: &Field) -> Option<Self> {
        if let [one] = field.list().as_slice() {
            match one.text()?.to_lowercase().as_str() {
                "true" | "yes" => return Some(Self::Everything),
                "false" | "no" => return Some(Self::Only(Vec::new())),
                _ => {}
            }
        }
        field.required().map(Self::Only)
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
        let every = field.get("every").or_default();
        Some(Self {
            kinds,
            every,
            cap: field.get("cap").required()?,
        })
    }
}
