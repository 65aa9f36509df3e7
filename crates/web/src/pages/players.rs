//! Finding a player by part of a name, and all that is known of one.

use maud::{Markup, html};
use rungstone_core::access::grants;
use rungstone_core::admin::overview::{Catalogue, Overview};
use rungstone_core::commands::history::PUNISHMENT;
use rungstone_core::model::time::Timestamp;
use rungstone_store::contract::{BAN_ENDS, BAN_REASON, Value};
use rungstone_store::reports::{KnownPlayer, Profile, TrailFilter, TrailRow};
use uuid::Uuid;

use super::request::{Failure, Query};
use super::trail::{self, PAGE_ROWS};
use crate::layout::{Page, cell, figures, player_link, table};
use crate::site::Site;
use crate::words::{self, DASH};

const MOST_FOUND: u32 = 50;
/// Of punishments, and of staff commands.
const MOST_LISTED: u32 = 20;
const NONE_KEPT: &str = "The audit trail has none. Old rows expire.";

pub(crate) async fn show(site: &Site, query: &Query) -> Result<Page, Failure> {
    match query.get("uuid").parse() {
        Ok(uuid) => show_one(site, uuid, query).await,
        Err(_) => search(site, query.get("name")).await,
    }
}

fn whereabouts(player: &KnownPlayer) -> String {
    match &player.server {
        Some(server) => format!("Online now ({server})"),
        None => date_of(player.seen),
    }
}

fn date_of(time: Timestamp) -> String {
    match time.0 {
        0 => "Before the import".to_owned(),
        _ => words::moment(time),
    }
}

async fn search(site: &Site, part: &str) -> Result<Page, Failure> {
    let wanted = part.to_owned();
    let found = site.read(async move |reader| reader.search(&wanted, MOST_FOUND).await);
    let found = found.await?;
    let rows = found.iter().map(|player| {
        let link = player_link(player.uuid, &player.name);
        [link, cell(whereabouts(player))]
    });
    let when_empty = match part {
        "" => "Everyone who has joined can be found here, with their money, rank and history.",
        _ => "Nobody's name has that in it.",
    };
    let content = html! {
        form.filters role="search" {
            label { "Part of a name" input type="search" name="name" value=(part); }
            button { "Find" }
        }
        (table("Players", ["Player", "Last joined, UTC"], rows, when_empty))
        @if found.len() == MOST_FOUND as usize {
            p.note { "Only the " (MOST_FOUND) " who joined most lately are shown." }
        }
    };
    Ok(Page::new("Players", content))
}

async fn show_one(site: &Site, uuid: Uuid, query: &Query) -> Result<Page, Failure> {
    let everything = TrailFilter {
        player: Some(uuid),
        after_row: trail::after_row(query),
        ..TrailFilter::default()
    };
    let punishments = TrailFilter {
        player: Some(uuid),
        kind: Some(PUNISHMENT.to_owned()),
        ..TrailFilter::default()
    };
    let found = site.read(async move |reader| {
        let Some(profile) = reader.profile(uuid).await? else {
            return Ok(None);
        };
        let commands = TrailFilter {
            kind: Some("command".to_owned()),
            word: Some(profile.player.name.clone()),
            ..TrailFilter::default()
        };
        let rows = reader.trail(&everything, PAGE_ROWS).await?;
        let punishments = reader.trail(&punishments, MOST_LISTED).await?;
        let commands = reader.trail(&commands, MOST_LISTED).await?;
        Ok(Some((profile, rows, punishments, commands)))
    });
    let unknown = Failure::NotFound("There is no such player.".to_owned());
    let (profile, rows, punishments, commands) = found.await?.ok_or(unknown)?;
    let overview = site.overview();
    let player = &profile.player;
    let content = html! {
        p.note {
            "First joined: " (date_of(player.joined)) ". Last joined: " (whereabouts(player)) ". "
            "Times are in UTC. UUID: " (uuid) "."
        }
        (standing(&profile, &overview.catalogue))
        (groups(&profile, &overview))
        (show_punishments(&profile, &punishments, overview.now))
        (show_commands(&commands))
        h2 { "Timeline" }
        (trail::show(&rows, &overview.catalogue, "/players", query))
    };
    Ok(Page::new(&player.name, content))
}

