//! The table that prizes are drawn from. The odds screen shows this same table.

use crate::runtime::random::Random;

/// The groups of prizes that can be drawn.
pub(super) struct Odds<T>(Vec<Group<T>>);

/// Prizes of one tier that split one weight evenly.
pub(super) struct Group<T> {
    pub(super) weight: i64,
    pub(super) prizes: Vec<T>,
}

impl<T> Odds<T> {
    /// A group without a weight or without a prize takes no share.
    pub(super) fn new(groups: impl Iterator<Item = Group<T>>) -> Self {
        let drawable = groups.filter(|group| group.weight > 0 && !group.prizes.is_empty());
        Self(drawable.collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Picks a group by its weight, then one of its prizes evenly.
    pub(super) fn draw(&self, random: &mut Random) -> Option<&T> {
        let group = random.weighted(&self.0, |group| group.weight)?;
        let index = random.between(0, group.prizes.len() as i64 - 1);
        group.prizes.get(index as usize)
    }

    /// Each prize with its chance in percent.
    pub(super) fn chances(&self) -> impl Iterator<Item = (&T, f64)> {
        self.0.iter().flat_map(|group| {
            let chance = self.percent(group.weight) / group.prizes.len() as f64;
            group.prizes.iter().map(move |prize| (prize, chance))
        })
    }

    /// The chance in percent of drawing any prize of one tier.
    pub(super) fn tier_chance(&self, is_of_tier: impl Fn(&T) -> bool) -> f64 {
        let groups = self
            .0
            .iter()
            .filter(|group| group.prizes.first().is_some_and(&is_of_tier));
        self.percent(groups.map(|group| group.weight).sum())
    }

    fn percent(&self, weight: i64) -> f64 {
        let total: i64 = self.0.iter().map(|group| group.weight).sum();
        100.0 * weight as f64 / total as f64
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    const DRAWS: f64 = 1_000_000.0;

    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    struct TestPrize {
        tier_weight: i64,
        index: usize,
    }

    /// Each tier is given as its weight and its number of prizes.
    fn odds(tiers: &[(i64, usize)]) -> Odds<TestPrize> {
        Odds::new(tiers.iter().map(|&(tier_weight, size)| {
            Group {
                weight: tier_weight,
                prizes: (0..size)
                    .map(|index| TestPrize { tier_weight, index })
                    .collect(),
            }
        }))
    }

    /// Within four standard deviations, which a fair draw misses about once in 16,000 times.
    fn assert_near(count: f64, percent: f64) {
        let chance = percent / 100.0;
        let deviation = (DRAWS * chance * (1.0 - chance)).sqrt();
        assert!(
            (count - DRAWS * chance).abs() < 4.0 * deviation,
            "{count} for {percent}%"
        );
    }

    #[test]
    fn a_million_draws_match_the_weights_and_the_chances_shown() {
        let odds = odds(&[(60, 14), (25, 12), (12, 9), (3, 5)]);
        let mut random = Random::seeded(1);
        let mut counts = HashMap::<_, f64>::new();
        for _ in 0..DRAWS as u32 {
            let prize = odds.draw(&mut random).unwrap();
            *counts.entry(*prize).or_default() += 1.0;
        }

        for percent in [60, 25, 12, 3] {
            let of_tier = counts
                .iter()
                .filter(|(prize, _)| prize.tier_weight == percent);
            assert_near(of_tier.map(|(_, count)| count).sum(), percent as f64);
        }
        for (prize, chance) in odds.chances() {
            assert_near(counts[prize], chance);
        }
    }

    #[test]
    fn a_tier_without_a_prize_or_a_weight_takes_no_share() {
        let odds = odds(&[(60, 0), (0, 5), (30, 2), (10, 1)]);
        let chances: Vec<_> = odds.chances().map(|(_, chance)| chance).collect();
        assert_eq!(chances, [37.5, 37.5, 25.0]);

        let tier_chance = |weight| odds.tier_chance(|prize| prize.tier_weight == weight);
        assert_eq!([60, 0, 30, 10].map(tier_chance), [0.0, 0.0, 75.0, 25.0]);
    }
}
