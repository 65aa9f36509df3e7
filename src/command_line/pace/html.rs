//! The report as one page that needs no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::charts;
use super::story::Story;
use super::tables::{Report, Table};

const TITLE: &str = "How your game will play";

pub(super) fn render(report: &Report, story: &Story) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (TITLE) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                h1 { (TITLE) }
                p { (report.summary.join(" ")) }
                (findings(report))
                (all_charts(story))
                @for each in &report.tables { (table(each)) }
                h2 { "Not in this model" }
                ul { @for line in report.not_modelled { li { (line) } } }
            }
        }
    };
    page.into_string()
}

fn findings(report: &Report) -> Markup {
    html! {
        @if report.findings.is_empty() {
            p { "Nothing needs your attention." }
        } @else {
            h2 { "Worth changing" }
            ul class="findings" { @for line in &report.findings { li { (line) } } }
        }
    }
}

fn all_charts(story: &Story) -> Markup {
    html! {
        h2 { "The wait for each rank" }
        p class="note" { "This is the first lap. A red bar is a dead stretch." }
        (charts::gaps(story))
        h2 { "Earned in a minute" }
        p class="note" { "A dot is a rank, and a dashed line is a prestige." }
        (charts::income(story))
        h2 { "Where the money comes from" }
        (charts::sources(story))
    }
}

fn table(table: &Table) -> Markup {
    html! {
        h2 { (table.title) }
        table {
            tr { @for heading in table.headings { th { (heading) } } }
            @for row in &table.rows {
                tr { @for cell in row { td { (cell) } } }
            }
        }
    }
}
