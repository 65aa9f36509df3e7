//! `rankups.yml` as it is written: steps from one group to the next.

use rungstone_core::config::Field;

use crate::command_line::import::{entry, id_of, text_of};

const KNOWN_KEYS: [&str; 5] = ["rank", "next", "requirements", "commands", "display-name"];

pub(super) struct Step {
    pub(super) heading: String,
    pub(super) from: String,
    /// Empty for an entry that only names the top rank.
    pub(super) to: String,
    /// Of the rank that it starts from.
    pub(super) display_name: Option<String>,
    pub(super) requirements: Vec<String>,
    pub(super) commands: Vec<String>,
}

/// In older files `next` is a heading, whose `rank` is the group.
pub(super) fn follow_headings(steps: &mut [Step]) {
    let ranks: Vec<_> = steps
        .iter()
        .map(|step| (step.heading.clone(), step.from.clone()))
        .collect();
    for step in steps
        .iter_mut()
        .filter(|it| ranks.iter().all(|(_, rank)| id_of(rank) != id_of(&it.to)))
    {
        if let Some((_, rank)) = ranks
            .iter()
            .find(|it| it.0 == step.to && it.0 != step.heading)
        {
            step.to.clone_from(rank);
        }
    }
}

pub(super) fn read_step(heading: &str, step: &Field, losses: &mut Vec<String>) -> Option<Step> {
    let link = |key| step.is_section().then(|| text_of(step, key)).flatten();
    let (Some(from), to) = (link("rank"), link("next").unwrap_or_default()) else {
        losses.push(format!("{heading}: it has no `rank`"));
        return None;
    };
    let mut requirements = Vec::new();
    for (key, _) in step
        .entries()
        .iter()
        .filter(|it| !KNOWN_KEYS.contains(&&*it.0.to_lowercase()))
    {
        // A misspelt `requirements` must not make the rank free.
        if rungstone_core::config::nearest(key, ["requirements", "cost", "price"]).is_some()
            && !key.contains("met")
        {
            requirements.push(format!("{key}: …"));
        } else {
            losses.push(format!("{heading}: `{key}`"));
        }
    }
    let written = entry(step, "requirements");
    written
        .iter()
        .for_each(|it| read_requirements(heading, it, &mut requirements, losses));
    let commands = entry(step, "commands").map(|it| it.list().iter().flat_map(lines).collect());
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

/// An item of a list. Without quotes, YAML takes one that holds `: ` for a map.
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
        return all.extend(field.list().iter().flat_map(lines));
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
            all.extend(
                value
                    .list()
                    .iter()
                    .flat_map(lines)
                    .map(|value| format!("{name} {value}")),
            );
        }
    }
}

/// Follows `next` from each rank that no step leads to.
pub(super) fn longest_ladder(steps: &[Step]) -> Option<Vec<&Step>> {
    let steps: Vec<_> = steps.iter().filter(|step| !step.to.is_empty()).collect();
    let leads_to = |step: &Step, other: &Step| id_of(&step.to) == id_of(&other.from);
    let climb = |first| {
        let mut ladder: Vec<&Step> = vec![first];
        let goes_on = |ladder: &[&Step], step: &Step| {
            ladder.last().is_some_and(|last| leads_to(last, step))
                && !ladder
                    .iter()
                    .chain([&step])
                    .any(|earlier| leads_to(step, earlier))
        };
        while let Some(next) = steps.iter().find(|step| goes_on(&ladder, step)) {
            ladder.push(next);
        }
        ladder
    };
    let firsts = steps
        .iter()
        .filter(|it| !steps.iter().any(|other| leads_to(other, it)));
    firsts.rev().copied().map(climb).max_by_key(Vec::len)
}
