//! Every audit row, with filters.

use maud::{Markup, html};

use super::request::{Failure, Query};
use super::trail::{self, KINDS, PAGE_ROWS};
use crate::layout::Page;
use crate::site::Site;

pub(crate) async fn show(site: &Site, query: &Query) -> Result<Page, Failure> {
    let filter = match trail::filter_of(site, query).await {
        Err(Failure::NotFound(mistake) | Failure::BadInput(mistake)) => {
            let content = html! { (filters(query)) p.bad { (mistake) } };
            return Ok(Page::new("Audit", content));
        }
        filter => filter?,
    };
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
            (field("From, UTC", "from", "date"))
            (field("To, UTC", "to", "date"))
            button { "Filter" }
        }
    }
}
