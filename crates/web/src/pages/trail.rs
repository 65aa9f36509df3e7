//! Audit rows, as the pages and the CSV filter and show them.

use maud::{Markup, html};
use rungstone_core::admin::overview::Catalogue;
use rungstone_core::goods::money::Money;
use rungstone_core::model::time::Timestamp;
use rungstone_store::contract::AuditRow;
use rungstone_store::reports::{TrailFilter, TrailRow};

use super::request::{Failure, Query};
use crate::layout::{cell, player_link, table};
use crate::site::Site;
use crate::words::{self, DAY};

pub(super) const PAGE_ROWS: u32 = 100;

/// The kinds that the shipped modules write, each with what it records.
pub(super) const KINDS: [(&str, &str); 11] = [
    ("money", "Money"),
    ("item", "Items"),
    ("crate-key", "Keys"),
    ("prize", "Prizes"),
    ("keys", "Skin crate keys"),
    ("crate", "Skin crate draws"),
    ("unlock", "Skins"),
    ("vote", "Votes"),
    ("land", "Land"),
    ("command", "Staff commands"),
    ("punishment", "Punishments"),
];

pub(super) async fn filter_of(site: &Site, query: &Query) -> Result<TrailFilter, Failure> {
    let given = |name| Some(query.get(name).to_owned()).filter(|text| !text.is_empty());
    let date = |name| {
        let wrong = |text| Failure::BadInput(format!("“{text}” is not a date like 2027-01-16."));
        let parse = |text: String| words::parse_date(&text).ok_or_else(|| wrong(text));
        given(name).map(parse).transpose()
    };
    let as_audited = |name: String| match name.eq_ignore_ascii_case("console") {
        true => site.overview().catalogue.console_name.clone(),
        false => name,
    };
    let mut filter = TrailFilter {
        player: None,
        word: None,
        staff: given("staff").map(as_audited),
        kind: given("kind"),
        from: date("from")?,
        before: date("to")?.map(|start| start.after(DAY)),
        after_row: after_row(query),
    };
    if let Some(name) = given("player") {
        let unknown = Failure::NotFound(format!(
            "Nobody called “{name}” has joined. Type the whole name."
        ));
        let found = site.read(async move |reader| reader.find(&name.as_str().into()).await);
        filter.player = Some(found.await?.ok_or(unknown)?);
    }
    Ok(filter)
}

pub(super) fn after_row(query: &Query) -> Option<(Timestamp, String)> {
    let (time, id) = query.get("after").split_once('.')?;
    Some((Timestamp(time.parse().ok()?), id.to_owned()))
}

/// The change of a row that moved money in a currency that the files still have.
pub(super) fn money_of(entry: &TrailRow, catalogue: &Catalogue) -> Option<Money> {
    let row = &entry.row;
    let currency = catalogue
        .currencies
        .iter()
        .find(|it| it.id == row.subject)?;
    (row.kind == "money").then(|| currency.of(row.change))
}

pub(super) fn who(entry: &TrailRow) -> String {
    match &entry.name {
        Some(name) => name.clone(),
        // The reason of a command is its author, which is the console or RCON.
        None if entry.row.player.is_nil() => entry.row.reason.clone(),
        None => entry.row.player.to_string(),
    }
}

/// A row about keys has `account` or `item` as its subject, after its crate's id.
fn subject_of(row: &AuditRow) -> String {
    let (the_crate, form) = row.subject.rsplit_once('/').unwrap_or(("", &row.subject));
    match (row.kind.as_str(), form) {
        ("crate-key" | "keys", "account") => format!("{the_crate} virtual keys"),
        ("crate-key" | "keys", "item") => format!("{the_crate} key items"),
        _ => row.subject.clone(),
    }
}

fn kind_of(row: &AuditRow) -> &str {
    let known = KINDS.iter().find(|(kind, _)| *kind == row.kind);
    known.map_or(&row.kind, |(_, name)| name)
}

/// A page of rows, with a link to the next one at `path`.
pub(super) fn show(rows: &[TrailRow], catalogue: &Catalogue, path: &str, query: &Query) -> Markup {
    let cells = rows.iter().map(|entry| {
        let row = &entry.row;
        let size = match money_of(entry, catalogue) {
            Some(money) => money.currency.show_total(i128::from(row.change).abs()),
            None => row.change.unsigned_abs().to_string(),
        };
        let change = match row.change.signum() {
            0 => String::new(),
            1 => format!("+{size}"),
            _ => format!("−{size}"),
        };
        let player = match &entry.name {
            Some(name) => player_link(row.player, name),
            None => cell(who(entry)),
        };
        [
            html! { time { (words::moment(row.at)) } },
            player,
            cell(change),
            cell(subject_of(row)),
            cell(if row.kind == "command" {
                ""
            } else {
                &row.reason
            }),
            cell(kind_of(row)),
        ]
    });
    let headings = ["Time, UTC", "Player", "#Change", "What", "Reason", "~Kind"];
    let when_empty = "There are no such rows. Each movement of money, keys and items leaves one, \
        and so does each staff command.";
    let last = rows.last().filter(|_| rows.len() == PAGE_ROWS as usize);
    html! {
        div.trail { (table("Audit rows", headings, cells, when_empty)) }
        @if let Some(last) = last {
            @let after = format!("{}.{}", last.row.at.0, last.id);
            p { a href=(query.link(path, "after", &after)) { "Older rows" } }
        }
    }
}
