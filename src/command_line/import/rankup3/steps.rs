//! `rankups.yml` as it is written: steps from one group to the next.

use rungstone_core::config::{Node, nearest};

use crate::command_line::import::files::id_of;
use crate::command_line::import::report::Report;

const KNOWN_KEYS: [&str; 6] = [
    "rank",
    "next",
    "requirements",
    "operation",
    "commands",
    "display-name",
];
/// These hold a rank's messages and its place in a menu.
const LOOKS: [&str; 5] = ["rankup", "gui", "cancel", "fill", "ranksgui"];

pub(super) struct Step {
    pub(super) heading: String,
    pub(super) from: String,
    /// Empty for an entry that only names the top rank.
    pub(super) to: String,
    /// The display name of the rank that it starts from.
    pub(super) display_name: Option<String>,
    pub(super) requirements: Vec<String>,
    /// Whether it has other requirements after a prestige.
    pub(super) varies_by_prestige: bool,
    pub(super) commands: Vec<String>,
}

pub(super) fn read_steps(file: &Node, report: &mut Report) -> Vec<Step> {
    let mut steps = Vec::new();
    for (heading, step) in file.entries() {
        steps.extend(read_step(heading, step, report));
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

fn read_step(heading: &str, step: &Node, report: &mut Report) -> Option<Step> {
    let to = step.get("next").text().unwrap_or_default();
    let Some(from) = step.get("rank").text() else {
        report.left(format!("{heading}: it has no `rank`"));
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
        } else if LOOKS.contains(&key.to_lowercase().as_str()) {
            report.left("the messages and menus of ranks");
        } else {
            report.left_of(heading, format!("the key `{key}`"));
        }
    }
    let written = step.get("requirements");
    let first = written.get("default").or(written);
    requirements.extend(requirement_lines(first));
    requirements.extend(other_operation(step));
    let has_lists = first != written;
    let commands = step.get("commands").lines();
    if to.is_empty() && !(commands.is_empty() && requirements.is_empty()) {
        report.left(format!("{heading}: it has no `next`"));
    }
    Some(Step {
        heading: heading.to_owned(),
        from: from.trim().to_owned(),
        to: to.trim().to_owned(),
        display_name: step.get("display-name").text().map(str::to_owned),
        requirements,
        varies_by_prestige: has_lists && written.entries().iter().any(|(_, list)| list != first),
        commands,
    })
}

/// With an `operation` such as `none` or `any`, the requirements mean something else. It is then
/// one more line, which nothing here can meet.
pub(super) fn other_operation(step: &Node) -> Option<String> {
    let operation = step.get("operation").text()?;
    (!operation.eq_ignore_ascii_case("all")).then(|| format!("operation: {operation}"))
}

/// Reads a list, or the older map.
pub(super) fn requirement_lines(written: &Node) -> Vec<String> {
    if written.entries().is_empty() {
        return written.lines();
    }
    let mut lines = Vec::new();
    for (name, value) in written.entries() {
        lines.extend(value.lines().iter().map(|line| format!("{name} {line}")));
    }
    lines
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
