//! What would spoil a game, in sentences for its owner.

use std::time::Duration;

use super::story::{Story, show_time};

const HOUR: Duration = Duration::from_secs(3600);
/// The longest that a player should go with nothing to reach: in their first hour, and later.
const EARLY_PATIENCE: Duration = Duration::from_secs(10 * 60);
const LATER_PATIENCE: Duration = Duration::from_secs(25 * 60);

pub(super) fn is_dead_stretch(end: Duration, length: Duration) -> bool {
    length
        > if end - length < HOUR {
            EARLY_PATIENCE
        } else {
            LATER_PATIENCE
        }
}

pub(super) fn find(story: &Story) -> Vec<String> {
    let mut findings = dead_stretches(story);
    findings.extend(empty_ranks(story));
    findings.extend(unbeaten_places(story));
    if let [first, second] = story.laps()[..]
        && second >= first
    {
        findings.push(format!(
            "Prestige is a loss: the second lap takes {}, and the first only {}. Raise `prestige.multiplier`, or lower `cost-multiplier`.",
            show_time(second), show_time(first)
        ));
    }
    for place in story
        .places
        .iter()
        .filter(|place| place.opened_at.is_none())
    {
        findings.push(format!(
            "The place `{}` never opens to the model player.",
            place.id
        ));
    }
    findings
}

fn dead_stretches(story: &Story) -> Vec<String> {
    let mut findings = Vec::new();
    for step in story
        .steps
        .iter()
        .filter(|step| step.lap == 1 && is_dead_stretch(step.at, step.gap))
    {
        findings.push(format!(
            "Dead stretch: nothing is reached for {} before {}. Make it cheaper, or put a rank in between.",
            show_time(step.gap), step.name
        ));
    }
    let last = story.steps.last().map_or(Duration::ZERO, |step| step.at);
    if is_dead_stretch(story.length, story.length - last) {
        let cause = match &story.unreached {
            Some((rank, lacks)) => format!("{rank} is still out of reach: {}", lacks.join("; ")),
            None => "No rank is left, and no prestige comes".to_owned(),
        };
        findings.push(format!(
            "Dead stretch: nothing is reached after {}. {cause}.",
            show_time(last)
        ));
    }
    findings
}

fn empty_ranks(story: &Story) -> Option<String> {
    let ranks = story
        .steps
        .iter()
        .filter(|step| step.lap == 1 && !step.is_prestige);
    let empty = ranks.filter(|rank| rank.opened.is_empty() && rank.multiplier.is_none());
    let names: Vec<_> = empty.map(|rank| rank.name.as_str()).collect();
    (!names.is_empty()).then(|| {
        format!("Opens nothing: {}. Give such a rank a `multiplier`, or name it in a region's `requirements`.", names.join(", "))
    })
}

fn unbeaten_places(story: &Story) -> Vec<String> {
    let mut findings = Vec::new();
    for place in &story.places {
        let later: Vec<_> = story
            .places
            .iter()
            .filter(|other| other.opened_at > place.opened_at)
            .collect();
        let beaten = later
            .iter()
            .filter(|other| other.beaten_by.as_ref() == Some(&place.id));
        let ids: Vec<_> = beaten.map(|other| format!("`{}`", other.id)).collect();
        if !ids.is_empty() {
            let which = if ids.len() == later.len() {
                "every later place"
            } else {
                "places that open later"
            };
            findings.push(format!(
                "`{}` pays more than {which}: {}. Raise the prices of what those give.",
                place.id,
                ids.join(", ")
            ));
        }
    }
    findings
}
