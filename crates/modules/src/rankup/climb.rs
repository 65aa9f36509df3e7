//! The one path up the ladder, for claims and automatic rank-ups alike.

use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, PriceMultiplier, Progress, Refusal, Terms};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::RankupEvent;
use rungstone_core::view::outbox;

use super::config::{Ladder, Rank};
use super::progress::{self, PRESTIGE, RANK, RANKS_CLIMBED};

/// How many ranks the player has climbed. A rank that the file no longer has gives no place to
/// go on from: guessing one could pay the ladder's rewards again.
pub(super) fn height(world: &World, player: Player, ladder: &Ladder) -> Result<usize, Notice> {
    let Some(id) = player.text(world, RANK) else {
        return Ok(0);
    };
    let index = ladder.ranks.iter().position(|rank| rank.id == id);
    index
        .map(|index| index + 1)
        .ok_or_else(|| notice("rankup.rank-gone").with("rank", id))
}

pub(super) fn current<'a>(world: &World, player: Player, ladder: &'a Ladder) -> Option<&'a Rank> {
    let height = height(world, player, ladder).ok()?;
    ladder.ranks.get(height.checked_sub(1)?)
}

pub(super) fn next<'a>(
    world: &World,
    player: Player,
    ladder: &'a Ladder,
) -> Result<&'a Rank, Notice> {
    ladder
        .ranks
        .get(height(world, player, ladder)?)
        .ok_or_else(|| notice("rankup.at-top"))
}

/// The name of the player's rank, whatever state it is in.
pub(super) fn rank_name(world: &World, player: Player, ladder: &Ladder) -> Styled {
    match (current(world, player, ladder), player.text(world, RANK)) {
        (Some(rank), _) => rank.card.name.clone(),
        (None, Some(gone)) => gone.into(),
        (None, None) => notice("rankup.no-rank").bare(world),
    }
}

/// How much dearer the player's prestige makes each rank.
fn multiplier(world: &World, player: Player, ladder: &Ladder) -> PriceMultiplier {
    PriceMultiplier {
        multiplier: ladder.cost_multiplier,
        level: player.count(world, PRESTIGE),
    }
}

/// How far the player is with each of a rank's requirements.
pub(super) fn measure<'a>(
    world: &World,
    player: Player,
    ladder: &Ladder,
    rank: &'a Rank,
) -> Vec<Progress<'a>> {
    rank.gate
        .measure(world, player, multiplier(world, player, ladder))
        .0
}

/// How near the requirements are to being met, from 0 to 1.
pub(super) fn mean_share(progress: &[Progress]) -> f64 {
    if progress.is_empty() {
        return 1.0;
    }
    let sum: f64 = progress.iter().map(|requirement| requirement.share).sum();
    sum / progress.len() as f64
}

/// The next rank and its bill, if the player may take it now.
pub(super) fn check<'a>(
    world: &World,
    player: Player,
    ladder: &'a Ladder,
) -> Result<(&'a Rank, Bill), Notice> {
    let rank = next(world, player, ladder)?;
    let terms = Terms {
        multiplier: multiplier(world, player, ladder),
        ..Terms::default()
    };
    let bill = rank
        .gate
        .check(world, player, terms)
        .map_err(|refusal| match refusal {
            Refusal::Unmet(lines) => notice("rankup.unmet")
                .with("rank", &rank.card.name)
                .with("requirements", lines),
            other => other.into(),
        })?;
    rank.reward.check(world)?;
    if !player.has(world, &progress::reached(&rank.id)) {
        rank.first_reward.check(world)?;
    }
    Ok((rank, bill))
}

/// Takes the player up one rank: checks, charges, then pays the rewards.
pub(super) fn climb(world: &mut World, player: Player, ladder: &Ladder) -> Outcome {
    let (rank, bill) = check(world, player, ladder)?;
    let reason = format!("rank {}", rank.id);
    bill.charge(world, player, &reason)?;
    player.set(world, RANK, rank.id.as_str());
    player.add(world, RANKS_CLIMBED, 1);
    let reached = progress::reached(&rank.id);
    let is_first_time = !player.has(world, &reached);
    if is_first_time {
        let playtime = player.count(world, "playtime.millis");
        player.set(world, &reached, playtime.max(1));
    }
    outbox::confirm(world, player);

    let tokens = Tokens::new()
        .with("rank", &rank.card.name)
        .with("rank_id", &rank.id);
    notice("rankup.promoted")
        .with_all(&tokens)
        .send(world, player);
    rank.reward
        .run(world, player, Cause::new(&reason, tokens.clone()));
    if is_first_time {
        rank.first_reward
            .run(world, player, Cause::new(reason, tokens));
    }
    let event = RankupEvent {
        player,
        rank: rank.id.clone(),
    };
    emit(world, event);
    Ok(())
}

/// Climbs for as long as the player can and the next rank `is_wanted`. It is refused only if the
/// first step is.
pub(super) fn climb_while(
    world: &mut World,
    player: Player,
    ladder: &Ladder,
    is_wanted: fn(&Rank) -> bool,
) -> Outcome {
    // One lap at most, even if a reward sends the player back down.
    for step in 0..ladder.ranks.len().max(1) {
        if next(world, player, ladder).is_ok_and(|rank| !is_wanted(rank)) {
            break;
        }
        if let Err(refusal) = climb(world, player, ladder) {
            return if step == 0 { Err(refusal) } else { Ok(()) };
        }
    }
    Ok(())
}
