//! What every page has round it, and the parts that several share. `html!` escapes all text.

use maud::{DOCTYPE, Markup, Render, html};
use uuid::Uuid;

pub(crate) const STYLE: &str = include_str!("style.css");

const PAGES: [(&str, &str); 6] = [
    ("/", "Now"),
    ("/economy", "Economy"),
    ("/progress", "Progress"),
    ("/crates", "Crates"),
    ("/players", "Players"),
    ("/audit", "Audit"),
];

pub(crate) struct Page {
    pub(crate) title: String,
    pub(crate) content: Markup,
}

impl Page {
    pub(crate) fn new(title: impl Into<String>, content: Markup) -> Self {
        Self {
            title: title.into(),
            content,
        }
    }

    /// For someone with a session. `path` is the one that they asked for.
    pub(crate) fn with_navigation(&self, path: &str) -> String {
        self.document(html! {
            a.skip href="#content" { "Skip to the page" }
            header {
                strong { "Rungstone" }
                nav aria-label="Pages" {
                    @for (to, name) in PAGES {
                        a href=(to) aria-current=[(to == path).then_some("page")] { (name) }
                    }
                }
                form method="post" action="/logout" { button.quiet { "Log out" } }
            }
        })
    }

    pub(crate) fn alone(&self) -> String {
        self.document(html! {})
    }

    fn document(&self, header: Markup) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · Rungstone" }
                    link rel="icon" href="data:,";
                    link rel="stylesheet" href="/style.css";
                }
                body {
                    (header)
                    main #content { h1 { (self.title) } (self.content) }
                }
            }
        };
        page.into_string()
    }
}

/// A row of large figures, each under its name.
pub(crate) fn figures(all: &[(&str, String)]) -> Markup {
    html! {
        dl.figures { @for (name, figure) in all { div { dt { (name) } dd { (figure) } } } }
    }
}

/// A heading that starts with `#` is that of a column of numbers, and one with `~` is that of a
/// column which a phone leaves out. `when_empty` says what the table will hold. A table that is
/// still too wide scrolls by itself, by keyboard too.
pub(crate) fn table<const COLUMNS: usize>(
    label: &str,
    headings: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [Markup; COLUMNS]>,
    when_empty: &str,
) -> Markup {
    let rows = Vec::from_iter(rows);
    let classes = headings.map(|heading| match heading.chars().next() {
        Some('#') => Some("number"),
        Some('~') => Some("spare"),
        _ => None,
    });
    html! {
        @if rows.is_empty() {
            p.empty { (when_empty) }
        } @else {
            div.scroll role="region" aria-label=(label) tabindex="0" {
                table {
                    thead { tr {
                        @for (heading, class) in headings.iter().zip(classes) {
                            th scope="col" class=[class] { (heading.trim_start_matches(['#', '~'])) }
                        }
                    } }
                    tbody {
                        @for row in rows {
                            tr { @for (cell, class) in row.iter().zip(classes) {
                                td class=[class] { (cell) }
                            } }
                        }
                    }
                }
            }
        }
    }
}

/// A cell that holds only text.
pub(crate) fn cell(text: impl Render) -> Markup {
    html! { (text) }
}

pub(crate) fn player_link(uuid: Uuid, name: &str) -> Markup {
    html! { a href={ "/players?uuid=" (uuid) } { (name) } }
}
