//! Prices that rise with each level of prestige, or of an upgrade.

use rust_decimal::Decimal;

use crate::goods::money::Money;

/// Multiplies a price once for each level. The default changes nothing.
#[derive(Clone, Copy, Default)]
pub struct PriceMultiplier {
    pub multiplier: Decimal,
    pub level: i64,
}

impl PriceMultiplier {
    /// Rounded down. `None` is more than anyone can hold.
    pub fn raise(self, price: &Money) -> Option<Money> {
        Some(price.currency.of(self.apply(price.minor)?))
    }

    fn apply(self, minor: i64) -> Option<i64> {
        let mut price = Decimal::from(minor);
        let mut factor = self.multiplier;
        let mut level = self.level;
        while level > 0 {
            if level % 2 == 1 {
                price = price.checked_mul(factor)?;
            }
            level /= 2;
            if level > 0 {
                factor = factor.checked_mul(factor)?;
            }
        }
        price.floor().try_into().ok()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn cost(minor: i64, tenths: i64, level: i64) -> Option<i64> {
        PriceMultiplier {
            multiplier: Decimal::new(tenths, 1),
            level,
        }
        .apply(minor)
    }

    #[test]
    fn each_prestige_multiplies_the_price_once() {
        let costs = [0, 1, 2, 4].map(|level| cost(1000, 15, level).unwrap());
        assert_eq!(costs, [1000, 1500, 2250, 5062]);
    }

    #[test]
    fn past_64_bits_a_price_is_unaffordable() {
        assert_eq!(cost(1, 20, 62), Some(1 << 62));
        assert_eq!([cost(1, 20, 63), cost(1, 11, i64::MAX)], [None, None]);
        assert_eq!(cost(7, 10, i64::MAX), Some(7));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_price_is_the_exact_product_rounded_down(
            minor in 1..10_000_000i64,
            tenths in 10..40i64,
            level in 0..18u32,
        ) {
            let exact = i128::from(minor) * i128::from(tenths).pow(level) / 10_i128.pow(level);
            prop_assert_eq!(cost(minor, tenths, level.into()), i64::try_from(exact).ok());
        }
    }
}
