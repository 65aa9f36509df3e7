//! The YAML keys that every crate has.

use std::sync::Arc;

use rust_decimal::Decimal;

use super::item_style::ItemStyle;
use super::prize::Tier;
use crate::config::{Location, Lock, Shared, unknown, words};
use crate::goods::item_spec::ItemSpec;
use crate::model::minecraft::{Color, ItemKind, RgbColor, Sound, SoundCategory, title};
use crate::prelude::*;
use crate::rules::gate::Gate;
use crate::runtime::clock::TICKS_PER_SECOND;
use crate::view::effect::SoundEffect;

/// A menu has room for this many reels.
pub const MOST_AT_ONCE: i64 = 7;
/// How many of an owner's crate can be opened with one command. They are then not animated.
pub const MOST_IN_BULK: i64 = 100;
const CLICK: SoundEffect = SoundEffect {
    sound: Sound::BlockNoteBlockHat,
    volume: 0.6,
    pitch: 1.4,
    category: SoundCategory::Master,
};
/// Weights are whole millionths, so that the draw is exact.
const WEIGHT_DECIMALS: u32 = 6;

static CRATE: Shared = Shared::new("crate", "crate.md", Kind::Section(KEYS)).with_shipped_values();
static OWN_CRATE: Shared = Shared::new("crate of your own", "crates.md", Kind::Section(OWN_KEYS));

const KEYS: &[Key] = &[
    ENABLED,
    START_KEYS,
    BLOCKS,
    MAX_AT_ONCE,
    SPIN_FRAMES,
    STAGGER_SECONDS,
    OPENING,
    Key::new("key-item", ItemStyle::KIND, "How a key item looks."),
    PITY_KEY,
    Key::new(
        "tiers",
        Kind::Entries("id", &Kind::Section(TIER)),
        "The tiers, each under an id that you choose. At least one needs a chance above 0.",
    )
    .required()
    .guarded(),
    ON_SPIN,
    ON_WIN,
    Key::new(
        "on-duplicate",
        Actions::EFFECTS,
        "What plays when a reel stops on a duplicate.",
    ),
];

/// An owner's crate has no shipped section to take its values from.
const OWN_KEYS: &[Key] = &[
    ENABLED.default("true"),
    Key::new("key-item", ItemSpec::KIND, "How a key item looks.").otherwise("a shimmering hook"),
    BLOCKS,
    OPENING,
    PITY_KEY,
    START_KEYS,
    MAX_AT_ONCE.default("4"),
    SPIN_FRAMES.default("34"),
    STAGGER_SECONDS.default("1"),
    ON_SPIN.otherwise("a click"),
    ON_WIN,
    Gate::PERMISSION_KEY,
    Gate::REQUIREMENTS_KEY,
];

const ENABLED: Key = Key::new("enabled", Kind::Switch, "Lets players open the crate.")
    .default("false")
    .guarded();
const START_KEYS: Key = Key::new(
    "start-keys",
    Kind::Whole,
    "The virtual keys that a player gets on their first join.",
)
.default("0")
.between(0.0, 1_000_000.0);
const BLOCKS: Key = Key::new(
    "blocks",
    Kind::List(&Kind::Position),
    "The positions of the bound blocks. One written as `starter,x,y,z` is bound only in the \
         starter world.",
);
const MAX_AT_ONCE: Key = Key::new(
    "max-at-once",
    Kind::Whole,
    "How many crates a player may open at once.",
)
.default("1")
.between(1.0, MOST_AT_ONCE as f64);
const SPIN_FRAMES: Key = Key::new(
    "spin-frames",
    Kind::Whole,
    "How many steps a reel spins before it stops.",
)
.default("0")
.between(0.0, 200.0);
const STAGGER_SECONDS: Key = Key::new(
    "stagger-seconds",
    Kind::Number,
    "The seconds between one reel's stop and the next reel's.",
)
.default("0")
.between(0.0, 60.0);
const OPENING: Key = Key::new(
    "opening",
    Kind::Choice(|| words(&OPENINGS)),
    "`inventory` shows reels in a menu, `spatial` shows a 3D crate, and `instant` only says \
         what was won.",
)
.default("inventory");
const PITY_KEY: Key = Key::new("pity", Kind::Section(PITY), "Limits a run of bad luck.").guarded();
const ON_SPIN: Key = Key::new(
    "on-spin",
    Actions::EFFECTS,
    "What plays at each step of a reel.",
);
const ON_WIN: Key = Key::new(
    "on-win",
    Actions::EFFECTS,
    "What plays when a reel stops on a new prize.",
);

