//! `rankups.yml` as it is written: steps from one group to the next.

use rungstone_core::config::{Field, nearest};

use crate::command_line::import::yaml::{entry, id_of, text_of};

const KNOWN_KEYS: [&str; 5] = ["rank", "next", "requirements", "commands", "display-name"];

pub(super) struct Step {
    pub(super) heading: String,
    pub(super) from: String,
    /// Empty for an entry that only names the top rank.
    pub(super) to: String,
    /// The display name of the rank that it starts from.
    pub(super) display_name: Option<String>,
    pub(super) requirements: Vec<String>,
    pub(super) commands: Vec<String>,
}

pub(super) fn read_steps(file: &Field, losses: &mut Vec<String>) -> Vec<Step> {
    let mut steps = Vec::new();
    for (heading, step) in file.entries() {
        steps.extend(read_step(heading, &step, losses));
    }
    follow_headings(&mut steps);
    steps
}

/// In older files `next` is a heading, whose `rank` is the group.
fn follow_headings(steps: &mut [Step]) {
    for index in 0..steps.len() {
        let step = &steps[index];
        let names_a_rank = steps.iter().any(|other| leads_to(step, other));
        if names_a_rank || step.to == step.heading {
            continue;
        }
        if let Some(next) = steps.iter().find(|other| other.heading == step.to) {
            steps[index].to = next.from.clone();
        }
    }
}

fn leads_to(step: &Step, other: &Step) -> bool {
    id_of(&step.to) == id_of(&other.from)
}

fn read_step(heading: &str, step: &Field, losses: &mut Vec<String>) -> Option<Step> {
    let link = |key| step.is_section().then(|| text_of(step, key)).flatten();
    let from = link("rank");
    let to = link("next").unwrap_or_default();
    let Some(from) = from else {
        losses.push(format!("{heading}: it has no `rank`"));
        return None;
    };

    let mut requirements = Vec::new();
    for (key, _) in step.entries() {
        if KNOWN_KEYS.contains(&key.to_lowercase().as_str()) {
            continue;
        }
        // A misspelt `requirements` must not make the rank free.
        if nearest(key, ["requirements", "cost", "price"]).is_some() && !key.contains("met") {
            requirements.push(format!("{key}: …"));
        } else {
            losses.push(format!("{heading}: `{key}`"));
        }
    }
    if let Some(written) = entry(step, "requirements") {
        read_requirements(heading, &written, &mut requirements, losses);
    }
    let commands = entry(step, "commands").map(|list| lines_of(&list));
    if to.is_empty() && (commands.is_some() || !requirements.is_empty()) {
        losses.push(format!("{heading}: it has no `next`"));
    }
    Some(Step {
        heading: heading.to_owned(),
        from: from.trim().to_owned(),
        to: to.trim().to_owned(),
        display_name: text_of(step, "display-name"),
        requirements,
        commands: commands.unwrap_or_default(),
    })
}

fn lines_of(list: &Field) -> Vec<String> {
    list.list().iter().flat_map(lines).collect()
}

/// Reads an item of a list. Without quotes, YAML takes one that holds `: ` for a map.
fn lines(item: &Field) -> Vec<String> {
    if !item.is_section() {
        return Vec::from_iter(item.text().map(str::to_owned));
    }
    let entries = item.entries().into_iter();
    entries
        .map(|(key, rest)| format!("{key}: {}", rest.text().unwrap_or_default()))
        .collect()
}

/// A list, the older map, or a list for each prestige.
fn read_requirements(
    heading: &str,
    field: &Field,
    all: &mut Vec<String>,
    losses: &mut Vec<String>,
) {
    if !field.is_section() {
        all.extend(lines_of(field));
        return;
    }
    let has_default = entry(field, "default").is_some();
    for (name, value) in field.entries() {
        if name.eq_ignore_ascii_case("default") {
            read_requirements(heading, &value, all, losses);
        } else if has_default {
            losses.push(format!(
                "{heading}: the requirements at prestige {name}; set `cost-multiplier`"
            ));
        } else {
            for line in lines_of(&value) {
                all.push(format!("{name} {line}"));
            }
        }
    }
}

/// Follows `next` from each rank that no step leads to.
pub(super) fn longest_ladder(steps: &[Step]) -> Option<Vec<&Step>> {
    let steps: Vec<_> = steps.iter().filter(|step| !step.to.is_empty()).collect();
    let is_first = |step: &Step| !steps.iter().any(|other| leads_to(other, step));
    // Reversed, so that of two equally long ladders the earlier wins.
    steps
        .iter()
        .rev()
        .filter(|step| is_first(step))
        .map(|first| ladder_from(first, &steps))
        .max_by_key(Vec::len)
}

fn ladder_from<'a>(first: &'a Step, steps: &[&'a Step]) -> Vec<&'a Step> {
    let mut ladder = vec![first];
    while let Some(next) = steps.iter().find(|step| continues(&ladder, step)) {
        ladder.push(next);
    }
    ladder
}

/// Whether `step` goes on from the top of `ladder`, without looping back into it.
fn continues(ladder: &[&Step], step: &Step) -> bool {
    let follows_top = ladder.last().is_some_and(|top| leads_to(top, step));
    let loops = || leads_to(step, step) || ladder.iter().any(|earlier| leads_to(step, earlier));
    follows_top && !loops()
}
