//! How far players get, where they stop, and whether they come back.

use maud::{Markup, html};
use rungstone_core::model::duration::to_millis;
use rungstone_core::model::time::Timestamp;
use rungstone_store::reports::{Cohort, RankReach};

use super::request::Failure;
use crate::charts;
use crate::layout::{Page, cell, figures, table};
use crate::site::Site;
use crate::words::{self, DASH, DAY};

const WEEKS: i64 = 12;

pub(crate) async fn show(site: &Site) -> Result<Page, Failure> {
    let overview = site.overview();
    let now = overview.now;
    let catalogue = overview.catalogue.clone();
    let (reach, cohorts) = site
        .read(async move |reader| {
            let ids: Vec<_> = catalogue.ranks.iter().map(|(id, _)| id.as_str()).collect();
            let a_week_ago = Timestamp(now.0 - to_millis(7 * DAY));
            let reach = reader.reach(&ids, a_week_ago).await?;
            Ok((reach, reader.cohorts(now, WEEKS).await?))
        })
        .await?;

    let players = reach.first().map_or(0, |unranked| unranked.reached);
    let overall = |index: usize| {
        let returns = cohorts.iter().map(|cohort| cohort.returns[index]);
        let could = returns.clone().map(|(could, _)| could).sum();
        words::share(returns.map(|(_, did)| did).sum(), could)
    };
    let content = html! {
        (figures(&[
            ("Players", words::count(players)),
            ("Back after a day", overall(0)),
            ("Back after a week", overall(1)),
        ]))
        (ladder(&overview.catalogue.ranks, &reach, players))
        (returns(&cohorts))
    };
    Ok(Page::new("Progress", content))
}

fn ladder(ranks: &[(String, String)], reach: &[RankReach], players: i64) -> Markup {
    let names = ranks.iter().map(|(_, name)| name.as_str());
    let names = ["No rank"].into_iter().chain(names);
    let rows = names.zip(reach).map(|(name, rank)| {
        [
            cell(name),
            cell(words::count(rank.reached)),
            charts::bar(rank.reached as f64, players as f64),
            cell(rank.median_playtime.map_or(DASH.to_owned(), words::span)),
            cell(words::count(rank.holders)),
            cell(words::count(rank.gone)),
        ]
    });
    let headings = [
        "Rank",
        "#Reached it",
        "~Of all",
        "#Playtime",
        "#Have it now",
        "#Stopped here",
    ];
    html! {
        h2 { "The ladder" }
        p.note {
            "Half of those who reached a rank had played for less than its playtime by then. "
            "A player has stopped at their rank if they have not joined for a week."
        }
        (table("Ranks", headings, rows, ""))
    }
}

fn returns(cohorts: &[Cohort]) -> Markup {
    let rows = cohorts.iter().map(|cohort| {
        let [day, week] = cohort.returns.map(|(could, did)| words::share(did, could));
        [
            html! { time { (words::date(cohort.week)) } },
            cell(words::count(cohort.joined)),
            cell(day),
            cell(week),
        ]
    });
    let headings = ["Week of", "#New players", "#After a day", "#After a week"];
    html! {
        h2 { "Who comes back" }
        p.note {
            "A player came back if they joined again at least that long after their first join. "
            "The shares leave out those who are too new to tell, and those who were imported. "
            "Those at the top of the page are of these " (WEEKS) " weeks together."
        }
        (table("Weeks", headings, rows, "The new players of each week will have a row here."))
    }
}
