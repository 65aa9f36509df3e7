//! Pays for each level that a player reaches, once in their life.

use rungstone_core::prelude::*;
use rungstone_core::state::events::VariableEvent;
use rungstone_core::stats::variables::Variable;
use rungstone_core::view::outbox;

use super::config::{LevelRewards, Rewards};

/// The rest of a huge gain is paid with the next one.
const MOST_LEVELS_AT_ONCE: i64 = 100;

pub(super) fn pay(world: &mut World, change: &VariableEvent) {
    let rewards = world.config::<Rewards>();
    let Some((levels, player)) = rewards
        .levels
        .iter()
        .find(|it| it.variable == change.name)
        .zip(change.player)
    else {
        return;
    };
    let variable = Variable::declared(world, &change.name);
    let Some((curve, xp)) = variable
        .as_ref()
        .and_then(Variable::curve)
        .zip(change.after)
    else {
        return;
    };
    // Levels that were reached before the owner wrote these rewards are not paid.
    let highest_paid = format!("rewards.level.{}.paid", levels.variable);
    player.start(
        world,
        &highest_paid,
        curve.level(change.before.unwrap_or(0)),
    );

    let paid = player.count(world, &highest_paid);
    for level in paid + 1..=curve.level(xp).min(paid + MOST_LEVELS_AT_ONCE) {
        if pay_level(world, player, levels, level).is_err() {
            return;
        }
        player.set(world, &highest_paid, level);
    }
}

fn pay_level(world: &mut World, player: Player, levels: &LevelRewards, level: i64) -> Outcome {
    let due = levels
        .rewards
        .iter()
        .filter(|(every, _)| level % every == 0);
    let due: Vec<_> = due.map(|(_, reward)| reward).collect();
    for reward in &due {
        reward.check(world)?;
    }
    outbox::confirm(world, player);
    let tokens = Tokens::new().with("level", level);
    for reward in due {
        reward.run(
            world,
            player,
            Cause::new(format!("level {level}"), tokens.clone()),
        );
    }
    Ok(())
}
