use indexmap::IndexMap;
use rungstone_core::goods::money::Currencies;
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::model::{duration, number};
use rungstone_core::prelude::*;
use rungstone_core::saving::Board;
use rungstone_core::stats::counters::Counter;
use rungstone_core::stats::variables::Variable;

#[derive(Default)]
pub(super) struct Stats(pub(super) IndexMap<String, Stat>);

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
        use Format::*;
        let formats = [
            ("number", Number),
            ("decimal", Decimal),
            ("money", Money),
            ("time", Time),
        ];
        let stat = |(id, field): (String, Field)| {
            field.get("type").choice("type", &[("counter", ())]);
            let stat = Stat {
                card: Card::read(&id, &field, ItemKind::Paper),
                counter: field
                    .get("counter")
                    .required()
                    .map(|Counter(name)| name)
                    .unwrap_or_default(),
                format: field
                    .get("format")
                    .choice("format", &formats)
                    .unwrap_or(Number),
                is_ranked: field.get("leaderboard").or_default(),
            };
            (id, stat)
        };
        loader.read(
            "modules/stats/stats.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                Self(
                    file.get("stats")
                        .definitions()
                        .into_iter()
                        .map(stat)
                        .collect(),
                )
            },
        )
    }
}

pub(super) fn count(world: &World, player: Player, counter: &str) -> i64 {
    Variable::find(world, counter)
        .and_then(|it| it.value(world, Some(player)))
        .unwrap_or(0)
}

impl Stat {
    pub(super) fn value(&self, world: &World, player: Player) -> i64 {
        count(world, player, &self.counter)
    }

    pub(super) fn board(&self, world: &World) -> Option<Board> {
        Variable::find(world, &self.counter)
            .filter(|_| self.is_ranked)?
            .ranked_as()
            .map(Board::highest)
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
                    .find(|it| it.variable == self.counter)
                    .or(currencies.get(""));
                currency.map_or_else(|| number::grouped(value), |it| it.of(value).show())
            }
        }
    }
}
