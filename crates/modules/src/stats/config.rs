//! Reads `modules/stats/stats.yml`, and gives each statistic's value and position.

use indexmap::IndexMap;
use rungstone_core::config::words;
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::saving::Board;
use rungstone_core::stats::counters::Counter;
use rungstone_core::stats::format::Format;
use rungstone_core::stats::rankings;
use rungstone_core::stats::variables::Variable;
use rungstone_core::text::messages::dash;
use uuid::Uuid;

const FILE: &[Key] = &[Key::new(
    "stats",
    Kind::Entries("id", &Kind::Section(STAT)),
    "The statistics, each under an id that you choose.",
)];

const STAT: &[Key] = &[
    Key::new("display-name", Kind::Text, "The name that players see.")
        .otherwise("made from the id"),
    Key::new(
        "icon",
        Kind::Text,
        "The item that stands for the statistic in the menu.",
    )
    .otherwise("`PAPER`"),
    Key::new(
        "description",
        Kind::LINES,
        "Lines of text about the statistic, for the menu.",
    ),
    Key::new(
        "type",
        Kind::Choice(|| words(&TYPES)),
        "The kind of statistic. There is only one kind.",
    )
    .default("counter"),
    Key::new(
        "counter",
        Kind::Text,
        "The name of the counter or variable to show.",
    )
    .required(),
    Format::KEY,
    Key::new(
        "leaderboard",
        Kind::Switch,
        "Ranks all players by this statistic.",
    )
    .default("false"),
];

const TYPES: [(&str, ()); 1] = [("counter", ())];
#[derive(Default)]
pub(super) struct Stats(pub(super) IndexMap<String, Stat>);

/// A counter, with a name and a format in which to show it.
#[derive(Clone)]
pub(super) struct Stat {
    pub(super) card: Card,
    counter: String,
    format: Format,
    is_ranked: bool,
}

impl Config for Stats {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/stats/stats.yml", FILE, |file| {
            let mut stats = IndexMap::new();
            for (id, field) in file.get("stats").definitions() {
                let stat = read_stat(&id, &field);
                stats.insert(id, stat);
            }
            Self(stats)
        })
    }
}

fn read_stat(id: &str, field: &Field) -> Stat {
    field.get("type").choice("type", &TYPES);
    Stat {
        card: Card::read(id, field, ItemKind::Paper),
        counter: field
            .get("counter")
            .required()
            .map(|Counter(name)| name)
            .unwrap_or_default(),
        format: Format::read(field),
        is_ranked: field.get("leaderboard").or_default(),
    }
}

pub(super) fn counter_value(world: &World, player: Player, counter: &str) -> i64 {
    Variable::find(world, counter)
        .and_then(|variable| variable.value(world, Some(player)))
        .unwrap_or(0)
}

impl Stat {
    pub(super) fn value(&self, world: &World, player: Player) -> i64 {
        counter_value(world, player, &self.counter)
    }

    /// Its ranking, if it has one.
    pub(super) fn board(&self, world: &World) -> Option<Board> {
        Variable::find(world, &self.counter)
            .filter(|_| self.is_ranked)?
            .ranked_as()
            .map(Board::highest)
    }

    /// The player's place in its ranking, or a dash.
    pub(super) fn position(&self, world: &World, player: Uuid) -> Styled {
        let position = self
            .board(world)
            .and_then(|board| rankings::position(world, board, player)?);
        position.map_or_else(|| dash(world), Styled::from)
    }

    pub(super) fn show(&self, world: &World, value: i64) -> String {
        self.format.show(world, &self.counter, value)
    }
}