const PITY: &[Key] = &[
    Key::new("tier", Kind::Text, "The lowest tier that pity gives.")
        .otherwise("required while pity is on")
        .guarded(),
    Key::new(
        "after",
        Kind::Whole,
        "The opening that gives the pity tier at the latest. 0 turns pity off.",
    )
    .default("0")
    .between(0.0, 1_000_000.0)
    .guarded(),
];

const TIER: &[Key] = &[
    Key::new("name", Kind::Text, "The name that players see.").otherwise("made from the id"),
    Key::new(
        "color",
        Kind::Text,
        "The colour of the tier's name, and of its prizes' names.",
    )
    .otherwise("white"),
    Key::new(
        "chance",
        Kind::Number,
        "The tier's weight in the draw, with up to 6 decimals.",
    )
    .required()
    .between(0.0, 1_000_000.0),
    Key::new(
        "priority",
        Kind::Whole,
        "A tier with a higher priority is a better tier.",
    )
    .otherwise("its place in the file, from 1")
    .guarded(),
    Tier::EFFECTS_KEY,
    Key::new(
        "broadcast",
        Kind::LINES,
        "What everyone is told when a player wins a new prize of this tier. It may use `%reward%` and `%tier%`.",
    ),
];

const OPENINGS: [(&str, OpeningStyle); 3] = [
    ("inventory", OpeningStyle::Inventory),
    ("spatial", OpeningStyle::Spatial),
    ("instant", OpeningStyle::Instant),
];

/// What the owner has set for one crate, apart from its prizes.
#[derive(Default)]
pub struct CrateSettings {
    pub tiers: Vec<Arc<Tier>>,
    pub(super) key_item: ItemStyle,
    /// Laid over `key_item`.
    pub(super) own_key_item: Option<ItemSpec>,
    pub is_enabled: bool,
    pub(super) gate: Gate,
    pub(super) start_keys: i64,
    pub(super) blocks: Vec<Location>,
    /// For a player whom no permission gives another number.
    pub(super) max_at_once: i64,
    /// How many may be opened at once with no animation.
    pub(super) most_in_bulk: i64,
    pub(super) spin_frames: u32,
    /// How much later each reel stops than the one before.
    pub(super) stagger_ticks: u32,
    pub(super) opening: OpeningStyle,
    pub(super) pity: Option<Pity>,
    pub(super) on_spin: Actions,
    pub(super) on_win: Actions,
    pub(super) on_duplicate: Actions,
}

/// How the result of an opening is shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum OpeningStyle {
    /// As reels in a menu.
    #[default]
    Inventory,
    /// As a 3D crate in the world.
    Spatial,
    /// Only in words.
    Instant,
}

/// The promise that opening number `after`, at the latest, gives a good enough tier.
#[derive(Clone, Copy)]
pub struct Pity {
    /// The priority of the lowest tier that is good enough.
    pub(super) priority: i64,
    pub(super) after: i64,
}

impl CrateSettings {
    /// The keys that [`Self::read`] and [`Self::read_tiers`] read, for [`Key::include`].
    pub const KEYS: &Shared = &CRATE;
    /// The keys that [`Self::read_own`] reads.
    pub const OWN_KEYS: &Shared = &OWN_CRATE;

    /// Reads a crate's section. If it has pity, `check_pity` is given that and its field, so that
    /// the module can warn in its own words when no prize is good enough.
    pub fn read(
        field: &Field,
        tiers: Vec<Arc<Tier>>,
        check_pity: impl FnOnce(&Field, Pity),
    ) -> Self {
        Self {
            key_item: field.get("key-item").or_default(),
            gate: Gate::empty_for(field),
            on_duplicate: Actions::effects(&field.get("on-duplicate")),
            ..Self::read_common(field, tiers, check_pity)
        }
    }

    /// As [`Self::read`], for a crate that the owner defines. `lock` shuts it.
    pub fn read_own(
        field: &Field,
        lock: Lock,
        tiers: Vec<Arc<Tier>>,
        check_pity: impl FnOnce(&Field, Pity),
    ) -> Self {
        let own_key_item: Option<ItemSpec> = field.get("key-item").optional();
        let material = own_key_item.as_ref().map(ItemSpec::material);
        let mut settings = Self {
            key_item: ItemStyle {
                material: material.unwrap_or(ItemKind::TripwireHook),
                glows: true,
            },
            own_key_item,
            gate: Gate::read_conditions_under(field, lock),
            most_in_bulk: MOST_IN_BULK,
            ..Self::read_common(field, tiers, check_pity)
        };
        if !field.get("on-spin").is_set() {
            settings.on_spin = Actions::playing(CLICK);
        }
        settings
    }

