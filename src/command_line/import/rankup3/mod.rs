//! Rankup3's ladder. A rank that loses a requirement or a command is locked, so that it is never
//! cheaper or poorer than it was.

mod steps;
mod translate;

use std::fmt::Write;
use std::path::Path;

use anyhow::Context;
use rungstone_core::config::Field;

use self::steps::{Step, follow_headings, longest_ladder, read_step};
use self::translate::{command, requirement};
use super::{Target, entry, id_of, quoted, read_file};

const RANKS: &str = "modules/rankup/ranks.yml";
const GROUPS: &str = "modules/permissions/groups.yml";
const LOCK: &str = r#"{type: placeholder, condition: "1 == 0", display: "Not set up yet"}"#;

struct Rank {
    id: String,
    name: String,
    requirements: Vec<Line>,
    commands: Vec<Line>,
}

struct Line {
    written: String,
    /// Ours, or why there is none.
    ours: Result<String, String>,
}

pub(super) fn import(file: &Path, dir: &Path) -> anyhow::Result<Vec<String>> {
    let mut losses = Vec::new();
    let mut steps = read_file(file, |file| {
        let steps = file.entries().into_iter();
        steps
            .filter_map(|(heading, step)| read_step(heading, &step, &mut losses))
            .collect::<Vec<_>>()
    })?;
    follow_headings(&mut steps);
    let ladder =
        longest_ladder(&steps).context("found no steps that lead from a first rank upwards")?;
    for Step { from, to, .. } in steps
        .iter()
        .filter(|it| !it.to.is_empty() && !ladder.iter().any(|on| on.heading == it.heading))
    {
        losses.push(format!(
            "the step from {from} to {to}: there is one ladder here, and it is not on it"
        ));
    }
    let target = Target::open(dir, RANKS)?;
    let (groups, of_everyone) = read_file(&dir.join(GROUPS), read_groups)?;
    let mut ranks: Vec<_> = ladder
        .iter()
        .map(|step| convert(step, &steps, &groups, &mut losses))
        .collect();
    let start = id_of(&ladder[0].from);
    if groups.contains(&start) && !of_everyone.contains(&start) {
        let ours = Err("only that group could start the ladder, and here anyone can".to_owned());
        ranks[0].requirements.push(Line {
            written: format!("rank: {start}"),
            ours,
        });
    } else if !of_everyone.contains(&start) {
        losses.push(format!(
            "that the ladder is for those in {start}: here anyone can start it"
        ));
    }
    if ranks.iter().any(|rank| groups.contains(&rank.id)) {
        losses.push(
            "prestiges: one here keeps the top group, unless `reward-commands` removes it".into(),
        );
    }

    // The server's own reader judges the materials, amounts, placeholders and commands.
    let problems = target.write(&yaml(&ranks))?;
    for Rank {
        id,
        requirements,
        commands,
        ..
    } in &mut ranks
    {
        for (key, lines) in [
            ("requirements", requirements),
            ("reward.commands", commands),
        ] {
            for (index, line) in lines
                .iter_mut()
                .filter(|line| line.ours.is_ok())
                .enumerate()
            {
                let place = format!("ranks.{id}.{key}[{index}]");
                if let Some(problem) = problems.iter().find(|it| it.key.starts_with(&place)) {
                    let cause = problem.cause.split(" Until this is mended").next();
                    line.ours = Err(format!("{:.160}", cause.unwrap_or_default()));
                }
            }
        }
    }
    for Rank {
        id,
        requirements,
        commands,
        ..
    } in &ranks
    {
        for Line { written, ours } in requirements.iter().chain(commands) {
            losses.extend(
                ours.as_ref()
                    .err()
                    .map(|why| format!("{id} is locked: `{written}`: {why}")),
            );
        }
    }
    losses.extend(target.finish(&yaml(&ranks), &format!("{} ranks", ranks.len()))?);
    losses.push("who has which rank: Rankup3 does not store that. Use /rankupadmin set".to_owned());
    Ok(losses)
}

/// Every group, and those that everyone is in.
fn read_groups(file: &Field) -> (Vec<String>, Vec<String>) {
    let groups = entry(file, "groups");
    let parents = groups
        .as_ref()
        .and_then(|it| entry(&entry(it, "default")?, "parents"));
    let parents = parents
        .iter()
        .flat_map(Field::list)
        .filter_map(|it| it.text());
    (
        groups.iter().flat_map(Field::keys).map(id_of).collect(),
        parents.chain(["default"]).map(id_of).collect(),
    )
}

fn convert(step: &Step, steps: &[Step], groups: &[String], losses: &mut Vec<String>) -> Rank {
    let (id, from) = (id_of(&step.to), id_of(&step.from));
    let onward = steps.iter().find(|it| id_of(&it.from) == id);
    let mut commands = step.commands.clone();
    if groups.contains(&id) {
        let leave = (from != "default" && groups.contains(&from)).then(|| format!("remove {from}"));
        let moves = leave.into_iter().chain([format!("add {id}")]);
        commands.splice(
            0..0,
            moves.map(|change| format!("lp user %player% parent {change}")),
        );
    } else {
        losses.push(format!(
            "{id}: joining the group, which groups.yml lacks. Import LuckPerms first"
        ));
    }
    let line = |written: &String, ours| Line {
        written: written.clone(),
        ours,
    };
    Rank {
        name: onward
            .and_then(|it| it.display_name.clone())
            .unwrap_or_else(|| step.to.clone()),
        requirements: step
            .requirements
            .iter()
            .map(|it| line(it, requirement(it)))
            .collect(),
        commands: commands
            .iter()
            .map(|it| line(it, command(it, step)))
            .collect(),
        id,
    }
}

fn yaml(ranks: &[Rank]) -> String {
    let mut text = "ranks:\n".to_owned();
    for (rank, order) in ranks.iter().zip(1..) {
        let Rank {
            id,
            name,
            requirements,
            commands,
        } = rank;
        let list = |lines: &[Line], indent: &str| {
            let line = |line: &Line| match &line.ours {
                Ok(ours) => format!("{indent}- {ours}\n"),
                Err(_) => format!("{indent}# Not carried over: {}\n", quoted(&line.written)),
            };
            lines.iter().map(line).collect::<String>()
        };
        _ = writeln!(
            text,
            "  {}:\n    display-name: {}\n    order: {order}",
            quoted(id),
            quoted(name)
        );
        let is_locked = requirements
            .iter()
            .chain(commands)
            .any(|line| line.ours.is_err());
        if is_locked || !requirements.is_empty() {
            _ = write!(text, "    requirements:\n{}", list(requirements, "      "));
        }
        if is_locked {
            _ = writeln!(
                text,
                "      # Delete the next line once this rank is as it should be.\n      - {LOCK}"
            );
        }
        if commands.iter().any(|line| line.ours.is_ok()) {
            text += "    reward:\n      commands:\n";
        }
        text += &list(commands, "        ");
    }
    text
}
