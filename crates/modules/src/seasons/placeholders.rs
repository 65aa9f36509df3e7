//! `%survivalcore_seasons_…%`

use rungstone_core::prelude::*;
use rungstone_core::saving::RankedPlayer;
use rungstone_core::text::messages::dash;
use rungstone_core::text::placeholders::position_and_id;

use super::config::{Season, find, season_ids};

pub(super) fn all() -> [Placeholder; 5] {
    [
        Placeholder::of_server(
            "survivalcore_seasons_left_<season>",
            "Time until a season ends",
            |world, id| Some(find(world, id)?.time_left(world)),
        ),
        Placeholder::of_player(
            "survivalcore_seasons_value_<season>",
            "The player's score",
            |world, player, id| Some(find(world, id)?.score(world, player)),
        ),
        Placeholder::of_player(
            "survivalcore_seasons_position_<season>",
            "The player's place, or 0",
            |world, player, id| Some(find(world, id)?.position(world, player).unwrap_or(0)),
        ),
        Placeholder::of_server(
            "survivalcore_seasons_top_name_<position>_<season>",
            "Who is at a place",
            |world, text| show_leader(world, text, |_, leader| leader.name.clone()),
        ),
        Placeholder::of_server(
            "survivalcore_seasons_top_value_<position>_<season>",
            "Their score",
            |world, text| {
                show_leader(world, text, |season, leader| {
                    season.show(world, leader.value)
                })
            },
        ),
    ]
    .map(|placeholder| placeholder.with_ids(season_ids))
}

fn show_leader(
    world: &World,
    position_and_season: &str,
    show: impl Fn(&Season, &RankedPlayer) -> String,
) -> Option<Styled> {
    let (index, id) = position_and_id(position_and_season)?;
    let season = find(world, id)?;
    Some(
        season
            .leader(world, index)
            .map_or_else(|| dash(world), |leader| show(&season, leader).into()),
    )
}
