//! The table that prizes are drawn from. The odds screen shows this same table.

use std::sync::Arc;

use rungstone_core::prelude::*;
use rungstone_core::runtime::random::Random;

use super::PITY;
use crate::armorskin::settings::Settings;
use crate::armorskin::skins::{Catalogue, Skin};

/// Each tier that can be drawn: its weight and its skins.
pub(super) struct Odds<T>(Vec<(i64, Vec<T>)>);

impl Odds<Arc<Skin>> {
    /// Of the tiers of at least this priority.
    pub(super) fn from_priority(world: &World, least: i64) -> Self {
        let (settings, catalogue) = (world.config::<Settings>(), world.config::<Catalogue>());
        let tiers = settings
            .crates
            .tiers
            .iter()
            .filter(|tier| tier.priority >= least);
        Self::new(tiers.map(|tier| {
            (
                tier.weight,
                catalogue
                    .0
                    .values()
                    .filter(|it| it.tier.id == tier.id)
                    .cloned()
                    .collect(),
            )
        }))
    }

    pub(super) fn usual(world: &World) -> Self {
        Self::from_priority(world, i64::MIN)
    }

    /// For the player's next opening, which pity may raise.
    pub(super) fn next_for(world: &World, player: Player) -> Self {
        let pity = world
            .config::<Settings>()
            .crates
            .pity
            .filter(|it| player.count(world, PITY) + 1 >= it.after);
        let raised = pity.map(|pity| Self::from_priority(world, pity.priority));
        raised
            .filter(|odds| !odds.is_empty())
            .unwrap_or_else(|| Self::usual(world))
    }
}

impl<T> Odds<T> {
    fn new(tiers: impl Iterator<Item = (i64, Vec<T>)>) -> Self {
        Self(
            tiers
                .filter(|(weight, prizes)| *weight > 0 && !prizes.is_empty())
                .collect(),
        )
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn total(&self) -> i64 {
        self.0.iter().map(|(weight, _)| weight).sum()
    }

    /// A tier by its weight, then one of its prizes evenly.
    pub(super) fn draw(&self, random: &mut Random) -> Option<&T> {
        let (_, prizes) = random.weighted(&self.0, |(weight, _)| *weight)?;
        prizes.get(random.between(0, prizes.len() as i64 - 1) as usize)
    }

    /// Each prize with its tier's chance and its own, in percent.
    pub(super) fn chances(&self) -> impl Iterator<Item = (&T, f64, f64)> {
        self.0.iter().flat_map(|(weight, prizes)| {
            let tier = 100.0 * *weight as f64 / self.total() as f64;
            prizes
                .iter()
                .map(move |prize| (prize, tier, tier / prizes.len() as f64))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    const DRAWS: f64 = 1_000_000.0;

    fn odds(tiers: &[(i64, usize)]) -> Odds<(i64, usize)> {
        Odds::new(
            tiers
                .iter()
                .map(|&(weight, size)| (weight, (0..size).map(|it| (weight, it)).collect())),
        )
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
        let (odds, mut random) = (
            odds(&[(60, 14), (25, 12), (12, 9), (3, 5)]),
            Random::seeded(1),
        );
        let mut counts = HashMap::<_, f64>::new();
        (0..DRAWS as u32)
            .for_each(|_| *counts.entry(*odds.draw(&mut random).unwrap()).or_default() += 1.0);
        for percent in [60, 25, 12, 3] {
            assert_near(
                counts
                    .iter()
                    .filter(|((tier, _), _)| *tier == percent)
                    .map(|it| it.1)
                    .sum(),
                percent as f64,
            );
        }
        odds.chances()
            .for_each(|(prize, _, own)| assert_near(counts[prize], own));
    }

    #[test]
    fn a_tier_without_a_skin_or_a_weight_takes_no_share() {
        let odds = odds(&[(60, 0), (0, 5), (30, 2), (10, 1)]);
        assert_eq!(
            odds.chances()
                .map(|(_, tier, own)| (tier, own))
                .collect::<Vec<_>>(),
            [(75.0, 37.5), (75.0, 37.5), (25.0, 25.0)]
        );
    }
}
