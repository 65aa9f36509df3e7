//! Every audit row, with filters.

use maud::{Markup, html};

use super::request::{Failure, Query};
use super::trail::{self, PAGE_ROWS};
use crate::layout::Page;
use crate::site::Site;

/// The kinds that the shipped modules write, each with what it records.
const KINDS: [(&str, &str); 11] = [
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

pub(crate) async fn show(site: &Site, query: &Query) -> Result<Page, Failure> {
    let filter = trail::filter_of(site, query).await?;
    let rows = site.read(async move |reader| reader.trail(&filter, PAGE_ROWS).await);
    let rows = rows.await?;
    let content = html! {
        (filters(query))
        p { a href=(query.link("/audit.csv", "after", "")) { "Download these rows as CSV" } }
        (trail::show(&rows, &site.overview().catalogue, "/audit", query))
    };
    Ok(Page::new("Audit", content))
}

fn filters(query: &Query) -> Markup {
    let field = |label, name, kind| {
        html! { label { (label) input type=(kind) name=(name) value=(query.get(name)); } }
    };
    html! {
        form.filters {
            (field("Player", "player", "text"))
            (field("Staff member", "staff", "text"))
            label { "Kind" select name="kind" {
                option value="" { "Any" }
                @for (kind, name) in KINDS {
                    option value=(kind) selected[kind == query.get("kind")] { (name) }
                }
            } }
            (field("From", "from", "date"))
            (field("To", "to", "date"))
            button { "Filter" }
        }
    }
}
