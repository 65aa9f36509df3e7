//! The `crate` section of `config.yml`.

use std::sync::Arc;

use rungstone_core::config::{Severity, unknown};
use rungstone_core::model::minecraft::{BlockPos, Color, RgbColor, title};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;
use rust_decimal::Decimal;

use super::odds::Odds;
use crate::armorskin::settings::Token;

pub(super) const MOST_AT_ONCE: i64 = 7;
/// Weights are whole millionths, so that the draw is exact.
const WEIGHT_DECIMALS: u32 = 6;

#[derive(Default)]
pub(in crate::armorskin) struct CrateSettings {
    pub(in crate::armorskin) tiers: Vec<Arc<Tier>>,
    pub(in crate::armorskin) key_item: Token,
    pub(super) is_on: bool,
    pub(super) gate: Gate,
    pub(super) start_keys: i64,
    pub(super) refund: i64,
    pub(super) gives_unlock: bool,
    pub(super) gives_item: bool,
    pub(super) blocks: Vec<BlockPos>,
    pub(super) at_once: i64,
    pub(super) spin_frames: u32,
    pub(super) stagger_ticks: u32,
    pub(super) is_spatial: bool,
    pub(super) pity: Option<Pity>,
    pub(super) on_spin: Actions,
    pub(super) on_win: Actions,
    pub(super) on_duplicate: Actions,
}

#[derive(Default)]
pub(in crate::armorskin) struct Tier {
    pub(in crate::armorskin) id: String,
    pub(in crate::armorskin) name: Styled,
    pub(in crate::armorskin) colour: Color,
    pub(super) weight: i64,
    pub(super) priority: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Pity {
    /// Of the least tier that satisfies it.
    pub(super) priority: i64,
    pub(super) after: i64,
}

impl CrateSettings {
    pub(in crate::armorskin) fn read(field: &Field, has_wardrobe: bool, has_items: bool) -> Self {
        let definitions = field.guarded("tiers").definitions().into_iter();
        let tiers: Vec<_> = definitions
            .zip(1..)
            .map(|((id, it), place)| Arc::new(read_tier(id, &it, place)))
            .collect();
        if tiers.iter().all(|tier| tier.weight == 0) {
            field
                .get("tiers")
                .error("needs a tier whose chance is above 0");
        }
        let (reward, refund) = (field.guarded("reward"), field.guarded("duplicate-refund"));
        let rewards = [
            ("unlock", (true, false)),
            ("item", (false, true)),
            ("both", (true, true)),
        ];
        let (gives_unlock, gives_item) = reward.choice("reward", &rewards).unwrap_or_default();
        if (!gives_item && gives_unlock && !has_wardrobe)
            || (gives_item && !gives_unlock && !has_items)
        {
            reward.warn("in this behaviour.mode, what the crate gives cannot be worn");
        }
        let keys_back = refund.within(0..=1_000_000).unwrap_or(0);
        if keys_back > 1 {
            refund.warn("is above 1, so duplicates make keys");
        }
        let openings = [("inventory", false), ("spatial", true)];
        Self {
            key_item: field.get("key-item").or_default(),
            is_on: field.guarded("enabled").or_default(),
            gate: Gate::around(field),
            start_keys: field.get("start-keys").within(0..=1_000_000).unwrap_or(0),
            refund: keys_back,
            gives_unlock,
            gives_item,
            blocks: field.get("blocks").or_default(),
            at_once: field
                .get("max-at-once")
                .within(1..=MOST_AT_ONCE)
                .unwrap_or(1),
            spin_frames: field.get("spin-frames").within(0..=200).unwrap_or(0),
            stagger_ticks: (field
                .get("stagger-seconds")
                .within(0.0..=60.0)
                .unwrap_or(0.0_f32)
                * 20.0)
                .round() as u32,
            is_spatial: field
                .get("opening")
                .choice("opening", &openings)
                .unwrap_or(false),
            pity: read_pity(&field.guarded("pity"), &tiers),
            on_spin: Actions::effects(&field.get("on-spin")),
            on_win: Actions::effects(&field.get("on-win")),
            on_duplicate: Actions::effects(&field.get("on-duplicate")),
            tiers,
        }
    }

    pub(in crate::armorskin) fn tier(&self, id: &str) -> Option<&Arc<Tier>> {
        self.tiers.iter().find(|tier| tier.id == id)
    }

    pub(in crate::armorskin) fn tier_ids(&self) -> impl Iterator<Item = &str> {
        self.tiers.iter().map(|tier| tier.id.as_str())
    }
}

fn read_tier(id: String, field: &Field, place: i64) -> Tier {
    let chance = field
        .get("chance")
        .needed()
        .within(Decimal::ZERO..=1_000_000.into())
        .unwrap_or_default();
    if chance.normalize().scale() > WEIGHT_DECIMALS {
        field
            .get("chance")
            .error(format!("has more than {WEIGHT_DECIMALS} decimals"));
    }
    let colour = field
        .get("color")
        .optional::<RgbColor>()
        .map_or(Color::WHITE, Color::Rgb);
    Tier {
        name: field
            .get("name")
            .or(Styled::from(title(&id)))
            .coloured(colour),
        weight: (chance * Decimal::from(10_i64.pow(WEIGHT_DECIMALS)))
            .try_into()
            .unwrap_or(0),
        priority: field.guarded("priority").or(place),
        colour,
        id,
    }
}

fn read_pity(field: &Field, tiers: &[Arc<Tier>]) -> Option<Pity> {
    let (tier, after) = (
        field.guarded("tier"),
        field.guarded("after").within(0..=1_000_000),
    );
    let after = after.filter(|&after| after > 0)?;
    let priority = tier.needed().parse(|id| {
        let found = tiers.iter().find(|tier| tier.id == id.to_lowercase());
        found
            .map(|tier| tier.priority)
            .ok_or_else(|| unknown("tier", id, tiers.iter().map(|it| &it.id)))
    })?;
    field.check_later(move |world| {
        if Odds::from_priority(world, priority).is_empty() {
            let cause = "no skin of that tier or a better one can be drawn, so pity never applies";
            return Err((Severity::Warning, cause.to_owned()));
        }
        Ok(())
    });
    Some(Pity { priority, after })
}