fn number(profile: &Profile, name: &str) -> Option<i64> {
    match profile.variables.get(name)? {
        &Value::Number(number) => Some(number),
        Value::Text(_) => None,
    }
}

fn text<'a>(profile: &'a Profile, name: &str) -> Option<&'a str> {
    match profile.variables.get(name)? {
        Value::Text(text) => Some(text),
        Value::Number(_) => None,
    }
}

fn standing(profile: &Profile, catalogue: &Catalogue) -> Markup {
    let count = |name: &str| number(profile, name).unwrap_or(0);
    let rank = text(profile, "rankup.rank").map(|id| {
        let known = catalogue.ranks.iter().find(|(known, _)| known == id);
        known.map_or(id, |(_, name)| name)
    });
    let mut all = Vec::new();
    for currency in &catalogue.currencies {
        let balance = currency.of(count(&currency.variable));
        all.push((currency.name.as_str(), balance.show()));
    }
    all.extend([
        ("Rank", rank.unwrap_or("None").to_owned()),
        ("Prestige", words::count(count("rankup.prestige"))),
        ("Playtime", words::span(count("playtime.millis"))),
    ]);
    let keys = catalogue.crates.iter().filter_map(|the_crate| {
        let keys = Some(count(&the_crate.keys_variable)).filter(|&keys| keys != 0)?;
        Some([cell(&the_crate.name), cell(words::count(keys))])
    });
    html! {
        (figures(&all))
        h2 { "Virtual keys" }
        (table("Keys", ["Crate", "#Keys"], keys, "They have none."))
    }
}

fn groups(profile: &Profile, overview: &Overview) -> Markup {
    let mut rows = Vec::new();
    if number(profile, grants::OPERATOR).is_some_and(|value| value != 0) {
        rows.push([cell("Operator"), cell(DASH)]);
    }
    for name in profile.variables.keys() {
        let group_under = |start| name.strip_prefix(start)?.strip_prefix("group.");
        let ends = Timestamp(number(profile, name).unwrap_or(0));
        if let Some(group) = group_under(grants::LASTING) {
            rows.push([cell(group), cell(DASH)]);
        } else if let Some(group) = group_under(grants::TIMED).filter(|_| ends > overview.now) {
            rows.push([cell(group), cell(words::moment(ends))]);
        }
    }
    html! {
        h2 { "Groups" }
        (table("Groups", ["Group", "Until, UTC"], rows, "They are only in the default group."))
    }
}

fn show_punishments(profile: &Profile, history: &[TrailRow], now: Timestamp) -> Markup {
    let ends = number(profile, BAN_ENDS).map(Timestamp);
    let ban = text(profile, BAN_REASON).filter(|_| ends.is_none_or(|ends| ends > now));
    let mute_ends = number(profile, "chat.mute-ends").filter(|&ends| ends > now.0);
    let warnings = number(profile, "moderation.warnings").filter(|&count| count > 0);
    let rows = history.iter().map(|TrailRow { row, .. }| {
        let time = html! { time { (words::moment(row.at)) } };
        [time, cell(&row.reason), cell(&row.subject)]
    });
    html! {
        h2 { "Punishments" }
        @if let Some(reason) = ban {
            p.bad { "Banned" @if let Some(ends) = ends { " until " (words::moment(ends)) } ": " (reason) }
        }
        @if let Some(ends) = mute_ends {
            p.bad { "Muted" @if ends != i64::MAX { " until " (words::moment(Timestamp(ends))) } }
        }
        @if let Some(count) = warnings { p.bad { "Warnings: " (count) } }
        (table("Punishments", ["Time, UTC", "What", "Details"], rows, NONE_KEPT))
    }
}

fn show_commands(commands: &[TrailRow]) -> Markup {
    let rows = commands.iter().map(|TrailRow { row, .. }| {
        let time = html! { time { (words::moment(row.at)) } };
        [time, cell(&row.reason), cell(&row.subject)]
    });
    html! {
        h2 { "The latest staff commands that name them" }
        (table("Staff commands", ["Time, UTC", "By", "Command"], rows, NONE_KEPT))
    }
}
