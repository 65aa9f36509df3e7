//! `%survivalcore_stats_…%`

use rungstone_core::prelude::*;
use rungstone_core::saving::RankedPlayer;
use rungstone_core::stats::{counters, rankings};
use rungstone_core::text::messages::dash;
use rungstone_core::text::placeholders::position_and_id;

use super::config::{Stat, Stats, counter_value};

pub(super) fn all() -> [Placeholder; 5] {
    [
        Placeholder::of_player(
            "survivalcore_stats_counter_<key>",
            "A counter's bare number",
            |world, player, key| Some(counter_value(world, player, key)),
        )
        .with_ids(counters::names),
        of_stat(
            "value",
            "A statistic, in its format",
            |world, player, stat| stat.show(world, stat.value(world, player)).into(),
        ),
        of_stat(
            "rank",
            "The player's position in a statistic",
            |world, player, stat| stat.position(world, player.uuid(world)),
        ),
        of_top(
            "name",
            "Who is at a position in a statistic",
            |_, _, row| row.name.clone(),
        ),
        of_top("value", "The value at a position", |world, stat, row| {
            stat.show(world, row.value)
        }),
    ]
}

fn of_stat(
    name: &str,
    description: &'static str,
    answer: fn(&World, Player, &Stat) -> Styled,
) -> Placeholder {
    Placeholder::of_player(
        format!("survivalcore_stats_{name}_<stat>"),
        description,
        move |world, player, id| Some(answer(world, player, world.config::<Stats>().0.get(id)?)),
    )
    .with_ids(stat_ids)
}

fn of_top(
    name: &str,
    description: &'static str,
    show: fn(&World, &Stat, &RankedPlayer) -> String,
) -> Placeholder {
    let pattern = format!("survivalcore_stats_top_{name}_<position>_<stat>");
    Placeholder::of_server(pattern, description, move |world, rest| {
        let (index, id) = position_and_id(rest)?;
        let stats = world.config::<Stats>();
        let stat = stats.0.get(id)?;
        let row = stat
            .board(world)
            .and_then(|board| rankings::top(world, board, index));
        Some(row.map_or_else(|| dash(world), |row| show(world, stat, row).into()))
    })
    .with_ids(stat_ids)
}

fn stat_ids(world: &World) -> Vec<String> {
    world.config::<Stats>().0.keys().cloned().collect()
}
