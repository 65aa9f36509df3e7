//! The report in words, which is the same as text and as a page.

use std::time::Duration;

use indexmap::IndexMap;

use super::findings;
use super::story::{Step, Story, show_rounded, show_time};
use crate::command_line::arguments::PaceFlags;

const NOT_MODELLED: [&str; 4] = [
    "Scripts that wait for a click, a chat line or a step into a room, and commands that change the world.",
    "Other players: their payments, a crowded mine or field, and the prizes of leaderboards that they would contest.",
    "Votes, kits, stored boosters, purchases in shops and the wardrobe, and anything that a web shop sells.",
    "Time spent on anything but work. A change of place takes five seconds. Luck is that of one run.",
];

pub(super) struct Report {
    pub(super) summary: Vec<String>,
    pub(super) findings: Vec<String>,
    pub(super) tables: Vec<Table>,
    pub(super) not_modelled: &'static [&'static str],
}

pub(super) struct Table {
    pub(super) title: String,
    pub(super) headings: &'static [&'static str],
    pub(super) rows: Vec<Vec<String>>,
}

pub(super) fn report(story: &Story, flags: &PaceFlags) -> Report {
    let mut tables: Vec<_> = story
        .steps
        .chunk_by(|one, next| one.lap == next.lap)
        .map(|lap| lap_table(story, lap))
        .collect();
    tables.extend([places(story), upgrades(story), keys(story), income(story)]);
    tables.retain(|table| !table.rows.is_empty());
    Report {
        summary: summary(story, flags),
        findings: findings::find(story),
        tables,
        not_modelled: &NOT_MODELLED,
    }
}

fn summary(story: &Story, flags: &PaceFlags) -> Vec<String> {
    let mut lines = vec![format!(
        "The model player breaks {} crops a second, and plays for {} minutes a day.",
        flags.crops_per_second, flags.minutes_a_day
    )];
    lines.push(format!(
        "They played for {} in all. Every time here is hours:minutes:seconds of play.",
        show_time(story.length)
    ));
    if let Some(first) = story.steps.first() {
        lines.push(format!(
            "The first rank comes after {}.",
            show_time(first.at)
        ));
    }
    lines.push(match story.keys.first() {
        Some(&(at, _)) => format!("The first key comes after {}.", show_time(at)),
        None => "No key comes.".to_owned(),
    });
    for (lap, number) in story.laps().into_iter().zip(1..) {
        lines.push(format!(
            "Lap {number}, which ends in a prestige, takes {}.",
            show_time(lap)
        ));
    }
    lines.push("Ranks' prices are in modules/rankup/ranks.yml, and what /sell pays is in modules/economy/prices.yml.".to_owned());
    lines
}

fn lap_table(story: &Story, lap: &[Step]) -> Table {
    let income_before = |step: &Step| {
        let minutes = |at: Duration| at.as_secs() as usize / 60;
        let last = minutes(step.at).min(story.minutes.len() - 1);
        let earned = &story.minutes[minutes(step.at - step.gap).min(last)..=last];
        earned.iter().map(|&it| it as f64).sum::<f64>() / earned.len() as f64
    };
    let row = |step: &Step| {
        let multiplier = step
            .multiplier
            .map(|it| format!("x{}", (it * 100.0).round() / 100.0));
        let gains: Vec<_> = step.opened.iter().cloned().chain(multiplier).collect();
        let price: Vec<_> = step.price.iter().map(show_rounded).collect();
        // Income is kept by the minute, and the minute of a prestige is mostly the lap before.
        let start = lap[0].at - lap[0].gap;
        let is_mixed = step.lap > 1 && (step.at - step.gap).as_secs() / 60 <= start.as_secs() / 60;
        vec![
            step.name.clone(),
            if price.is_empty() {
                "free".to_owned()
            } else {
                price.join(", ")
            },
            show_time(step.at),
            show_time(step.gap),
            if is_mixed {
                "-".to_owned()
            } else {
                story.show_money(income_before(step))
            },
            gains.join(", "),
        ]
    };
    Table {
        title: format!("Lap {}", lap[0].lap),
        headings: &[
            "Rank",
            "Price",
            "Reached at",
            "Wait",
            "Income a minute",
            "What is new",
        ],
        rows: lap.iter().map(row).collect(),
    }
}

fn places(story: &Story) -> Table {
    let mut opened: Vec<_> = story
        .places
        .iter()
        .filter_map(|place| Some((place.opened_at?, place)))
        .collect();
    opened.sort_by_key(|&(at, _)| at);
    let rows = opened.into_iter().map(|(at, place)| {
        vec![
            place.id.clone(),
            show_time(at),
            story.show_money(place.first_income),
            show_time(place.time_spent),
        ]
    });
    Table {
        title: "Places".to_owned(),
        headings: &[
            "Region",
            "Opens at",
            "A minute pays at first",
            "Time spent there",
        ],
        rows: rows.collect(),
    }
}

fn upgrades(story: &Story) -> Table {
    let mut times = IndexMap::<_, Vec<_>>::new();
    for (at, name_and_level) in &story.upgrades {
        let name = name_and_level.split(' ').next().unwrap_or_default();
        times.entry(name).or_default().push(show_time(*at));
    }
    Table {
        title: "Upgrades".to_owned(),
        headings: &["Upgrade", "Levels bought at"],
        rows: times
            .into_iter()
            .map(|(name, times)| vec![name.to_owned(), times.join(", ")])
            .collect(),
    }
}

/// A last hour that is cut short is left out, unless it is the only one.
fn keys(story: &Story) -> Table {
    let row = |hour: u64| {
        let mut sources = IndexMap::<_, usize>::new();
        for (_, source) in story
            .keys
            .iter()
            .filter(|(at, _)| at.as_secs().saturating_sub(1) / 3600 == hour)
        {
            *sources.entry(source.to_lowercase()).or_default() += 1;
        }
        sources.sort_by(|_, one, _, other| other.cmp(one));
        let parts: Vec<_> = sources
            .iter()
            .map(|(source, count)| format!("{source} {count}"))
            .collect();
        vec![
            (hour + 1).to_string(),
            sources.values().sum::<usize>().to_string(),
            parts.join(", "),
        ]
    };
    Table {
        title: "Keys".to_owned(),
        headings: &["Hour", "Keys", "From"],
        rows: (0..(story.length.as_secs() / 3600).max(1))
            .map(row)
            .collect(),
    }
}

fn income(story: &Story) -> Table {
    let row = |(source, share): (&String, f64)| {
        let sums: Vec<_> = story.income[source].iter().map(show_rounded).collect();
        vec![
            source.clone(),
            if share > 0.0 {
                format!("{:.1}%", 100.0 * share)
            } else {
                "-".to_owned()
            },
            sums.join(", "),
        ]
    };
    Table {
        title: "Income".to_owned(),
        headings: &["Source", "Share of the money", "Paid in all"],
        rows: story.shares().into_iter().map(row).collect(),
    }
}
