//! `modules/rewards/rewards.yml`

use rungstone_core::config::{unknown, words};
use rungstone_core::menus::Offer;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::runtime::calendar::{Calendar, Period};
use rungstone_core::stats::variables::Declarations;

const FILE: &[Key] = &[
    Key::new(
        "settings",
        Kind::Section(SETTINGS),
        "When a day and a week begin.",
    ),
    Key::new(
        "rewards",
        Kind::Entries("id", &Kind::Section(REWARD)),
        "The rewards, each under an id that you choose.",
    ),
    Key::new(
        "levels",
        Kind::Entries("variable", &Kind::Section(LEVELS)),
        "What the levels of a variable pay.",
    ),
];

const SETTINGS: &[Key] = &[
    Calendar::RESET_HOUR_KEY,
    Calendar::WEEKDAY_KEY,
    Calendar::TIMEZONE_KEY,
];

const REWARD: &[Key] = &[
    Key::new(
        "period",
        Kind::Choice(|| words(&Period::ALL)),
        "How often it can be claimed.",
    )
    .otherwise("its id, if that is a period, or else `daily`"),
    Key::include(Offer::KEYS, "How it looks, and who may claim it."),
    Key::include(Actions::REWARD_KEYS, "What each claim gives."),
    Key::new(
        "streaks",
        Kind::Entries("length", &Actions::REWARD),
        "What is given as well when a streak reaches this length.",
    ),
    Key::new(
        "streak-cycle",
        Kind::Whole,
        "After this many claims in a row, `streaks` starts again from 1. With 0 it never does.",
    )
    .default("0")
    .at_least(0.0),
];

const LEVELS: &[Key] = &[
    Key::new("each", Actions::REWARD, "What every new level gives."),
    Key::new(
        "every",
        Kind::Entries("number", &Actions::REWARD),
        "What is given as well at each level that is a multiple of this number.",
    ),
];

#[derive(Default)]
pub(super) struct Rewards {
    pub(super) calendar: Calendar,
    pub(super) all: Vec<Reward>,
    pub(super) levels: Vec<LevelRewards>,
}

pub(super) struct Reward {
    pub(super) offer: Offer,
    pub(super) period: Period,
    pub(super) actions: Actions,
    /// The shortest first.
    pub(super) streaks: Vec<(i64, Actions)>,
    cycle: i64,
}

pub(super) struct LevelRewards {
    pub(super) variable: String,
    /// Each is paid at the multiples of its number.
    pub(super) rewards: Vec<(i64, Actions)>,
}

impl Rewards {
    pub(super) fn get(&self, id: &str) -> Option<&Reward> {
        self.all.iter().find(|reward| reward.offer.id == id)
    }
}

impl Reward {
    /// Which entry of `streaks` a streak of this length has reached.
    pub(super) fn place_in_cycle(&self, streak: i64) -> i64 {
        match self.cycle {
            0 => streak,
            cycle => (streak - 1) % cycle + 1,
        }
    }
}

pub(super) fn reward_ids(world: &World) -> Vec<String> {
    let rewards = world.config::<Rewards>();
    rewards
        .all
        .iter()
        .map(|reward| reward.offer.id.clone())
        .collect()
}

impl Config for Rewards {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/rewards/rewards.yml", FILE, |file| {
            let mut all = Vec::new();
            for (id, field, lock) in file.get("rewards").isolated_definitions() {
                let tokens = &["reward", "streak"];
                let by_id = Period::ALL
                    .into_iter()
                    .find(|(name, _)| *name == id)
                    .map(|(_, period)| period);
                let period = field.get("period").choice("period", &Period::ALL);
                let cycle = field.get("streak-cycle").or_default();
                let streaks = read_numbered(&field.get("streaks"), tokens);
                if cycle > 0 && streaks.iter().any(|&(length, _)| length > cycle) {
                    field
                        .get("streaks")
                        .warn("one is longer than `streak-cycle`, so it is never paid");
                }
                all.push(Reward {
                    period: period.or(by_id).unwrap_or(Period::Daily),
                    actions: Actions::reward(&field, tokens),
                    offer: Offer::read(id, &field, lock, ItemKind::ChestMinecart),
                    streaks,
                    cycle,
                });
            }
            let levels = file.get("levels").isolated_definitions().into_iter();
            Self {
                calendar: Calendar::read(&file.get("settings")),
                levels: levels
                    .map(|(variable, field, _)| read_levels(variable, &field))
                    .collect(),
                all,
            }
        })
    }
}

fn read_levels(variable: String, field: &Field) -> LevelRewards {
    let declarations = field.world().config::<Declarations>();
    let with_levels = declarations
        .0
        .values()
        .filter(|it| it.curve.is_some() && !it.is_global);
    let names: Vec<_> = with_levels.map(|it| &it.name).collect();
    if !names.contains(&&variable) {
        field.warn(unknown("player variable with levels", &variable, names));
    }
    let mut rewards = vec![(1, Actions::reward(&field.get("each"), &["level"]))];
    rewards.extend(read_numbered(&field.get("every"), &["level"]));
    LevelRewards { variable, rewards }
}

/// Reads reward blocks whose keys are whole numbers.
fn read_numbered(section: &Field, tokens: &'static [&'static str]) -> Vec<(i64, Actions)> {
    let mut numbered = Vec::new();
    for (key, field) in section.entries() {
        let reward = Actions::reward(&field, tokens);
        match number::whole(key) {
            Ok(number @ 1..) => numbered.push((number, reward)),
            _ => field.error("write a whole number above 0"),
        }
    }
    numbered.sort_by_key(|&(number, _)| number);
    numbered
}
