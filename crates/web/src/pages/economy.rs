//! Where money comes from, where it goes, and who has it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use maud::{Markup, html};
use rungstone_core::goods::money::Currency;
use rungstone_store::contract::{RankedPlayer, WIPE};
use rungstone_store::reports::{Books, Gainer, IMPORT, PAYMENTS, day_of};

use super::request::{Failure, Query};
use crate::charts::{self, Series};
use crate::layout::{Page, cell, figures, player_link, table};
use crate::site::Site;
use crate::words;

const LISTED: u32 = 10;
/// A player is listed who earned this many times the day's median.
const UNUSUAL_FROM: i64 = 10;

#[derive(Clone, Copy, Default)]
struct Flow {
    made: i128,
    spent: i128,
}

struct Day {
    date: String,
    flow: Flow,
    /// The sum of all balances at its end.
    supply: i128,
    /// The source that made most.
    leader: String,
}

/// The books of a period, by day and by source. Payments between players, imports and wipes
/// are no flow.
#[derive(Default)]
struct Summary {
    days: Vec<Day>,
    sources: BTreeMap<String, Flow>,
    paid: i128,
    imported: i128,
    wiped: i128,
}

impl Summary {
    /// The supply is worked out backwards from today's, so it needs no older history.
    fn of(books: &Books, period: RangeInclusive<i64>) -> Self {
        let mut summary = Self::default();
        let mut supply = books.supply;
        let mut rows = books.days.iter().rev().peekable();
        for day in period.rev() {
            let at_end = supply;
            let mut flow = Flow::default();
            let mut made_by = BTreeMap::<&str, i128>::new();
            while let Some(row) = rows.next_if(|row| row.day >= day) {
                let gained = i128::from(row.gained);
                let lost = i128::from(row.lost);
                supply -= gained - lost;
                match row.source.as_str() {
                    PAYMENTS => summary.paid += lost,
                    IMPORT => summary.imported += gained,
                    WIPE => summary.wiped += lost - gained,
                    name => {
                        *made_by.entry(name).or_default() += gained;
                        let source = summary.sources.entry(name.to_owned()).or_default();
                        for total in [&mut flow, source] {
                            total.made += gained;
                            total.spent += lost;
                        }
                    }
                }
            }
            let makers = made_by.into_iter().filter(|&(_, made)| made > 0);
            let leader = makers.max_by_key(|&(_, made)| made).unwrap_or_default().0;
            summary.days.push(Day {
                date: words::date(day),
                flow,
                supply: at_end,
                leader: leader.to_owned(),
            });
        }
        summary.days.reverse();
        summary
    }

    fn total(&self, side: fn(&Flow) -> i128) -> i128 {
        self.sources.values().map(side).sum()
    }
}

pub(crate) async fn show(site: &Site, query: &Query) -> Result<Page, Failure> {
    let overview = site.overview();
    let currencies = &overview.catalogue.currencies;
    let asked = currencies.iter().find(|it| it.id == query.get("currency"));
    let Some(currency) = asked.or(currencies.first()).cloned() else {
        let content = html! { p.empty { "The economy module is off, so there is no money." } };
        return Ok(Page::new("Economy", content));
    };
    let today = day_of(overview.now);
    let first_day = today - query.days() + 1;
    let shown = currency.clone();
    let (books, richest, gainers) = site
        .read(async move |reader| {
            let Currency { id, variable, .. } = &*shown;
            let books = reader.books(id, variable, first_day).await?;
            let richest = reader.richest(variable, LISTED).await?;
            let of_today = reader.gainers(id, today, LISTED).await?;
            let of_yesterday = reader.gainers(id, today - 1, LISTED).await?;
            Ok((books, richest, [of_today, of_yesterday]))
        })
        .await?;

    // What the balances were before the first record is not known.
    let first_known = books
        .first_recorded
        .unwrap_or(today)
        .clamp(first_day, today);
    let summary = Summary::of(&books, first_known..=today);
    let mut totals = vec![
        ("All balances", books.supply),
        ("Made", summary.total(|flow| flow.made)),
        ("Spent", summary.total(|flow| flow.spent)),
        ("Paid between players", summary.paid),
    ];
    let rare = [("Imported", summary.imported), ("Wiped", summary.wiped)];
    totals.extend(rare.into_iter().filter(|&(_, total)| total != 0));
    let shown = |(name, total)| (name, currency.show_total(total));
    let totals: Vec<_> = totals.into_iter().map(shown).collect();
    let content = html! {
        form.filters {
            label { "Currency" select name="currency" {
                @for it in currencies { option value=(it.id) selected[*it == currency] { (it.name) } }
            } }
            (query.period_field())
            button { "Show" }
        }
        @if !books.is_whole {
            p.bad { "Older audit rows are still being added up, so these figures are too low." }
        }
        (figures(&totals))
        @if books.first_recorded.is_some() && first_known > first_day {
            p.note { "The records begin on " (words::date(first_known)) "." }
        }
        (by_day(&summary, &currency))
        (by_source(&summary, &currency))
        (show_richest(&richest, &currency, books.supply))
        (show_gainers(&gainers, &currency))
    };
    Ok(Page::new("Economy", content))
}

