//! Turns the steps of Rankup3's ladder into ranks, and writes them.

use std::path::Path;

use anyhow::Context;
use rungstone_core::config::Field;

use super::rank::{self, Line, Rank};
use super::steps::{Step, longest_ladder, read_steps};
use super::translate;
use crate::Problem;
use crate::command_line::import::target::Target;
use crate::command_line::import::yaml::{entry, id_of, read_file};

const RANKS: &str = "modules/rankup/ranks.yml";
const GROUPS: &str = "modules/permissions/groups.yml";

/// The ids of the server's permission groups.
struct Groups {
    all: Vec<String>,
    /// Those that everyone is in.
    of_everyone: Vec<String>,
}

pub(crate) fn import(file: &Path, dir: &Path) -> anyhow::Result<Vec<String>> {
    let mut losses = Vec::new();
    let steps = read_file(file, |file| read_steps(file, &mut losses))?;
    let ladder =
        longest_ladder(&steps).context("found no steps that lead from a first rank upwards")?;
    note_steps_off_the_ladder(&steps, &ladder, &mut losses);

    let target = Target::open(dir, RANKS)?;
    let groups = read_file(&dir.join(GROUPS), read_groups)?;
    let mut ranks = Vec::new();
    for step in &ladder {
        ranks.push(convert(step, &steps, &groups.all, &mut losses));
    }
    check_who_may_start(ladder[0], &mut ranks[0], &groups, &mut losses);
    if ranks.iter().any(|rank| groups.all.contains(&rank.id)) {
        let loss = "prestiges: one here keeps the top group, unless `reward-commands` removes it";
        losses.push(loss.to_owned());
    }

    // The server's own reader judges the materials, amounts, placeholders and commands.
    let problems = target.write(&rank::to_yaml(&ranks))?;
    for rank in &mut ranks {
        let key = format!("ranks.{}.requirements", rank.id);
        reject_faulty(&mut rank.requirements, &key, &problems);
        let key = format!("ranks.{}.reward.commands", rank.id);
        reject_faulty(&mut rank.commands, &key, &problems);
        for line in rank.lines() {
            if let Err(why) = &line.ours {
                losses.push(format!("{} is locked: `{}`: {why}", rank.id, line.written));
            }
        }
    }

    let summary = format!("{} ranks", ranks.len());
    losses.extend(target.finish(&rank::to_yaml(&ranks), &summary)?);
    losses.push("who has which rank: Rankup3 does not store that. Use /rankupadmin set".to_owned());
    Ok(losses)
}

fn note_steps_off_the_ladder(steps: &[Step], ladder: &[&Step], losses: &mut Vec<String>) {
    for step in steps {
        let Step { from, to, .. } = step;
        let is_on_ladder = ladder.iter().any(|rung| rung.heading == step.heading);
        if !to.is_empty() && !is_on_ladder {
            losses.push(format!(
                "the step from {from} to {to}: there is one ladder here, and it is not on it"
            ));
        }
    }
}

fn read_groups(file: &Field) -> Groups {
    let groups = entry(file, "groups");
    let default = groups.as_ref().and_then(|groups| entry(groups, "default"));
    let parents = default.and_then(|default| entry(&default, "parents"));
    let parents = parents
        .iter()
        .flat_map(Field::list)
        .filter_map(|parent| parent.text());
    Groups {
        all: groups.iter().flat_map(Field::keys).map(id_of).collect(),
        of_everyone: parents.chain(["default"]).map(id_of).collect(),
    }
}

/// The rank that `step` leads to.
fn convert(step: &Step, steps: &[Step], groups: &[String], losses: &mut Vec<String>) -> Rank {
    let id = id_of(&step.to);
    let from = id_of(&step.from);

    // Rankup3 moves a player between groups by itself. Here that takes commands.
    let mut commands = Vec::new();
    if groups.contains(&id) {
        if from != "default" && groups.contains(&from) {
            commands.push(format!("lp user %player% parent remove {from}"));
        }
        commands.push(format!("lp user %player% parent add {id}"));
    } else {
        losses.push(format!(
            "{id}: joining the group, which groups.yml lacks. Import LuckPerms first"
        ));
    }
    commands.extend(step.commands.iter().cloned());

    // A display name is written on the step that leaves the rank.
    let onward = steps.iter().find(|other| id_of(&other.from) == id);
    let name = onward.and_then(|onward| onward.display_name.clone());
    let requirement = |written: &String| Line {
        written: written.clone(),
        ours: translate::requirement(written),
    };
    let command = |written: &String| Line {
        written: written.clone(),
        ours: translate::command(written, step),
    };
    Rank {
        id,
        name: name.unwrap_or_else(|| step.to.clone()),
        requirements: step.requirements.iter().map(requirement).collect(),
        commands: commands.iter().map(command).collect(),
    }
}

/// Rankup3's ladder may be for one group only, while ours is for everyone.
fn check_who_may_start(step: &Step, first: &mut Rank, groups: &Groups, losses: &mut Vec<String>) {
    let start = id_of(&step.from);
    if groups.of_everyone.contains(&start) {
        return;
    }
    if groups.all.contains(&start) {
        let why = "only that group could start the ladder, and here anyone can";
        first.requirements.push(Line {
            written: format!("rank: {start}"),
            ours: Err(why.to_owned()),
        });
    } else {
        losses.push(format!(
            "that the ladder is for those in {start}: here anyone can start it"
        ));
    }
}

/// Gives up each line of the list at `key` in which the server found a problem.
fn reject_faulty(lines: &mut [Line], key: &str, problems: &[Problem]) {
    let in_file = lines.iter_mut().filter(|line| line.ours.is_ok());
    for (index, line) in in_file.enumerate() {
        let place = format!("{key}[{index}]");
        if let Some(problem) = problems
            .iter()
            .find(|problem| problem.key.starts_with(&place))
        {
            let cause = problem.cause.split(" Until you fix this").next();
            line.ours = Err(format!("{:.160}", cause.unwrap_or_default()));
        }
    }
}
