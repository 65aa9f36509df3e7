//! Counts kills, and shows and ranks the counters that `stats.yml` names.

mod config;
mod placeholders;

use rungstone_core::commands::Sender;
use rungstone_core::commands::args::{self, PAGE};
use rungstone_core::events::KillEvent;
use rungstone_core::menus::{self, Entry, Menu, Viewer};
use rungstone_core::messages::dash;
use rungstone_core::minecraft::{EntityKind, Named};
use rungstone_core::prelude::*;
use rungstone_core::rankings;

use self::config::{Stat, Stats};

const KILLS: &str = "kills.mobs";

pub(crate) struct StatsPlugin;

impl Plugin for StatsPlugin {
    fn build(&self, app: &mut App) {
        let menu = Menu::new("stats", "modules/stats/menus/stats.yml").tokens(whose);
        app.add_messages("stats")
            .add_progress("stats", &["kills."])
            .add_config::<Stats>()
            .add_commands([
                command("stats [player]", show),
                command("stats top <stat> [page]", top).arg(RANKED).arg(PAGE),
            ])
            .add_placeholders(placeholders::all())
            .add_menu(menu.list("stats", &["item", "ranked"], entries))
            .add_counters(|_| EntityKind::all().map(kills_of).chain([KILLS.to_owned()]).collect())
            .add_rankings(|world| ranked(world).into_iter().map(|(_, stat)| stat.counter).collect())
            .on(count_kill);
    }
}

fn kills_of(kind: EntityKind) -> String {
    format!("kills.mob.{}", kind.key())
}

fn count_kill(world: &mut World, &KillEvent { player, kind }: &KillEvent) {
    player.add(world, KILLS, 1);
    player.add(world, &kills_of(kind), 1);
}

fn ranked(world: &World) -> Vec<(String, Stat)> {
    world.config::<Stats>().0.clone().into_iter().filter(|(_, stat)| stat.is_ranked).collect()
}

const RANKED: Arg<Stat> = Arg::new("stat", |world, text| {
    let ranked = ranked(world);
    let found =
        ranked.iter().find(|(id, _)| *id == text.to_lowercase()).map(|(_, stat)| stat.clone());
    found.ok_or_else(|| args::unknown(text, ranked.iter().map(|(id, _)| id)))
})
.one_of(|world| ranked(world).into_iter().map(|(id, _)| id).collect());

fn top(world: &mut World, call: &Call) -> Outcome {
    let (stat, page) = (call.get(&RANKED)?, call.optional(&PAGE).unwrap_or(1));
    let (title, counter) = (stat.card.name.clone(), stat.counter.clone());
    rankings::print(world, call.sender, title, &counter, page, move |world, it| {
        stat.show(world, it)
    })
}

fn position(world: &World, player: Player, stat: &Stat) -> Styled {
    let position = rankings::position(world, &stat.counter, player.uuid(world));
    position.filter(|_| stat.is_ranked).map_or_else(|| dash(world), Styled::from)
}

/// One player's figures as they were when asked for, since that player may be offline.
struct Sheet {
    name: String,
    /// For each statistic in turn.
    figures: Vec<Tokens>,
}

fn show(world: &mut World, call: &Call) -> Outcome {
    let (player, stats) = (call.player()?, world.config::<Stats>());
    let figure = |stat: &Stat| {
        let value = stat.show(world, player.count(world, &stat.counter));
        Tokens::new().with("value", value).with("position", position(world, player, stat))
    };
    let sheet = Sheet {
        name: player.name(world).to_owned(),
        figures: stats.0.values().map(figure).collect(),
    };
    if let Sender::Player(viewer) = call.sender {
        menus::open_about(world, viewer, "stats", sheet);
        return Ok(());
    }
    call.reply(world, notice("stats.header"));
    for (stat, figure) in stats.0.values().zip(&sheet.figures) {
        call.reply(world, notice("stats.line").with("name", &stat.card.name).with_all(figure));
    }
    Ok(())
}

fn whose(_: &World, viewer: &Viewer) -> Tokens {
    Tokens::new().with("owner", viewer.subject::<Sheet>().map_or("", |sheet| &sheet.name))
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let figures = viewer.subject::<Sheet>().into_iter().flat_map(|sheet| &sheet.figures);
    let entry = |((id, stat), figure): ((&String, &Stat), &Tokens)| {
        stat.card.entry(
            world,
            viewer,
            id,
            if stat.is_ranked { "ranked" } else { "item" },
            figure.clone(),
        )
    };
    world.config::<Stats>().0.iter().zip(figures).map(entry).collect()
}
