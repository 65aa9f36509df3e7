//! Turns the steps of Rankup3's ladder into ranks, and writes them.

use std::path::Path;

use anyhow::{Context, anyhow};
use rungstone_core::config::Node;
use rungstone_store::Newcomer;

use super::groups::Groups;
use super::rank::{self, Line, Rank};
use super::steps::{Step, longest_ladder, read_steps};
use super::{prestiges, translate};
use crate::Problem;
use crate::command_line::import::commands::Judge;
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

const RANKS: &str = "modules/rankup/ranks.yml";

/// The groups that stood for ranks and for prestige levels, lowest first.
#[derive(Default)]
pub(crate) struct Ladder {
    ranks: Vec<String>,
    prestiges: Vec<String>,
}

impl Ladder {
    /// Gives a player the highest rank and prestige among their groups.
    pub(crate) fn place(&self, player: &mut Newcomer, groups: &[String]) {
        let highest = |ids: &[String]| ids.iter().rposition(|id| groups.contains(id));
        let variables = &mut player.variables;
        if let Some(index) = highest(&self.ranks) {
            variables.push(("rankup.rank".to_owned(), self.ranks[index].as_str().into()));
            let reached = self.ranks[..=index].iter();
            variables.extend(reached.map(|id| (format!("rankup.first.{id}"), 1.into())));
        }
        if let Some(index) = highest(&self.prestiges) {
            variables.push(("rankup.prestige".to_owned(), (index as i64 + 1).into()));
        }
    }
}

/// `file` is `rankups.yml`. A `prestiges.yml` beside it is read too.
pub(crate) fn import(
    file: &Path,
    stage: &Stage,
    judge: &Judge,
    report: &mut Report,
) -> anyhow::Result<Ladder> {
    let written =
        Node::read_foreign(file).map_err(|cause| anyhow!("{}: {cause}", file.display()))?;
    let steps = read_steps(&written, report);
    let ladder =
        longest_ladder(&steps).context("found no steps that lead from a first rank upwards")?;
    note_steps_off_the_ladder(&steps, &ladder, report);

    let groups = Groups::read(stage);
    let mut ranks = Vec::new();
    for step in &ladder {
        ranks.push(convert(step, &steps, &groups, judge, report));
    }
    check_who_may_start(ladder[0], &mut ranks[0], &groups, report);
    let categories = translate::block_categories(&ladder);
    stage.add("modules/farming/categories.yml", "categories", &categories)?;

    // The server's own reader judges the materials, amounts and placeholders.
    stage.write(RANKS, &rank::to_yaml(&ranks))?;
    let problems = stage.problems();
    for rank in &mut ranks {
        let key = format!("ranks.{}.requirements", rank.id);
        reject_faulty(&mut rank.requirements, &key, &problems);
        for line in &rank.requirements {
            if let Err(why) = &line.ours {
                report.locked(
                    format!("the rank {}", rank.id),
                    format!("`{}`: {why}", line.written),
                );
            }
        }
    }
    stage.write(RANKS, &rank::to_yaml(&ranks))?;
    let locked = ranks.iter().filter(|rank| rank.is_locked()).count();
    let rest = match ranks.iter().find(|rank| rank.is_locked()) {
        Some(lowest) => format!(
            "in {RANKS}, {locked} of them locked. Nobody can climb to {} or past it yet",
            lowest.id
        ),
        None => format!("in {RANKS}"),
    };
    report.count(ranks.len(), "rank", &rest);

    let mut lines = ladder.iter().flat_map(|step| &step.requirements);
    if lines.any(|line| line.starts_with("item") || line.starts_with("mob-kills ")) {
        report.ending.push(
            "Check that players can get the items and kills that each rank needs. There is no \
             crafting here, and mobs come only from regions."
                .to_owned(),
        );
    }

    let levels = files::yaml(&file.with_file_name("prestiges.yml"), report);
    Ok(Ladder {
        prestiges: prestiges::import(&levels, &ladder, &groups, stage, judge, report)?,
        ranks: ranks.into_iter().map(|rank| rank.id).collect(),
    })
}

fn note_steps_off_the_ladder(steps: &[Step], ladder: &[&Step], report: &mut Report) {
    for step in steps {
        let Step { from, to, .. } = step;
        let is_on_ladder = ladder.iter().any(|rung| rung.heading == step.heading);
        if !to.is_empty() && !is_on_ladder {
            report.left(format!(
                "the step from {from} to {to}: there is one ladder here, and it is not on it"
            ));
        }
    }
}

/// The rank that `step` leads to.
fn convert(
    step: &Step,
    steps: &[Step],
    groups: &Groups,
    judge: &Judge,
    report: &mut Report,
) -> Rank {
    let id = id_of(&step.to);
    let from = id_of(&step.from);

    // Rankup3 moves a player between groups by itself. Here that takes commands.
    let mut written = Vec::new();
    if groups.all.contains(&id) {
        if from != "default" && groups.all.contains(&from) {
            written.push(format!("lp user %player% parent remove {from}"));
        }
        written.push(format!("lp user %player% parent add {id}"));
    } else {
        report.left_of(&id, "the rank gives no group, since no group has its name");
    }
    written.extend(
        step.commands
            .iter()
            .map(|line| translate::fill_tokens(line, step)),
    );
    let mut commands = Vec::new();
    let mut lost_costs = Vec::new();
    for line in written {
        match judge.command(&line, &["rank", "rank_id"]) {
            Ok(command) => commands.push(command),
            Err(dropped) if dropped.is_cost() => lost_costs.push(Line {
                written: line,
                ours: Err("it was a cost, and cannot be taken here".to_owned()),
            }),
            Err(dropped) => dropped.note(&id, report),
        }
    }

    // A display name is written on the step that leaves the rank.
    let onward = steps.iter().find(|other| id_of(&other.from) == id);
    let name = onward.and_then(|onward| onward.display_name.clone());
    let requirement = |written: &String| Line {
        written: written.clone(),
        ours: translate::requirement(written, judge),
    };
    // Whoever climbs from a rank has it, whether or not it is a group here.
    let has_own_rank = |line: &&String| line.trim().to_lowercase() == format!("group {from}");
    let requirements = step.requirements.iter().filter(|line| !has_own_rank(line));
    if step
        .requirements
        .iter()
        .any(|line| line.starts_with("itemh "))
    {
        report.left_of(&id, "keeping the items of `itemh`. Here they are handed in");
    }
    Rank {
        id,
        name: name.unwrap_or_else(|| capitalised(&step.to)),
        requirements: requirements.map(requirement).chain(lost_costs).collect(),
        commands,
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Rankup3's ladder may be for one group only.
fn check_who_may_start(step: &Step, first: &mut Rank, groups: &Groups, report: &mut Report) {
    let start = id_of(&step.from);
    if groups.of_everyone.contains(&start) {
        return;
    }
    if groups.all.contains(&start) {
        first.requirements.push(Line {
            written: format!("rank: {start}"),
            ours: Ok(translate::group(&start)),
        });
    } else {
        report.left(format!(
            "the group {start}, which alone could start the ladder. Here anyone can"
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
