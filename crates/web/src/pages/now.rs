//! Who is on, and how the server is doing. It needs no database, so it works when that is away.

use std::time::Duration;

use maud::{Markup, html};
use rungstone_core::admin::overview::Overview;

use crate::layout::{Page, cell, figures, player_link, table};
use crate::site::Site;
use crate::{charts, words};

/// A part that takes less is not listed.
const LEAST_COST: Duration = Duration::from_micros(5);

pub(crate) fn show(site: &Site) -> Page {
    let overview = site.overview();
    let backup = match site.database.last_backup() {
        Some(time) => format!("{} ago", words::span((overview.now.0 - time.0).max(0))),
        None => "None yet".to_owned(),
    };
    let store = &overview.store;
    let state = if store.is_stalled {
        "Stalled"
    } else {
        "Healthy"
    };
    let content = html! {
        (figures(&[
            ("Players online", words::count(overview.online.len() as i64)),
            ("Ticks a second", format!("{:.1}", overview.ticks_per_second)),
            ("Mean tick", words::millis(overview.mean_tick)),
            ("Longest tick", words::millis(overview.longest_tick)),
            ("Database", state.to_owned()),
            ("Last backup here", backup),
        ]))
        @if let Some(cause) = &store.last_failure {
            p.bad { "The last save failed, and is being tried again: " (cause) }
        }
        p.note {
            "This server's id is “" (overview.server_id) "”, and its time is " (words::moment(overview.now)) " UTC. "
            "Its last save was confirmed in " (store.last_commit_took.as_millis()) " ms."
            @if !overview.peers.is_empty() {
                " These servers share its database: " (overview.peers.join(", ")) "."
            }
        }
        (warnings(&overview))
        (online(&overview))
        (costs(&overview))
    };
    Page::new("Now", content)
}

fn warnings(overview: &Overview) -> Markup {
    let warnings = &overview.catalogue.warnings;
    html! {
        h2 { "Warnings about your files" }
        @if warnings.is_empty() {
            p.empty { "There are none." }
        } @else {
            ul { @for line in warnings { li { (line.trim_start_matches("warning: ")) } } }
        }
    }
}

fn online(overview: &Overview) -> Markup {
    let mut players: Vec<_> = overview.online.iter().collect();
    players.sort_by_cached_key(|(_, name)| name.to_lowercase());
    html! {
        h2 { "Who is on" }
        @if players.is_empty() {
            p.empty { "Nobody is on. Each player who joins is listed here." }
        } @else {
            ul.names { @for (uuid, name) in players { li { (player_link(*uuid, name)) } } }
        }
    }
}

fn costs(overview: &Overview) -> Markup {
    let longest = overview.costs.first().map_or(0.0, |it| it.1.as_secs_f64());
    let parts = overview.costs.iter().filter(|it| it.1 >= LEAST_COST);
    let rows = parts.map(|&(part, cost)| {
        let bar = charts::bar(cost.as_secs_f64(), longest);
        [cell(part), cell(words::millis(cost)), bar]
    });
    html! {
        h2 { "Where a tick's time goes" }
        p.note { "These are means over ten seconds. A tick must take less than 50 ms." }
        (table("Parts of a tick", ["Part", "#Time", "~Size"], rows, "No tick has been timed yet."))
    }
}
