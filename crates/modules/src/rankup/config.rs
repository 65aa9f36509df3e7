//! Reads `config.yml` and `ranks.yml` in `modules/rankup`.

use rungstone_core::access::multipliers;
use rungstone_core::goods::money::Price;
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;
use rust_decimal::Decimal;

use super::keys::{CONFIG_FILE, RANKS_FILE};

#[derive(Default)]
pub(super) struct Ladder {
    /// Lowest first.
    pub(super) ranks: Vec<Rank>,
    pub(super) notify_on_login: bool,
    pub(super) prestige: Prestige,
    /// What each prestige level multiplies the ranks' costs by.
    pub(super) cost_multiplier: Decimal,
}

pub(super) struct Rank {
    pub(super) id: String,
    pub(super) card: Card,
    pub(super) order: i64,
    pub(super) gate: Gate,
    /// Its own, or else that of the nearest rank below it that has one.
    pub(super) multiplier: Option<Decimal>,
    pub(super) reward: Actions,
    /// Paid only the first time, and not again after a prestige.
    pub(super) first_reward: Actions,
    pub(super) is_automatic: bool,
}

#[derive(Default)]
pub(super) struct Prestige {
    pub(super) is_enabled: bool,
    /// What each level adds to the multiplier on earnings.
    pub(super) bonus: Decimal,
    pub(super) max_level: Option<i64>,
    pub(super) gate: Gate,
    pub(super) reward: Actions,
}

impl Config for Ladder {
    fn load(loader: &Loader) -> Self {
        let (mut ladder, all_automatic) =
            loader.read("modules/rankup/config.yml", CONFIG_FILE, read_settings);
        loader.read("modules/rankup/ranks.yml", RANKS_FILE, |file| {
            for (id, field) in file.get("ranks").definitions() {
                let rank = read_rank(id, &field, all_automatic);
                if let Some(other) = ladder.ranks.iter().find(|other| other.order == rank.order) {
                    field
                        .get("order")
                        .error(format!("`{}` has this order too", other.id));
                }
                ladder.ranks.push(rank);
            }
        });
        ladder.ranks.sort_by_key(|rank| rank.order);
        let mut multiplier = None;
        for rank in &mut ladder.ranks {
            multiplier = rank.multiplier.or(multiplier);
            rank.multiplier = multiplier;
        }
        ladder
    }
}

/// Gives a ladder with no ranks yet, and whether every rank is automatic.
fn read_settings(file: &Field) -> (Ladder, bool) {
    let settings = file.get("settings");
    let section = file.get("prestige");
    let cost = section.get("cost");
    let cost = match section.get("cost-currency") {
        currency if cost.is_section() => {
            if !currency.is_empty() {
                currency.error("the currency is given under `cost` as well");
            }
            cost.required()
        }
        currency => Price::read_parts(&cost, &currency),
    };
    let prestige = Prestige {
        is_enabled: section.get("enabled").or_default(),
        bonus: multipliers::read(&section).map_or(Decimal::ZERO, |it| it - Decimal::ONE),
        max_level: section
            .get("max-level")
            .optional::<i64>()
            .filter(|&level| level > 0),
        gate: Gate {
            price: cost,
            ..Gate::empty_for(&section)
        },
        reward: Actions::prefixed_reward(&section, "reward-", &["level"]),
    };
    let cost_multiplier = section.get("cost-multiplier").or_default();
    let ladder = Ladder {
        ranks: Vec::new(),
        notify_on_login: settings.get("notify-on-login").or_default(),
        prestige,
        cost_multiplier,
    };
    (ladder, settings.get("auto-rankup").or_default())
}

fn read_rank(id: String, field: &Field, all_automatic: bool) -> Rank {
    if id == "none" {
        field.error("`none` is what the placeholders say for no rank; choose another id");
    }
    report_misplaced_keys(field);
    Rank {
        card: Card::read(&id, field, ItemKind::Paper),
        order: field.get("order").required().unwrap_or_default(),
        gate: Gate {
            requirements: field.get("requirements").or_default(),
            ..Gate::empty_for(field)
        },
        multiplier: multipliers::read(field),
        reward: Actions::reward(&field.get("reward"), &["rank", "rank_id"]),
        first_reward: Actions::reward(&field.get("first-reward"), &["rank", "rank_id"]),
        is_automatic: field.get("auto-rankup").or_default::<bool>() || all_automatic,
        id,
    }
}

/// Such a key would otherwise be passed over, and leave a rank free or without its reward.
fn report_misplaced_keys(rank: &Field) {
    let homes = [
        ("commands", "reward"),
        ("money", "reward"),
        ("cost", "requirements"),
        ("price", "requirements"),
    ];
    for (stray, home) in homes {
        if rank
            .keys()
            .iter()
            .any(|key| key.eq_ignore_ascii_case(stray))
        {
            rank.undeclared(stray)
                .error(format!("does nothing here; it belongs under `{home}`"));
        }
    }
}

impl Prestige {
    /// What earnings are multiplied by at a prestige level.
    pub(super) fn multiplier(&self, level: i64) -> Decimal {
        let bonus = self.bonus.saturating_mul(level.into());
        bonus.saturating_add(Decimal::ONE).normalize()
    }
}

impl Ladder {
    pub(super) fn ids(&self) -> Vec<String> {
        self.ranks.iter().map(|rank| rank.id.clone()).collect()
    }
}
