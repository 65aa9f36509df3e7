//! `/seasons` and `/seasonsadmin`.

use std::sync::Arc;

use rungstone_core::commands::{Form, args};
use rungstone_core::menus;
use rungstone_core::periods::{self, POSITION};
use rungstone_core::prelude::*;
use rungstone_core::stats::rankings;

use super::config::{self, Season, Seasons, season_ids};
use super::menus::{BOARD, LIST, tokens};

const SEASON: Arg<Arc<Season>> = Arg::new("season", |world, text| {
    config::find(world, &text.to_lowercase()).ok_or_else(|| args::unknown(text, season_ids(world)))
})
.one_of(season_ids);

pub(super) fn all() -> [Form; 3] {
    [
        command("seasons [season]", open),
        command("seasonsadmin close <season>", close).changes(),
        command("seasonsadmin reward <player> <season> <position>", pay).changes(),
    ]
    .map(|form| form.arg(SEASON).arg(POSITION))
}

fn open(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let seasons = world.config::<Seasons>();
    if seasons.all.is_empty() {
        return Err(notice("seasons.none"));
    }
    let chosen = call.optional(&SEASON);
    let load = |world: &World| {
        for season in &seasons.all {
            tokens(world, player, season);
        }
    };
    rankings::refresh_then(world, load, move |world| match chosen {
        Some(season) => menus::open_about(world, player, BOARD, season),
        None => menus::open(world, player, LIST),
    });
    Ok(())
}

fn close(world: &mut World, call: &Call) -> Outcome {
    let season = call.get(&SEASON)?;
    periods::close_early(world, &season.board)?;
    call.reply(
        world,
        notice("seasons.admin.closed").with("season", &season.card.name),
    );
    Ok(())
}

fn pay(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let season = call.get(&SEASON)?;
    let position = call.get(&POSITION)? as u32;
    let tokens = Tokens::new()
        .with("position", position)
        .with("season", &season.card.name);
    let prize = season
        .prize(position)
        .ok_or_else(|| notice("seasons.admin.no-prize").with_all(&tokens))?;

    periods::pay(world, player, &season.board, &[prize], &tokens)?;
    let won = notice("seasons.won").with("rewards", prize.actions.summary(world, player));
    won.with_all(&tokens).send(world, player);
    call.reply(world, notice("seasons.admin.rewarded").with_all(&tokens));
    Ok(())
}