    fn read_common(
        field: &Field,
        tiers: Vec<Arc<Tier>>,
        check_pity: impl FnOnce(&Field, Pity),
    ) -> Self {
        Self {
            is_enabled: field.get("enabled").or_default(),
            start_keys: field.get("start-keys").or_default(),
            blocks: field.get("blocks").or_default(),
            max_at_once: field.get("max-at-once").or_default(),
            spin_frames: field.get("spin-frames").or_default(),
            stagger_ticks: read_stagger_ticks(&field.get("stagger-seconds")),
            opening: field
                .get("opening")
                .choice("opening", &OPENINGS)
                .unwrap_or_default(),
            pity: read_pity(&field.get("pity"), &tiers, check_pity),
            on_spin: Actions::effects(&field.get("on-spin")),
            on_win: Actions::effects(&field.get("on-win")),
            tiers,
            ..Self::default()
        }
    }

    /// Reads the `tiers` of a section, each with a `chance` that its prizes share.
    pub fn read_tiers(section: &Field) -> Vec<Arc<Tier>> {
        let definitions = section.get("tiers").definitions();
        let mut tiers = Vec::new();
        for ((id, field), position) in definitions.into_iter().zip(1..) {
            let weight = read_weight(&field.get("chance"));
            let tier = Tier::read(id, &field, &field.get("color"), position);
            let broadcast = field.leniently("broadcast", Field::or_default);
            tiers.push(Arc::new(Tier {
                weight,
                broadcast,
                ..tier
            }));
        }
        if tiers.iter().all(|tier| tier.weight == 0) {
            section
                .get("tiers")
                .error("needs a tier whose chance is above 0");
        }
        tiers
    }

    pub fn tier(&self, id: &str) -> Option<&Arc<Tier>> {
        self.tiers.iter().find(|tier| tier.id == id)
    }

    pub fn tier_ids(&self) -> impl Iterator<Item = &str> {
        self.tiers.iter().map(|tier| tier.id.as_str())
    }
}

fn read_stagger_ticks(field: &Field) -> u32 {
    let seconds: f32 = field.or_default();
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

fn read_pity(field: &Field, tiers: &[Arc<Tier>], check: impl FnOnce(&Field, Pity)) -> Option<Pity> {
    let tier_field = field.get("tier");
    let after: i64 = field.get("after").optional()?;
    if after == 0 {
        if tier_field.is_written() && !field.get("after").is_written() {
            field.warn("has no `after`, so pity is off");
        }
        return None;
    }

    let priority = tier_field.needed().parse(|id| {
        match tiers.iter().find(|tier| tier.id == id.to_lowercase()) {
            Some(tier) => Ok(tier.priority),
            None => Err(unknown("tier", id, tiers.iter().map(|tier| &tier.id))),
        }
    })?;
    let pity = Pity { priority, after };
    check(field, pity);
    Some(pity)
}

impl Tier {
    pub const EFFECTS_KEY: Key = Key::new(
        "effects",
        Actions::EFFECTS,
        "What the winner of a prize of this tier sees and hears.",
    );

    /// Reads all but its weight. Without a `priority`, it has its `position` in the file, from 1.
    pub fn read(id: String, field: &Field, colour: &Field, position: i64) -> Self {
        let colour = colour
            .optional::<RgbColor>()
            .map_or(Color::WHITE, Color::Rgb);
        let name = field.get("name").or(Styled::from(title(&id)));
        Self {
            name: name.coloured(colour),
            weight: 0,
            priority: field.get("priority").or(position),
            effects: field.leniently("effects", Actions::effects),
            broadcast: Lines::default(),
            colour,
            id,
        }
    }
}

/// In millionths.
pub fn read_weight(field: &Field) -> i64 {
    let chance: Decimal = field.required().unwrap_or_default();
    if chance.normalize().scale() > WEIGHT_DECIMALS {
        field.error(format!("has more than {WEIGHT_DECIMALS} decimals"));
    }
    let millionths = chance * Decimal::from(10_i64.pow(WEIGHT_DECIMALS));
    millionths.try_into().unwrap_or(0)
}