fn by_day(summary: &Summary, currency: &Currency) -> Markup {
    let dates: Vec<_> = summary.days.iter().map(|day| day.date.clone()).collect();
    let series = |name, class, value: fn(&Day) -> i128| {
        let point = |day| (value(day) as f64, currency.show_total(value(day)));
        Series {
            name,
            class,
            points: summary.days.iter().map(point).collect(),
        }
    };
    let flows = [
        series("Made", "main", |day| day.flow.made),
        series("Spent", "other", |day| day.flow.spent),
    ];
    let supply = [series("All balances", "main", |day| day.supply)];
    let rows = summary.days.iter().rev().map(|day| {
        let [made, spent, supply] =
            [day.flow.made, day.flow.spent, day.supply].map(|it| cell(currency.show_total(it)));
        [
            html! { time { (day.date) } },
            made,
            cell(&day.leader),
            spent,
            supply,
        ]
    });
    html! {
        h2 { "Made and spent each day" }
        @if summary.sources.is_empty() {
            p.empty { "No money has moved in this period. Each day's earning and spending will be charted here." }
        } @else {
            (charts::columns("Money made and spent each day", &dates, &flows))
        }
        h2 { "All balances at the end of each day" }
        @if summary.days.iter().all(|day| day.supply == 0) {
            p.empty { "Nobody has any money yet. This chart will show whether it piles up." }
        } @else {
            (charts::columns("The sum of all balances each day", &dates, &supply))
            details {
                summary { "Both charts as a table" }
                (table("Days", ["Day, UTC", "#Made", "~Most from", "#Spent", "#All balances"], rows, ""))
            }
        }
    }
}

fn by_source(summary: &Summary, currency: &Currency) -> Markup {
    let size = |flow: &Flow| flow.made + flow.spent;
    let mut sources: Vec<_> = summary.sources.iter().collect();
    sources.sort_by_key(|(_, flow)| -size(flow));
    let made = summary.total(|flow| flow.made);
    let rows = sources.into_iter().map(|(source, flow)| {
        [
            cell(source),
            cell(currency.show_total(flow.made)),
            charts::bar(flow.made as f64, made as f64),
            cell(currency.show_total(flow.spent)),
        ]
    });
    let when_empty = "Each source of money, such as farming or ranks, will have a row here.";
    html! {
        h2 { "By source" }
        (table("Sources", ["Source", "#Made", "~Of all that was made", "#Spent"], rows, when_empty))
    }
}

fn show_richest(players: &[RankedPlayer], currency: &Currency, supply: i128) -> Markup {
    let rows = players.iter().map(|player| {
        [
            player_link(player.uuid, &player.name),
            cell(currency.show_total(player.value.into())),
            cell(format!(
                "{:.1}%",
                100.0 * player.value as f64 / supply as f64
            )),
        ]
    });
    let when_empty = "The ten richest players will be listed here.";
    html! {
        h2 { "The richest" }
        (table("The richest", ["Player", "#Balance", "#Of all money"], rows, when_empty))
    }
}

fn show_gainers(days: &[Vec<Gainer>; 2], currency: &Currency) -> Markup {
    let mut rows = Vec::new();
    for (day, gainers) in ["Today", "Yesterday"].into_iter().zip(days) {
        for gainer in gainers {
            let times = gainer.gained / gainer.median.max(1);
            if times >= UNUSUAL_FROM {
                rows.push([
                    player_link(gainer.uuid, &gainer.name),
                    cell(day),
                    cell(currency.show_total(gainer.gained.into())),
                    cell(format!("× {}", words::count(times))),
                ]);
            }
        }
    }
    let headings = ["Player", "Day, UTC", "#Earned", "#Against the median"];
    html! {
        h2 { "Who gained unusually fast" }
        p.note {
            "These players earned at least ten times as much as that day's middle earner. "
            "Payments from other players do not count, and at most ten are listed for a day."
        }
        (table("Fast gains", headings, rows, "Nobody has, today or yesterday."))
    }
}

#[cfg(test)]
mod tests {
    use rungstone_store::reports::DayOfSource;

    use super::*;

    #[test]
    fn imports_wipes_and_payments_move_the_supply_but_are_neither_made_nor_spent() {
        let row = |(day, source, gained, lost): (_, &str, _, _)| DayOfSource {
            day,
            source: source.to_owned(),
            gained,
            lost,
        };
        let days = [
            (1, IMPORT, 1000, 0),
            (1, "farming", 7, 0),
            (2, PAYMENTS, 50, 50),
            (2, "rank", 0, 3),
            (3, WIPE, 0, 1004),
        ];
        let books = Books {
            days: days.map(row).into(),
            first_recorded: Some(1),
            supply: 0,
            is_whole: true,
        };
        let summary = Summary::of(&books, 1..=3);
        let figures = |day: &Day| (day.flow.made, day.flow.spent, day.supply);
        let days = Vec::from_iter(summary.days.iter().map(figures));
        assert_eq!(days, [(7, 0, 1007), (0, 3, 1004), (0, 0, 0)]);
        assert_eq!(
            [summary.imported, summary.paid, summary.wiped],
            [1000, 50, 1004]
        );
    }
}
