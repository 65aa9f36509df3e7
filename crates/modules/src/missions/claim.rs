//! Paying a finished mission.

use rungstone_core::commands::args;
use rungstone_core::goods::money::{Currencies, Price};
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::ClaimEvent;
use rungstone_core::view::outbox;

use super::config::{Mission, Missions};
use super::held::{Held, Stage};

const COMPLETED: &str = "missions.completed";
/// What missions have paid in the default currency.
const EARNED: &str = "missions.earned";

pub(super) fn counters(_: &World) -> Vec<String> {
    args::words(&[
        COMPLETED,
        "missions.daily.completed",
        "missions.weekly.completed",
        EARNED,
    ])
}

pub(super) fn tokens(mission: &Mission, held: &Held) -> Tokens {
    Tokens::new()
        .with("mission", &mission.card.name)
        .with("target", held.target)
}

/// The caller has checked [`Held::is_claimable`].
pub(super) fn claim(world: &mut World, player: Player, held: &mut Held) -> Outcome {
    let missions = world.config::<Missions>();
    let mission = missions
        .get(&held.id)
        .ok_or_else(|| notice("missions.retired"))?;
    mission.reward.check(world)?;

    held.stage = Stage::Paid;
    held.save(world, player);
    player.add(world, COMPLETED, 1);
    player.add(
        world,
        &format!("missions.{}.completed", held.pool.name()),
        1,
    );
    if let Some(Price::Of(money)) = mission.reward.price()
        && world.config::<Currencies>().get("") == Some(&money.currency)
    {
        player.add(world, EARNED, money.minor);
    }
    outbox::confirm(world, player);

    let tokens = tokens(mission, held);
    let contents = mission.reward.summary(world, player);
    notice("missions.claimed")
        .with_all(&tokens)
        .with("rewards", contents)
        .send(world, player);
    let reason = format!("mission {}", mission.id);
    mission
        .reward
        .run(world, player, Cause::new(&reason, tokens));
    missions
        .on_claim
        .run(world, player, Cause::new(reason, Tokens::new()));
    emit(
        world,
        ClaimEvent {
            player,
            module: "missions",
            id: mission.id.clone(),
        },
    );
    Ok(())
}
