//! Adding to the counts, and paying for what they pass.

use rungstone_core::goods::money::Source;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::{ActivityEvent, HarvestEvent, KillEvent};
use rungstone_core::view::outbox;

use super::config::{Categories, Category, Milestone, Series};

/// All that the player has ever broken or killed that counted in any category.
const TOTAL_HARVESTED: &str = "farming.harvested";

/// What a milestone's variable holds.
const PAID: i64 = 1;
const SKIPPED: i64 = 0;

impl Series {
    /// The first point of the series above `count`.
    pub(super) fn next(&self, count: i64) -> Option<i64> {
        let passed = (count - self.start).max(0) / self.every;
        self.start
            .checked_add(passed.checked_add(1)?.checked_mul(self.every)?)
    }

    /// The points of the series above `before`, up to and including `after`.
    fn crossed(&self, before: i64, after: i64) -> impl Iterator<Item = i64> {
        std::iter::successors(self.next(before), |&at| self.next(at))
            .take_while(move |&at| at <= after)
    }
}

/// A category's `count` can be set and reset by staff, while its `harvested` only rises.
pub(super) fn counters(world: &World) -> Vec<String> {
    let mut names = Vec::new();
    for category in world.config::<Categories>().0.values() {
        names.push(category.variable("harvested"));
        names.push(category.variable("count"));
    }
    names.push(TOTAL_HARVESTED.to_owned());
    names
}

pub(super) fn count_harvest(world: &mut World, harvest: &HarvestEvent) {
    count(world, harvest.player, |category| {
        category.blocks_in(harvest)
    });
}

pub(super) fn count_kill(world: &mut World, kill: &KillEvent) {
    count(world, kill.player, |category| category.mobs_in(kill));
}

fn count(world: &mut World, player: Player, amount_in: impl Fn(&Category) -> i64) {
    let categories = world.config::<Categories>();
    let amounts = categories
        .0
        .values()
        .map(|category| (category, amount_in(category)));
    let amounts: Vec<_> = amounts.filter(|(_, amount)| *amount > 0).collect();
    // Two categories may track one block, and it is still one block.
    if let Some(most) = amounts.iter().map(|(_, amount)| *amount).max() {
        player.add(world, TOTAL_HARVESTED, most);
        emit(world, ActivityEvent(player));
    }
    for (category, amount) in amounts {
        add(world, player, category, amount);
    }
}

fn add(world: &mut World, player: Player, category: &Category, amount: i64) {
    player.add(world, &category.variable("harvested"), amount);
    let before = category.count(world, player);
    let after = player.add(world, &category.variable("count"), amount);

    for series in category.regular.iter().chain(&category.infinite) {
        for point in series.crossed(before, after) {
            if series.reward.check(world).is_ok() {
                let tokens = reward_tokens(category, point);
                pay(world, player, category, &series.reward, tokens);
            }
        }
    }
    // Not only those just crossed: one that was added or fixed since the player passed it is due.
    for milestone in &category.milestones {
        if milestone.count <= after {
            pay_milestone_once(world, player, category, milestone);
        }
    }
}

fn pay_milestone_once(
    world: &mut World,
    player: Player,
    category: &Category,
    milestone: &Milestone,
) {
    let variable = milestone_variable(category, milestone);
    if player.has(world, &variable) || milestone.reward.check(world).is_err() {
        return;
    }
    player.set(world, &variable, PAID);
    let tokens = reward_tokens(category, milestone.count).with("milestone", &milestone.name);
    notice("farming.milestone")
        .with_all(&tokens)
        .send(world, player);
    pay(world, player, category, &milestone.reward, tokens);
}

fn pay(world: &mut World, player: Player, category: &Category, reward: &Actions, tokens: Tokens) {
    outbox::confirm(world, player);
    let cause = Cause::new(format!("farming {}", category.id), tokens);
    reward.run(world, player, cause.boosted_as(Source::Farming));
}

fn reward_tokens(category: &Category, count: i64) -> Tokens {
    Tokens::new()
        .with("category", &category.card.name)
        .with("count", count)
}

fn milestone_variable(category: &Category, milestone: &Milestone) -> String {
    category.variable(&format!("milestone.{}", milestone.id))
}

/// Sets a count, and pays nothing for what that skips. Going back down reopens only the milestones
/// that were skipped.
pub(super) fn set(world: &mut World, player: Player, category: &Category, count: i64) {
    player.set(world, &category.variable("count"), count);
    for milestone in &category.milestones {
        let variable = milestone_variable(category, milestone);
        let is_reached = milestone.count <= count;
        match player.number(world, &variable) {
            None if is_reached => player.set(world, &variable, SKIPPED),
            Some(SKIPPED) if !is_reached => {
                player.remove(world, &variable);
            }
            _ => {}
        }
    }
}

/// Forgets the count and the milestones of one category, or of all. `harvested` stays.
pub(super) fn reset(world: &mut World, player: Player, category: Option<&str>) {
    let prefix = category.map_or("farming.".to_owned(), |id| format!("farming.{id}."));
    let names = player
        .under(world, &prefix)
        .into_iter()
        .map(|rest| format!("{prefix}{rest}"));
    let is_progress = |name: &String| matches!(name.split('.').nth(2), Some("count" | "milestone"));
    for name in names.filter(is_progress).collect::<Vec<_>>() {
        player.remove(world, &name);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn crossed(start: i64, every: i64, before: i64, after: i64) -> Vec<i64> {
        Series {
            start,
            every,
            reward: Actions::default(),
        }
        .crossed(before, after)
        .collect()
    }

    #[test]
    fn one_break_pays_each_multiple_that_it_crosses() {
        assert_eq!(crossed(0, 2, 1, 6), [2, 4, 6]);
        assert!(crossed(0, 50, 50, 99).is_empty());
    }

    #[test]
    fn the_infinite_milestone_starts_after_the_highest_named_one() {
        assert_eq!(crossed(100, 1000, 0, 2100), [1100, 2100]);
    }

    #[test]
    fn counts_go_past_32_bits_and_stop_at_64() {
        assert_eq!(crossed(0, 1 << 32, (1 << 32) - 1, 1 << 32), [1 << 32]);
        assert!(crossed(0, 1, i64::MAX, i64::MAX).is_empty());
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn how_a_count_is_split_does_not_change_what_it_pays(
            start in 0..50i64, every in 1..20i64, a in 0..100i64, b in 0..100i64,
        ) {
            let in_two = [crossed(start, every, 0, a), crossed(start, every, a, a + b)].concat();
            prop_assert_eq!(in_two, crossed(start, every, 0, a + b));
        }
    }
}
