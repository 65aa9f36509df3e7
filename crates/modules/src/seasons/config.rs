//! `config.yml` and `seasons.yml` in `modules/seasons`.

use std::sync::Arc;
use std::time::Duration;

use rungstone_core::config::words;
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::periods::{BoardNames, PeriodBoard, Prize, read_prizes};
use rungstone_core::prelude::*;
use rungstone_core::runtime::calendar::{Calendar, Period};
use rungstone_core::saving::Board;
use rungstone_core::stats::counters::Counter;
use rungstone_core::stats::format::Format;

pub(super) const NAMES: BoardNames = BoardNames {
    module: "seasons",
    reason: "season",
    pay_command: "rungstone:seasonsadmin reward",
};

/// How many winners are announced, and remembered.
pub(super) const PODIUM: u32 = 3;

const CONFIG_FILE: &[Key] = &[Key::new(
    "settings",
    Kind::Section(SETTINGS),
    "What applies to every season.",
)];

const SETTINGS: &[Key] = &[
    Calendar::RESET_HOUR_KEY,
    Calendar::TIMEZONE_KEY,
    Key::new(
        "close-delay-minutes",
        Kind::Whole,
        "How long after its end a season is paid.",
    )
    .between(0.0, 60.0),
    Key::new(
        "leaderboard-size",
        Kind::Whole,
        "How many places a season's menu shows.",
    )
    .between(1.0, 100.0),
];

const SEASONS_FILE: &[Key] = &[Key::new(
    "seasons",
    Kind::Entries("id", &Kind::Section(SEASON)),
    "The seasons, each under an id that you choose.",
)];

const SEASON: &[Key] = &[
    Card::NAME_KEY,
    Card::ICON_KEY.otherwise("`NETHER_STAR`"),
    Card::DESCRIPTION_KEY,
    Key::new(
        "counter",
        Kind::Text,
        "The counter or variable whose gains are ranked.",
    )
    .required(),
    Key::new(
        "period",
        Kind::Choice(|| words(&Period::ALL)),
        "How long a season lasts. A week begins on Monday.",
    )
    .default("weekly"),
    Format::KEY,
    Key::new(
        "prizes",
        Kind::Entries("place", &Kind::Either(&[Actions::REWARD, Actions::LIST])),
        "The prize for a place from 1 to 100, or for a range such as `4-10`. A place gets the first \
         that covers it.",
    ),
];

#[derive(Default)]
pub(super) struct Seasons {
    pub(super) all: Vec<Arc<Season>>,
    pub(super) shown_places: u32,
}

pub(super) struct Season {
    pub(super) card: Card,
    pub(super) counter: Counter,
    pub(super) format: Format,
    pub(super) board: Arc<PeriodBoard>,
}

impl Season {
    pub(super) fn prize(&self, position: u32) -> Option<&Prize> {
        self.board
            .prizes
            .iter()
            .find(|prize| prize.positions.contains(&position))
    }
}

pub(super) fn find(world: &World, id: &str) -> Option<Arc<Season>> {
    let seasons = world.config::<Seasons>();
    seasons
        .all
        .iter()
        .find(|season| season.board.id == id)
        .cloned()
}

pub(super) fn boards(world: &World) -> Vec<Arc<PeriodBoard>> {
    let seasons = world.config::<Seasons>();
    seasons
        .all
        .iter()
        .map(|season| season.board.clone())
        .collect()
}

pub(super) fn season_ids(world: &World) -> Vec<String> {
    boards(world).iter().map(|board| board.id.clone()).collect()
}

impl Config for Seasons {
    fn load(loader: &Loader) -> Self {
        let (calendar, close_delay, shown_places) =
            loader.read("modules/seasons/config.yml", CONFIG_FILE, |file| {
                let settings = file.get("settings");
                let minutes: u32 = settings.get("close-delay-minutes").or_default();
                let places = settings.get("leaderboard-size").or_default();
                (
                    Calendar::read_days(&settings),
                    Duration::from_secs(60) * minutes,
                    places,
                )
            });
        let all = loader.read("modules/seasons/seasons.yml", SEASONS_FILE, |file| {
            let definitions = file.get("seasons").isolated_definitions().into_iter();
            definitions
                .filter_map(|(id, field, _)| read_season(id, &field, &calendar, close_delay))
                .collect()
        });
        Self { all, shown_places }
    }
}

fn read_season(
    id: String,
    field: &Field,
    calendar: &Calendar,
    close_delay: Duration,
) -> Option<Arc<Season>> {
    let card = Card::read(&id, field, ItemKind::NetherStar);
    let format = Format::read(field);
    let prizes = read_prizes(&field.get("prizes"), |prize| {
        Actions::reward_or_list(prize, &["position", "season"])
    });
    let period = field.get("period").choice("period", &Period::ALL);
    let counter: Counter = field.get("counter").required()?;
    let board = PeriodBoard {
        names: NAMES,
        id,
        period: period?,
        calendar: calendar.clone(),
        counters: vec![counter.clone()],
        ranking: Box::new(|_, gains| {
            Some(Board {
                is_positive_only: true,
                ..Board::highest(gains)
            })
        }),
        prizes,
        least_winners: PODIUM,
        close_delay,
    };
    Some(Arc::new(Season {
        card,
        counter,
        format,
        board: Arc::new(board),
    }))
}
