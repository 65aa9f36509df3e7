//! Reads `modules/boosters/config.yml`.

use rungstone_core::config::words;
use rungstone_core::prelude::*;
use rungstone_core::view::effect::Bar;
use rust_decimal::Decimal;

const FILE: &[Key] = &[
    Key::new(
        "settings",
        Kind::Section(SETTINGS),
        "What happens when several boosters run at once.",
    ),
    Key::new(
        "boss-bar",
        Bar::<Template>::KIND,
        "A bar that shows the booster that ends first. Its text can use `%type%`, `%source%`, \
         `%multiplier%`, `%time%`, and `%total%` for the combined multiplier. An empty text \
         hides the bar.",
    ),
];

const SETTINGS: &[Key] = &[
    Key::new(
        "stacking",
        Kind::Choice(|| words(&STACKINGS)),
        "How several boosters combine.",
    )
    .guarded(),
    Key::new(
        "max-multiplier",
        Kind::Number,
        "The highest total multiplier.",
    )
    .between(1.0, 1_000_000.0)
    .guarded(),
    Key::new(
        "one-per-type",
        Kind::Switch,
        "Lets a player run only one of their own boosters of each type at a time.",
    )
    .guarded(),
];

const STACKINGS: [(&str, Stacking); 3] = [
    ("add", Stacking::Add),
    ("multiply", Stacking::Multiply),
    ("highest", Stacking::Highest),
];

#[derive(Default)]
pub(super) struct Settings {
    stacking: Stacking,
    pub(super) max_multiplier: Decimal,
    pub(super) one_per_type: bool,
    pub(super) bar: Option<Bar<Template>>,
}

/// How several running boosters combine.
#[derive(Clone, Copy, Default)]
enum Stacking {
    #[default]
    Add,
    Multiply,
    Highest,
}

impl Config for Settings {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/boosters/config.yml", FILE, |file| {
            let settings = file.get("settings");
            let max_multiplier = settings.get("max-multiplier").or_default();
            Self {
                stacking: settings
                    .get("stacking")
                    .choice("stacking", &STACKINGS)
                    .unwrap_or_default(),
                max_multiplier,
                one_per_type: settings.get("one-per-type").or_default(),
                bar: file
                    .get("boss-bar")
                    .optional()
                    .filter(|bar: &Bar<Template>| !bar.text.is_empty()),
            }
        })
    }
}

impl Settings {
    /// Combines several multipliers into one, up to the limit.
    pub(super) fn stack(&self, multipliers: impl Iterator<Item = Decimal>) -> Decimal {
        multipliers.fold(Decimal::ONE, |total, next| {
            let total = match self.stacking {
                Stacking::Add => total + next - Decimal::ONE,
                Stacking::Multiply => total.saturating_mul(next),
                Stacking::Highest => total.max(next),
            };
            total.min(self.max_multiplier)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stack(stacking: Stacking, tenths: &[i64]) -> String {
        let settings = Settings {
            stacking,
            max_multiplier: 5.into(),
            ..Settings::default()
        };
        settings
            .stack(tenths.iter().map(|&tenths| Decimal::new(tenths, 1)))
            .normalize()
            .to_string()
    }

    #[test]
    fn two_and_one_and_a_half_stack_three_ways() {
        let ways = [Stacking::Add, Stacking::Multiply, Stacking::Highest];
        assert_eq!(ways.map(|way| stack(way, &[20, 15])), ["2.5", "3", "2"]);
    }

    #[test]
    fn the_total_is_capped_however_many_run() {
        assert_eq!(stack(Stacking::Multiply, &[1000; 50]), "5");
        assert_eq!(stack(Stacking::Add, &[]), "1");
    }
}
