//! A ladder of ranks, each with requirements and a reward, and prestige for starting it again.

mod climb;
mod commands;
mod config;
mod menu;
mod placeholders;
mod prestige;

use rungstone_core::commands::args;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::RankLookup;
use rungstone_core::saving;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};

use self::config::Ladder;

const RANK: &str = "rankup.rank";
const PRESTIGE: &str = "rankup.prestige";
const RANKS_CLIMBED: &str = "rankup.ranks";
const PRESTIGES_TAKEN: &str = "rankup.prestiges";

pub(crate) struct RankupPlugin;

impl Plugin for RankupPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("rankup")
            .add_progress("rankup", &["rankup."])
            .add_config::<Ladder>()
            .add_commands(commands::all())
            .add_placeholders(placeholders::all())
            .add_menu(menu::ladder())
            .add_counters(|_| args::words(&[RANKS_CLIMBED, PRESTIGES_TAKEN, PRESTIGE]))
            .insert_resource(RankLookup {
                ladder: |world| world.config::<Ladder>().names(),
                height: |world, player| climb::height(world, player, &world.config()).unwrap_or(0),
            })
            .on(greet)
            .on(climb_unasked);
    }
}

fn greet(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let ladder = world.config::<Ladder>();
    if let Err(refusal) = climb::height(world, player, &ladder) {
        let (name, rank) = (
            player.name(world),
            player.text(world, RANK).unwrap_or_default(),
        );
        tracing::warn!("{name} has the rank `{rank}`, which ranks.yml lacks; use /rankupadmin set");
        refusal.send(world, player);
    } else if let Ok((rank, _)) = climb::plan(world, player, &ladder)
        && ladder.notify_on_login
        && !rank.is_automatic
    {
        notice("rankup.ready")
            .with("rank", &rank.card.name)
            .send(world, player);
    }
}

fn climb_unasked(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let ladder = world.config::<Ladder>();
    if ladder.ranks.iter().any(|rank| rank.is_automatic) && !saving::is_stalled(world) {
        _ = climb::climb_while(world, player, &ladder, |rank| rank.is_automatic);
    }
}
