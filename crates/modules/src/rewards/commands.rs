//! `/rewards`

use rungstone_core::commands::{Form, args};
use rungstone_core::menus;
use rungstone_core::prelude::*;

use super::config::{Rewards, reward_ids};
use super::menu::MENU;

const REWARD: Arg<String> = Arg::new("reward", |world, text| {
    args::id_among(text, reward_ids(world))
})
.one_of(reward_ids);

pub(super) fn all() -> [Form; 2] {
    [
        command("rewards", open),
        command("rewards claim [reward]", claim)
            .arg(REWARD)
            .changes(),
    ]
}

fn open(world: &mut World, call: &Call) -> Outcome {
    if world.config::<Rewards>().all.is_empty() {
        return Err(notice("rewards.none"));
    }
    menus::open(world, call.sender()?, MENU);
    Ok(())
}

/// Without an id, it claims all that are ready. It then gives the first refusal if none was.
fn claim(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let rewards = world.config::<Rewards>();
    let id = call.optional(&REWARD);
    let chosen = rewards
        .all
        .iter()
        .filter(|it| id.as_ref().is_none_or(|id| it.offer.id == *id));
    let outcomes = chosen.map(|reward| reward.claim(world, player));
    outcomes
        .reduce(|earlier, later| later.or(earlier))
        .unwrap_or_else(|| Err(notice("rewards.none")))
}
