//! `/stats` and `/stats top`.

use rungstone_core::commands::args::{self, PAGE};
use rungstone_core::commands::{Form, Sender, ranking_pages};
use rungstone_core::menus;
use rungstone_core::prelude::*;
use rungstone_core::stats::rankings;

use super::config::{Stat, Stats};
use super::snapshot::Snapshot;

const RANKED_STAT: Arg<Stat> = Arg::new("stat", parse_ranked).one_of(ranked_ids);

pub(super) fn all() -> [Form; 2] {
    [
        command("stats [player]", show),
        command("stats top <stat> [page]", top)
            .arg(RANKED_STAT)
            .arg(PAGE),
    ]
}

fn parse_ranked(world: &World, text: &str) -> Result<Stat, Notice> {
    match world.config::<Stats>().0.get(&text.to_lowercase()) {
        Some(stat) if stat.board(world).is_some() => Ok(stat.clone()),
        _ => Err(args::unknown(text, ranked_ids(world))),
    }
}

fn ranked_ids(world: &World) -> Vec<String> {
    let stats = world.config::<Stats>();
    stats
        .0
        .iter()
        .filter(|(_, stat)| stat.board(world).is_some())
        .map(|(id, _)| id.clone())
        .collect()
}

fn show(world: &mut World, call: &Call) -> Outcome {
    let snapshot = Snapshot::of(world, call.player()?);
    let sender = call.sender;
    if let Sender::Player(viewer) = sender {
        menus::open_about(world, viewer, "stats", snapshot);
        return Ok(());
    }

    // Text cannot be redrawn as a menu is, so it waits until the positions have been read.
    let asked = snapshot.clone();
    let ask_for_positions = |world: &World| {
        asked.tokens(world);
    };
    rankings::refresh_then(world, ask_for_positions, move |world| {
        print(world, sender, &snapshot)
    });
    Ok(())
}

fn print(world: &mut World, sender: Sender, snapshot: &Snapshot) {
    let header = notice("stats.header").with("player", &snapshot.player_name);
    sender.reply(world, header);
    for (row, tokens) in snapshot.rows.iter().zip(snapshot.tokens(world)) {
        let line = notice("stats.line").with("name", &row.stat.card.name);
        sender.reply(world, line.with_all(&tokens));
    }
}

fn top(world: &mut World, call: &Call) -> Outcome {
    let stat = call.get(&RANKED_STAT)?;
    let page = call.optional(&PAGE).unwrap_or(1);
    if let Some(board) = stat.board(world) {
        let title = stat.card.name.clone();
        let show = move |world: &World, value| stat.show(world, value);
        ranking_pages::print(world, call.sender, title, board, page, show);
    }
    Ok(())
}
