//! A third game for the simulation: missions, a streak, a season, levels and upgrades, across the
//! end of a day. Each sum of money is a different prime.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use rungstone_core::commands::{self, Sender};
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::model::time::Timestamp;
use rungstone_core::saving::{AuditRow, login};
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::{self, Player};
use rungstone_store::SteppedStore;

use super::laws::Verdicts;
use super::ledger::Ledger;
use super::standing::history;
use super::{PLAYERS, play};
use crate::game::Files;

const MISSION_TARGET: i64 = 2;
const HARVESTS_FOR_A_LEVEL: i64 = 3;
/// What the first so many levels of the upgrade cost together.
const UPGRADE_COSTS: [i64; 4] = [0, 17, 17 + 34, 17 + 34 + 68];

/// A time zone, and a night in it. A run begins half a minute before `change`.
#[derive(Clone, Copy)]
pub(super) struct Night {
    pub(super) zone: &'static str,
    pub(super) change: Timestamp,
    next_day: Timestamp,
}

pub(super) const NIGHTS: [Night; 3] = [
    // 16 January 2027 begins.
    Night {
        zone: "UTC",
        change: Timestamp(1_800_057_600_000),
        next_day: Timestamp(1_800_057_600_000),
    },
    // 14 March 2027 has no midnight there. It begins at 01:00.
    Night {
        zone: "America/Havana",
        change: Timestamp(1_805_000_400_000),
        next_day: Timestamp(1_805_000_400_000),
    },
    // As 31 October 2027 is about to begin, the clocks go back to 23:00.
    Night {
        zone: "Asia/Beirut",
        change: Timestamp(1_824_930_000_000),
        next_day: Timestamp(1_824_933_600_000),
    },
];

pub(super) const FILES: Files = &[
    ("modules/welcome/config.yml", "first-join: {commands: []}"),
    ("modules/sidebar/config.yml", "lines: []"),
    ("modules/economy/prices.yml", "prices: {SUGAR_CANE: 3}"),
    (
        "modules/farming/categories.yml",
        "categories: {cane: {tracked: [SUGAR_CANE], reward-every: 1,
          reward: {money: 5, variables: {exp: 1}}}}",
    ),
    (
        "modules/variables/variables.yml",
        "variables: {exp: {levels: {mode: linear, step: 3, max-level: 999}}}",
    ),
    (
        "modules/missions/missions.yml",
        "missions: {cut: {stat: farming.harvested, amount: 2, money: 7}}",
    ),
    (
        "modules/seasons/seasons.yml",
        "seasons: {cut: {counter: farming.harvested, period: daily, prizes: {1: {money: 1009}}}}",
    ),
    (
        "modules/upgrades/upgrades.yml",
        "upgrades: {autosell: {price: 19}, fortune: {price: 17, max-level: 3}}",
    ),
];

/// All but its `settings`.
pub(super) const REWARDS: &str = "rewards: {daily: {money: 11, streaks: {2: {money: 13}}}}
levels: {exp: {each: {money: 2}}}";

pub(super) fn play(world: &mut World, player: Player, roll: i64) {
    let line = match roll {
        0..55 => return play::cut_cane(world, player),
        55..70 => "missions claim",
        70..75 => "missions",
        75..95 => "rewards claim",
        95..105 => "upgrades buy fortune",
        105..112 => "upgrades buy autosell",
        _ => return login::quit(world, player),
    };
    commands::run(world, Sender::Player(player), line);
}

/// `world` holds every player, and the last season has been paid. `end` is when play ended.
pub(super) fn judge(
    world: &World,
    store: &mut SteppedStore,
    ledger: &Ledger,
    night: Night,
    end: Timestamp,
) -> Verdicts {
    let mut verdicts = Verdicts::default();
    let mut days_with_harvests = BTreeSet::new();
    let mut season_prizes = 0;
    let days_played = 1 + i64::from(end >= night.next_day);
    for name in PLAYERS {
        let player = player::by_uuid(world, player::offline_uuid(name)).unwrap();
        let count = |variable| player.count(world, variable);
        let audit = history(store, name, &["money"]);
        let rows = |reason: &'static str| {
            audit
                .iter()
                .filter(move |row| row.reason.starts_with(reason))
        };
        let paid = |reason| rows(reason).count() as i64;
        let day = |row: &AuditRow| row.at >= night.next_day;

        let harvested = count("farming.harvested");
        let missions = count("missions.completed");
        let claims = count("rewards.claimed");
        let claim_days = rows("reward daily").map(day).collect::<BTreeSet<_>>().len() as i64;
        let fortune = count("upgrades.fortune.level");
        let autosell = count("upgrades.autosell.level");
        let levels = harvested / HARVESTS_FOR_A_LEVEL;
        let sold = harvested - inventory::count(world, player, ItemKind::SugarCane);
        days_with_harvests.extend(rows("farming").map(day));
        season_prizes += paid("season");

        let earned = 5 * harvested
            + 3 * sold
            + 2 * levels
            + 7 * missions
            + 11 * claims
            + 13 * i64::from(claims == 2)
            + 1009 * paid("season");
        let spent = UPGRADE_COSTS[fortune as usize] + 19 * autosell;
        for (law, left, right) in [
            (
                "the dollars held were earned",
                count("economy.dollars"),
                100 * (earned - spent),
            ),
            ("a day has one daily reward", claims, claim_days),
            (
                "a streak is its days",
                count("rewards.daily.streak"),
                claim_days,
            ),
            ("each level pays once", paid("level"), levels),
            (
                "each upgrade was paid for once",
                paid("upgrade"),
                fortune + autosell,
            ),
        ] {
            verdicts.equal(law, left, right);
        }
        // They may have been spread over two days, with too few on either.
        let must_have_finished = harvested > days_played * (MISSION_TARGET - 1);
        for (law, left, right) in [
            ("a day has one mission", missions, days_played),
            (
                "a mission was worked for",
                MISSION_TARGET * missions,
                harvested,
            ),
            (
                "a finished mission is paid",
                must_have_finished.into(),
                missions,
            ),
            (
                "a mission that was told is stored",
                ledger.told(name, "Claimed the mission"),
                missions,
            ),
            (
                "a reward that was told is stored",
                ledger.told(name, "(streak"),
                claims,
            ),
            (
                "an upgrade that was told is stored",
                ledger.told(name, "is now level"),
                fortune + autosell,
            ),
        ] {
            verdicts.at_most(law, left, right);
        }
    }
    verdicts.equal(
        "each season has one prize",
        season_prizes,
        days_with_harvests.len() as i64,
    );
    verdicts
}
