//! Each prize's share of the draws, beside the chance that players are told.

use maud::{Markup, html};
use rungstone_core::admin::overview::{StatedCrate, StatedPrize};
use rungstone_store::reports::{Draws, day_of};

use super::request::{Failure, Query};
use crate::layout::{Page, cell, table};
use crate::site::Site;
use crate::words::{self, DASH};

const ENOUGH_DRAWS: i64 = 1000;

pub(crate) async fn show(site: &Site, query: &Query) -> Result<Page, Failure> {
    let overview = site.overview();
    let first_day = day_of(overview.now) - query.days() + 1;
    let draws = site.read(async move |reader| reader.draws(first_day).await);
    let draws = draws.await?;
    let crates = &overview.catalogue.crates;
    let content = html! {
        form.filters { (query.period_field()) button { "Show" } }
        @if crates.is_empty() {
            p.empty { "Each crate will be listed here, with how often each of its prizes was drawn." }
        }
        @for the_crate in crates { (prizes(the_crate, &draws)) }
    };
    Ok(Page::new("Crates", content))
}

fn prizes(the_crate: &StatedCrate, draws: &Draws) -> Markup {
    let times = |prize: &StatedPrize| {
        let key = (the_crate.audit_kind.clone(), prize.audit_subject.clone());
        draws.get(&key).copied().unwrap_or(0)
    };
    let of_crate = draws.iter().filter(|((kind, subject), _)| {
        *kind == the_crate.audit_kind && subject.starts_with(&the_crate.audit_prefix)
    });
    let total: i64 = of_crate.map(|(_, times)| times).sum();
    let of_removed = total - the_crate.prizes.iter().map(times).sum::<i64>();
    let rows = the_crate.prizes.iter().map(|prize| {
        let drawn = match total {
            0 => DASH.to_owned(),
            _ => percent(100.0 * times(prize) as f64 / total as f64),
        };
        [
            cell(&prize.name),
            cell(percent(prize.chance)),
            cell(drawn),
            cell(words::count(times(prize))),
        ]
    });
    let headings = ["Prize", "#Stated chance", "#Drawn share", "#Draws"];
    html! {
        h2 { (the_crate.name) }
        p.note {
            "Draws in this period: " (words::count(total)) ". The chances are those of today's file."
            @if of_removed > 0 {
                " Prizes that it no longer has took " (words::count(of_removed)) " of the draws."
            }
            @if the_crate.has_changing_odds {
                " The stated chance is that of an opening without pity or limits. Pity can draw rare "
                "prizes much more often than that, and a limit less often."
            }
            @if (1..ENOUGH_DRAWS).contains(&total) { " With so few draws, luck moves the shares a lot." }
        }
        (table(&the_crate.name, headings, rows, "It has no prizes."))
    }
}

/// A rare prize gets more decimals, so that it does not read as 0.
fn percent(value: f64) -> String {
    let decimals = if value > 0.0 && value < 0.1 { 4 } else { 2 };
    format!("{value:.decimals$}%")
}
