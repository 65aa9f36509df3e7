//! What other modules can ask about the ladder: who has a rank, and what it multiplies.

use rungstone_core::access::multipliers::Multiplier;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Need, RankLookup, RankRef, Requirement};

use super::climb;
use super::config::Ladder;
use super::progress::PRESTIGE;

pub(super) fn ranks() -> RankLookup {
    RankLookup {
        ids: |world| world.config::<Ladder>().ids(),
        find,
        height: |world, player| climb::height(world, player, &world.config()).unwrap_or(0),
        needs,
        lacks,
    }
}

fn find(world: &World, rank: &RankRef) -> Option<(usize, Styled)> {
    let ranks = &world.config::<Ladder>().ranks;
    let index = match rank {
        RankRef::Id(id) => ranks.iter().position(|rank| rank.id == *id)?,
        RankRef::Position(position) => ranks.len().min(*position).checked_sub(1)?,
    };
    Some((index + 1, ranks[index].card.name.clone()))
}

fn needs(world: &World, player: Player) -> Vec<Need> {
    let ladder = world.config::<Ladder>();
    let next = climb::next(world, player, &ladder).into_iter();
    next.flat_map(|rank| &rank.gate.requirements)
        .filter_map(Requirement::need)
        .collect()
}

fn lacks(world: &World, player: Player) -> Vec<Styled> {
    let ladder = world.config::<Ladder>();
    let next = climb::next(world, player, &ladder).into_iter();
    let progress = next.flat_map(|rank| climb::measure(world, player, &ladder, rank));
    progress
        .filter(|it| !it.is_met())
        .map(|it| it.line(world, player))
        .collect()
}

pub(super) fn rank_multiplier(world: &World, player: Player) -> Option<Multiplier> {
    let ladder = world.config::<Ladder>();
    let rank = climb::current(world, player, &ladder)?;
    Some(Multiplier {
        factor: rank.multiplier?,
        icon: rank.card.icon,
        origin: |world, player| {
            let rank = climb::rank_name(world, player, &world.config());
            notice("rankup.origin.rank").with("rank", rank).bare(world)
        },
    })
}

pub(super) fn prestige_multiplier(world: &World, player: Player) -> Option<Multiplier> {
    let level = player.number(world, PRESTIGE)?;
    Some(Multiplier {
        factor: world.config::<Ladder>().prestige.multiplier(level),
        icon: ItemKind::NetherStar,
        origin: |world, player| {
            let level = player.count(world, PRESTIGE);
            notice("rankup.origin.prestige")
                .with("level", level)
                .bare(world)
        },
    })
}
