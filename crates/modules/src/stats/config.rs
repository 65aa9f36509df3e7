//! Reads `modules/stats/stats.yml`, and gives each statistic's value and position.

use indexmap::IndexMap;
use rungstone_core::goods::money::Currencies;
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::model::{duration, number};
use rungstone_core::prelude::*;
use rungstone_core::saving::Board;
use rungstone_core::stats::counters::Counter;
use rungstone_core::stats::rankings;
use rungstone_core::stats::variables::Variable;
use rungstone_core::text::messages::dash;
use uuid::Uuid;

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

#[derive(Clone, Copy)]
enum Format {
    Number,
    Decimal,
    /// The counter holds minor units.
    Money,
    /// The counter holds milliseconds.
    Time,
}

impl Config for Stats {
    fn load(loader: &Loader) -> Self {
        loader.read(
            "modules/stats/stats.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let mut stats = IndexMap::new();
                for (id, field) in file.get("stats").definitions() {
                    let stat = read_stat(&id, &field);
                    stats.insert(id, stat);
                }
                Self(stats)
            },
        )
    }
}

fn read_stat(id: &str, field: &Field) -> Stat {
    let formats = [
        ("number", Format::Number),
        ("decimal", Format::Decimal),
        ("money", Format::Money),
        ("time", Format::Time),
    ];
    field.get("type").choice("type", &[("counter", ())]);
    Stat {
        card: Card::read(id, field, ItemKind::Paper),
        counter: field
            .get("counter")
            .required()
            .map(|Counter(name)| name)
            .unwrap_or_default(),
        format: field
            .get("format")
            .choice("format", &formats)
            .unwrap_or(Format::Number),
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
        match self.format {
            Format::Number => number::grouped(value),
            Format::Decimal => format!("{}.00", number::grouped(value)),
            Format::Time => duration::show(duration::from_millis(value)),
            Format::Money => {
                let currencies = world.config::<Currencies>();
                let currency = currencies
                    .all()
                    .find(|currency| currency.variable == self.counter)
                    .or(currencies.get(""));
                match currency {
                    Some(currency) => currency.of(value).show(),
                    None => number::grouped(value),
                }
            }
        }
    }
}
