use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Progress;
use rungstone_core::saving;
use rungstone_core::text::messages::progress_bar;

use super::config::Ladder;
use super::{PRESTIGE, RANK, climb, prestige};

pub(super) fn all() -> [Placeholder; 12] {
    [
        of("rank", "The rank's display name", climb::rank_name),
        of("rank_id", "The rank's id, or none", |world, player, _| {
            player.text(world, RANK).unwrap_or("none").into()
        }),
        of(
            "rank_order",
            "The rank's order, or 0",
            |world, player, ladder| {
                climb::current(world, player, ladder)
                    .map_or(0, |rank| rank.order)
                    .into()
            },
        ),
        of(
            "next_rank",
            "The next rank's display name",
            |world, player, ladder| {
                let next = climb::next(world, player, ladder).map(|rank| rank.card.name.clone());
                next.unwrap_or_else(|_| notice("rankup.no-next-rank").bare(world))
            },
        ),
        of(
            "next_rank_id",
            "The next rank's id, or none",
            |world, player, ladder| {
                climb::next(world, player, ladder)
                    .map_or("none", |rank| &rank.id)
                    .into()
            },
        ),
        of("prestige", "The prestige level", |world, player, _| {
            player.count(world, PRESTIGE).into()
        }),
        of(
            "can_rankup",
            "Whether /rankup claim would succeed: yes or no",
            |world, player, ladder| {
                would_succeed(world, climb::plan(world, player, ladder).is_ok())
            },
        ),
        of(
            "can_prestige",
            "Whether /rankup prestige would succeed: yes or no",
            |world, player, ladder| {
                would_succeed(world, prestige::check(world, player, ladder).is_ok())
            },
        ),
        Placeholder::of_server(
            "survivalcore_rankup_ranks_total",
            "How many ranks there are",
            |world, _| Some(world.config::<Ladder>().ranks.len()),
        ),
        of(
            "requirements_total",
            "How many requirements the next rank has",
            |world, player, ladder| towards_next(world, player, ladder).len().into(),
        ),
        of(
            "requirements_met",
            "How many of those are met",
            |world, player, ladder| {
                towards_next(world, player, ladder)
                    .iter()
                    .filter(|it| it.is_met())
                    .count()
                    .into()
            },
        ),
        of(
            "progress_bar",
            "Progress towards the next rank",
            |world, player, ladder| {
                progress_bar(
                    world,
                    climb::mean_share(&towards_next(world, player, ladder)),
                )
            },
        ),
    ]
}

fn of(
    name: &str,
    description: &'static str,
    answer: fn(&World, Player, &Ladder) -> Styled,
) -> Placeholder {
    Placeholder::of_player(
        format!("survivalcore_rankup_{name}"),
        description,
        move |world, player, _| Some(answer(world, player, &world.config())),
    )
}

fn towards_next<'a>(world: &World, player: Player, ladder: &'a Ladder) -> Vec<Progress<'a>> {
    let next = climb::next(world, player, ladder);
    next.map(|rank| climb::measure(world, player, ladder, rank))
        .unwrap_or_default()
}

fn would_succeed(world: &World, is_allowed: bool) -> Styled {
    if is_allowed && !saving::is_stalled(world) {
        "yes"
    } else {
        "no"
    }
    .into()
}
