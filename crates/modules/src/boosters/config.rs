//! Reads `modules/boosters/config.yml`.

use rungstone_core::prelude::*;
use rungstone_core::view::effect::Bar;
use rust_decimal::Decimal;

#[derive(Default)]
pub(super) struct Settings {
    stacking: Stacking,
    max_multiplier: Decimal,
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
        loader.read(
            "modules/boosters/config.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let settings = file.get("settings");
                let ways = [
                    ("add", Stacking::Add),
                    ("multiply", Stacking::Multiply),
                    ("highest", Stacking::Highest),
                ];
                let max_multiplier = settings
                    .guarded("max-multiplier")
                    .within(Decimal::ONE..=1_000_000.into());
                Self {
                    stacking: settings
                        .guarded("stacking")
                        .choice("stacking", &ways)
                        .unwrap_or_default(),
                    max_multiplier: max_multiplier.unwrap_or(Decimal::ONE),
                    one_per_type: settings.guarded("one-per-type").or_default(),
                    bar: file
                        .get("boss-bar")
                        .optional()
                        .filter(|bar: &Bar<Template>| !bar.text.is_empty()),
                }
            },
        )
    }
}

impl Settings {
    /// Combines several multipliers into one, up to the limit.
    pub(super) fn stack(&self, multipliers: impl Iterator<Item = Decimal>) -> Decimal {
        multipliers.fold(Decimal::ONE, |total, next| {
            let total = match self.stacking {
                Stacking::Add => total + next - Decimal::ONE,
                Stacking::Multiply => total * next,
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
