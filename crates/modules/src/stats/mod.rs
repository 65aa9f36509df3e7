//! Counts kills, and shows and ranks the counters that `stats.yml` names.

mod config;
mod placeholders;

use rungstone_core::commands::args::{self, PAGE};
use rungstone_core::commands::{Sender, ranking_pages};
use rungstone_core::menus::{self, Entry, Menu, Viewer};
use rungstone_core::model::minecraft::{EntityKind, Named};
use rungstone_core::prelude::*;
use rungstone_core::state::events::KillEvent;
use rungstone_core::stats::rankings;
use rungstone_core::text::messages::dash;
use uuid::Uuid;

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
                command("stats top <stat> [page]", top)
                    .arg(RANKED)
                    .arg(PAGE),
            ])
            .add_placeholders(placeholders::all())
            .add_menu(menu.list("stats", &["item", "ranked"], entries))
            .add_counters(|_| {
                EntityKind::all()
                    .map(kills_of)
                    .chain([KILLS.to_owned()])
                    .collect()
            })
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
    world
        .config::<Stats>()
        .0
        .clone()
        .into_iter()
        .filter(|(_, stat)| stat.board(world).is_some())
        .collect()
}

const RANKED: Arg<Stat> = Arg::new("stat", |world, text| {
    let ranked = ranked(world);
    let found = ranked
        .iter()
        .find(|(id, _)| *id == text.to_lowercase())
        .map(|(_, stat)| stat.clone());
    found.ok_or_else(|| args::unknown(text, ranked.iter().map(|(id, _)| id)))
})
.one_of(|world| ranked(world).into_iter().map(|(id, _)| id).collect());

fn top(world: &mut World, call: &Call) -> Outcome {
    let (stat, page) = (call.get(&RANKED)?, call.optional(&PAGE).unwrap_or(1));
    if let Some(board) = stat.board(world) {
        let title = stat.card.name.clone();
        ranking_pages::print(world, call.sender, title, board, page, move |world, it| {
            stat.show(world, it)
        });
    }
    Ok(())
}

fn position(world: &World, player: Uuid, stat: &Stat) -> Styled {
    let position = stat
        .board(world)
        .and_then(|board| rankings::position(world, board, player)?);
    position.map_or_else(|| dash(world), Styled::from)
}

/// One player's values as they were when asked for, since that player may be offline.
#[derive(Clone)]
struct Sheet {
    uuid: Uuid,
    name: String,
    values: Vec<(String, Stat, i64)>,
}

impl Sheet {
    fn figures(&self, world: &World) -> Vec<(&str, &Stat, Tokens)> {
        let tokens = |stat: &Stat, value| {
            Tokens::new()
                .with("value", stat.show(world, value))
                .with("position", position(world, self.uuid, stat))
        };
        self.values
            .iter()
            .map(|(id, stat, value)| (id.as_str(), stat, tokens(stat, *value)))
            .collect()
    }
}

fn show(world: &mut World, call: &Call) -> Outcome {
    let (player, sender, stats) = (call.player()?, call.sender, world.config::<Stats>());
    let values = stats
        .0
        .iter()
        .map(|(id, stat)| (id.clone(), stat.clone(), stat.value(world, player)));
    let sheet = Sheet {
        uuid: player.uuid(world),
        name: player.name(world).to_owned(),
        values: values.collect(),
    };
    if let Sender::Player(viewer) = sender {
        menus::open_about(world, viewer, "stats", sheet);
        return Ok(());
    }
    let probed = sheet.clone();
    rankings::refresh_then(
        world,
        |world| _ = probed.figures(world),
        move |world| {
            sender.reply(world, notice("stats.header").with("player", &sheet.name));
            for (_, stat, figure) in sheet.figures(world) {
                sender.reply(
                    world,
                    notice("stats.line")
                        .with("name", &stat.card.name)
                        .with_all(&figure),
                );
            }
        },
    );
    Ok(())
}

fn whose(_: &World, viewer: &Viewer) -> Tokens {
    Tokens::new().with(
        "owner",
        viewer.subject::<Sheet>().map_or("", |sheet| &sheet.name),
    )
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let entry = |(id, stat, figure): (&str, &Stat, Tokens)| {
        let template = if stat.board(world).is_some() {
            "ranked"
        } else {
            "item"
        };
        stat.card.entry(world, viewer, id, template, figure)
    };
    viewer
        .subject::<Sheet>()
        .into_iter()
        .flat_map(|sheet| sheet.figures(world))
        .map(entry)
        .collect()
}
