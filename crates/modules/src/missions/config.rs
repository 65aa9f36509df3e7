//! `config.yml` and `missions.yml` in `modules/missions`.

use std::ops::RangeInclusive;

use rungstone_core::config::words;
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::runtime::calendar::{Calendar, Period};
use rungstone_core::stats::counters::Counter;
use rungstone_core::view::effect::SoundEffect;

pub(super) const POOLS: [(&str, Period); 2] =
    [("daily", Period::Daily), ("weekly", Period::Weekly)];

const CONFIG_FILE: &[Key] = &[
    Key::new(
        "settings",
        Kind::Section(SETTINGS),
        "How missions are handed out.",
    ),
    Key::new("sounds", Kind::Section(SOUNDS), "What a player hears."),
];

const SETTINGS: &[Key] = &[
    Key::new(
        "daily-count",
        Kind::Whole,
        "How many daily missions a player gets.",
    )
    .between(0.0, 100.0),
    Key::new(
        "weekly-count",
        Kind::Whole,
        "How many weekly missions a player gets.",
    )
    .between(0.0, 100.0),
    Calendar::RESET_HOUR_KEY,
    Calendar::WEEKDAY_KEY,
    Calendar::TIMEZONE_KEY,
    Key::new(
        "auto-claim",
        Kind::Switch,
        "Pays a mission as soon as it is finished.",
    ),
    Key::new(
        "broadcast-weekly",
        Kind::Switch,
        "Tells everyone when a player finishes a weekly mission.",
    ),
    Key::new(
        "check-interval-seconds",
        Kind::Whole,
        "How often the server looks for finished missions.",
    )
    .between(1.0, 3600.0),
];

const SOUNDS: &[Key] = &[
    Key::new(
        "mission-completed",
        SoundEffect::KIND,
        "A mission is finished.",
    ),
    Key::new("mission-claimed", SoundEffect::KIND, "A mission is paid."),
    Key::new(
        "missions-rotated",
        SoundEffect::KIND,
        "New missions take the place of the old.",
    ),
];

const MISSIONS_FILE: &[Key] = &[Key::new(
    "missions",
    Kind::Entries("id", &Kind::Section(MISSION)),
    "The missions, each under an id that you choose.",
)];

const MISSION: &[Key] = &[
    Card::NAME_KEY,
    Card::ICON_KEY.otherwise("`PAPER`"),
    Card::DESCRIPTION_KEY,
    Key::new(
        "stat",
        Kind::Text,
        "The counter or variable that must rise.",
    )
    .required(),
    Key::new(
        "amount",
        Kind::Text,
        "By how much it must rise: a number, or a range such as `250-600`.",
    )
    .required(),
    Key::new(
        "pool",
        Kind::Choice(|| words(&POOLS)),
        "Whether it lasts a day or a week.",
    )
    .default("daily"),
    Key::include(Actions::REWARD_KEYS, "What it pays."),
];

#[derive(Default)]
pub(super) struct Missions {
    pub(super) all: Vec<Mission>,
    pub(super) calendar: Calendar,
    daily_count: usize,
    weekly_count: usize,
    pub(super) is_auto_claim: bool,
    pub(super) broadcasts_weekly: bool,
    pub(super) check_seconds: u64,
    pub(super) on_finish: Actions,
    pub(super) on_claim: Actions,
    pub(super) on_rotation: Actions,
}

pub(super) struct Mission {
    pub(super) id: String,
    pub(super) card: Card,
    pub(super) stat: Counter,
    pub(super) amount: RangeInclusive<i64>,
    pub(super) pool: Period,
    pub(super) reward: Actions,
}

impl Missions {
    pub(super) fn get(&self, id: &str) -> Option<&Mission> {
        self.all.iter().find(|mission| mission.id == id)
    }

    pub(super) fn count(&self, pool: Period) -> usize {
        match pool {
            Period::Daily => self.daily_count,
            _ => self.weekly_count,
        }
    }
}

impl Config for Missions {
    fn load(loader: &Loader) -> Self {
        let all = loader.read("modules/missions/missions.yml", MISSIONS_FILE, |file| {
            let definitions = file.get("missions").isolated_definitions().into_iter();
            definitions
                .filter_map(|(id, field, _)| read_mission(id, &field))
                .collect()
        });
        loader.read("modules/missions/config.yml", CONFIG_FILE, |file| {
            let settings = file.get("settings");
            let whole = |key| settings.get(key).or_default::<u32>();
            let sound = |key| {
                let sound = Some(file.get("sounds").get(key)).filter(|it| !it.is_empty());
                sound
                    .and_then(|it| it.optional())
                    .map(Actions::playing)
                    .unwrap_or_default()
            };
            Self {
                all,
                calendar: Calendar::read(&settings),
                daily_count: whole("daily-count") as usize,
                weekly_count: whole("weekly-count") as usize,
                is_auto_claim: settings.get("auto-claim").or_default(),
                broadcasts_weekly: settings.get("broadcast-weekly").or_default(),
                check_seconds: whole("check-interval-seconds").into(),
                on_finish: sound("mission-completed"),
                on_claim: sound("mission-claimed"),
                on_rotation: sound("missions-rotated"),
            }
        })
    }
}

fn read_mission(id: String, field: &Field) -> Option<Mission> {
    let card = Card::read(&id, field, ItemKind::Paper);
    let reward = Actions::reward(field, &["mission", "target"]);
    let stat = field.get("stat").required();
    let amount = field.get("amount").needed().parse(parse_amount);
    let pool = field.get("pool").choice("pool", &POOLS);
    Some(Mission {
        id,
        card,
        reward,
        stat: stat?,
        amount: amount?,
        pool: pool?,
    })
}

fn parse_amount(text: &str) -> Result<RangeInclusive<i64>, String> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let whole = |part: &str| number::whole::<i64>(part.trim()).map_err(|error| error.about(text));
    let range = whole(least)?..=whole(most)?;
    if *range.start() < 1 || range.is_empty() {
        return Err(format!(
            "`{text}` must be above 0; write a range like 250-600"
        ));
    }
    Ok(range)
}
