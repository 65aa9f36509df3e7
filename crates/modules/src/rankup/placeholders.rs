//! `%survivalcore_rankup_…%`

use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Progress;
use rungstone_core::saving;
use rungstone_core::text::messages::progress_bar;

use super::config::Ladder;
use super::progress::{PRESTIGE, RANK};
use super::{climb, prestige};

pub(super) fn all() -> [Placeholder; 13] {
    [
        of("rank", "The rank's display name", climb::rank_name),
        of("rank_id", "The rank's id, or none", rank_id),
        of("rank_order", "The rank's order, or 0", rank_order),
        of("next_rank", "The next rank's display name", next_rank),
        of("next_rank_id", "The next rank's id, or none", next_rank_id),
        of("prestige", "The prestige level", prestige_level),
        of(
            "prestige_mark",
            "A mark of the level; empty before the first",
            prestige_mark,
        ),
        of(
            "can_rankup",
            "Whether /rankup claim would succeed: yes or no",
            can_rankup,
        ),
        of(
            "can_prestige",
            "Whether /rankup prestige would succeed: yes or no",
            can_prestige,
        ),
        Placeholder::of_server(
            "survivalcore_rankup_ranks_total",
            "How many ranks there are",
            |world, _| Some(world.config::<Ladder>().ranks.len()),
        ),
        of(
            "requirements_total",
            "How many requirements the next rank has",
            requirements_total,
        ),
        of(
            "requirements_met",
            "How many of those are met",
            requirements_met,
        ),
        of("progress_bar", "Progress towards the next rank", bar),
    ]
}

fn of(
    name: &str,
    description: &'static str,
    answer: fn(&World, Player, &Ladder) -> Styled,
) -> Placeholder {
    let pattern = format!("survivalcore_rankup_{name}");
    Placeholder::of_player(pattern, description, move |world, player, _| {
        Some(answer(world, player, &world.config()))
    })
}

fn rank_id(world: &World, player: Player, _: &Ladder) -> Styled {
    player.text(world, RANK).unwrap_or("none").into()
}

fn rank_order(world: &World, player: Player, ladder: &Ladder) -> Styled {
    let rank = climb::current(world, player, ladder);
    rank.map_or(0, |rank| rank.order).into()
}

fn next_rank(world: &World, player: Player, ladder: &Ladder) -> Styled {
    match climb::next(world, player, ladder) {
        Ok(rank) => rank.card.name.clone(),
        Err(_) => notice("rankup.no-next-rank").bare(world),
    }
}

fn next_rank_id(world: &World, player: Player, ladder: &Ladder) -> Styled {
    let next = climb::next(world, player, ladder);
    next.map_or("none", |rank| &rank.id).into()
}

fn prestige_level(world: &World, player: Player, _: &Ladder) -> Styled {
    player.count(world, PRESTIGE).into()
}

fn prestige_mark(world: &World, player: Player, _: &Ladder) -> Styled {
    match player.count(world, PRESTIGE) {
        0 => Styled::default(),
        level => notice("rankup.prestige.mark")
            .with("level", level)
            .bare(world),
    }
}

fn can_rankup(world: &World, player: Player, ladder: &Ladder) -> Styled {
    would_succeed(world, climb::check(world, player, ladder).is_ok())
}

fn can_prestige(world: &World, player: Player, ladder: &Ladder) -> Styled {
    would_succeed(world, prestige::check(world, player, ladder).is_ok())
}

fn requirements_total(world: &World, player: Player, ladder: &Ladder) -> Styled {
    towards_next(world, player, ladder).len().into()
}

fn requirements_met(world: &World, player: Player, ladder: &Ladder) -> Styled {
    let progress = towards_next(world, player, ladder);
    let met = progress.iter().filter(|requirement| requirement.is_met());
    met.count().into()
}

fn bar(world: &World, player: Player, ladder: &Ladder) -> Styled {
    let progress = towards_next(world, player, ladder);
    progress_bar(world, climb::mean_share(&progress))
}

fn towards_next<'a>(world: &World, player: Player, ladder: &'a Ladder) -> Vec<Progress<'a>> {
    let next = climb::next(world, player, ladder);
    next.map(|rank| climb::measure(world, player, ladder, rank))
        .unwrap_or_default()
}

fn would_succeed(world: &World, is_allowed: bool) -> Styled {
    if is_allowed && !saving::is_stalled(world) {
        "yes".into()
    } else {
        "no".into()
    }
}
