//! The YAML keys that every crate has.

use std::sync::Arc;

use rust_decimal::Decimal;

use super::item_style::ItemStyle;
use super::prize::Tier;
use crate::config::unknown;
use crate::model::minecraft::{BlockPos, Color, RgbColor, title};
use crate::prelude::*;
use crate::rules::gate::Gate;
use crate::runtime::clock::TICKS_PER_SECOND;

/// A menu has room for this many reels.
pub const MOST_AT_ONCE: i64 = 7;
/// Weights are whole millionths, so that the draw is exact.
const WEIGHT_DECIMALS: u32 = 6;

/// What the owner has set for one crate, apart from its prizes.
#[derive(Default)]
pub struct CrateSettings {
    pub tiers: Vec<Arc<Tier>>,
    pub(super) key_item: ItemStyle,
    pub(super) is_enabled: bool,
    pub(super) gate: Gate,
    pub(super) start_keys: i64,
    pub(super) blocks: Vec<BlockPos>,
    /// For a player whom no permission gives another number.
    pub(super) max_at_once: i64,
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
}

/// The promise that opening number `after`, at the latest, gives a good enough tier.
#[derive(Clone, Copy)]
pub struct Pity {
    /// The priority of the lowest tier that is good enough.
    pub(super) priority: i64,
    pub(super) after: i64,
}

impl CrateSettings {
    /// Reads a crate's section. If it has pity, `check_pity` is given that and its field, so that
    /// the module can warn in its own words when no prize is good enough.
    pub fn read(
        field: &Field,
        tiers: Vec<Arc<Tier>>,
        check_pity: impl FnOnce(&Field, Pity),
    ) -> Self {
        let openings = [
            ("inventory", OpeningStyle::Inventory),
            ("spatial", OpeningStyle::Spatial),
        ];
        Self {
            key_item: field.get("key-item").or_default(),
            is_enabled: field.guarded("enabled").or_default(),
            gate: Gate::around(field),
            start_keys: field.get("start-keys").within(0..=1_000_000).unwrap_or(0),
            blocks: field.get("blocks").or_default(),
            max_at_once: field
                .get("max-at-once")
                .within(1..=MOST_AT_ONCE)
                .unwrap_or(1),
            spin_frames: field.get("spin-frames").within(0..=200).unwrap_or(0),
            stagger_ticks: read_stagger_ticks(&field.get("stagger-seconds")),
            opening: field
                .get("opening")
                .choice("opening", &openings)
                .unwrap_or_default(),
            pity: read_pity(&field.guarded("pity"), &tiers, check_pity),
            on_spin: Actions::effects(&field.get("on-spin")),
            on_win: Actions::effects(&field.get("on-win")),
            on_duplicate: Actions::effects(&field.get("on-duplicate")),
            tiers,
        }
    }

    /// Reads the `tiers` of a section, each with a `chance` that its prizes share.
    pub fn read_tiers(section: &Field) -> Vec<Arc<Tier>> {
        let definitions = section.guarded("tiers").definitions();
        let mut tiers = Vec::new();
        for ((id, field), position) in definitions.into_iter().zip(1..) {
            tiers.push(Arc::new(read_tier(id, &field, position)));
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
    let seconds: f32 = field.within(0.0..=60.0).unwrap_or(0.0);
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

fn read_pity(field: &Field, tiers: &[Arc<Tier>], check: impl FnOnce(&Field, Pity)) -> Option<Pity> {
    let tier_field = field.guarded("tier");
    let after = field.guarded("after").within(0..=1_000_000)?;
    if after == 0 {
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

/// A tier without a `priority` has its `position` in the file, from 1.
fn read_tier(id: String, field: &Field, position: i64) -> Tier {
    let weight = read_weight(&field.get("chance"));
    let colour = field
        .get("color")
        .optional::<RgbColor>()
        .map_or(Color::WHITE, Color::Rgb);
    Tier {
        name: field
            .get("name")
            .or(Styled::from(title(&id)))
            .coloured(colour),
        weight,
        priority: field.guarded("priority").or(position),
        colour,
        id,
    }
}

fn read_weight(field: &Field) -> i64 {
    let chance = field
        .needed()
        .within(Decimal::ZERO..=1_000_000.into())
        .unwrap_or_default();
    if chance.normalize().scale() > WEIGHT_DECIMALS {
        field.error(format!("has more than {WEIGHT_DECIMALS} decimals"));
    }
    let millionths = chance * Decimal::from(10_i64.pow(WEIGHT_DECIMALS));
    millionths.try_into().unwrap_or(0)
}
