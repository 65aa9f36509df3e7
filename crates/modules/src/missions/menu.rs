//! The menu that `/missions` opens.

use rungstone_core::menus::{Entry, Menu, Viewer};
use rungstone_core::model::minecraft::{ItemKind, title};
use rungstone_core::prelude::*;
use rungstone_core::runtime::calendar::Period;
use rungstone_core::text::messages::{fraction_done, progress_bar};

use super::config::Missions;
use super::held::{self, Held, Stage};

pub(super) const MENU: &str = "missions.list";

pub(super) fn missions() -> Menu {
    let states = &["open", "ready", "paid", "retired"];
    Menu::new(MENU, "modules/missions/menus/missions.yml").list("missions", states, entries)
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let missions = world.config::<Missions>();
    let all = held::all(world, viewer.player);
    all.iter()
        .map(|held| entry(world, viewer, &missions, held))
        .collect()
}

fn entry(world: &World, viewer: &Viewer, missions: &Missions, held: &Held) -> Entry {
    let Some(mission) = missions.get(&held.id) else {
        let tokens = Tokens::new().with("name", title(&held.id));
        return Entry::new(&held.id, "retired", ItemKind::Barrier, tokens);
    };
    let progress = held.progress(world, viewer.player);
    let state = match held.stage {
        Stage::Paid => "paid",
        _ if progress == held.target => "ready",
        _ => "open",
    };
    let pool = match held.pool {
        Period::Daily => notice("missions.pool.daily"),
        _ => notice("missions.pool.weekly"),
    };
    let tokens = Tokens::new()
        .with("pool", pool.bare(world))
        .with("progress", held.show(world, progress))
        .with("target", held.show(world, held.target))
        .with(
            "progress_bar",
            progress_bar(world, fraction_done(progress, held.target)),
        )
        .with(
            "rewards",
            mission.reward.describe(world, Some(viewer.player)),
        )
        .with("time", missions.calendar.show_time_left(world, held.pool));
    mission.card.entry(world, viewer, &held.id, state, tokens)
}
