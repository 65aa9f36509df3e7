//! Rankup3's `prestiges.yml`. Every prestige here has the same price and reward, so prestige comes
//! over switched on only if that makes none of them cheaper.

use rungstone_core::config::Node;
use rungstone_core::model::number::grouped;
use rust_decimal::Decimal;

use super::groups::Groups;
use super::steps::{Step, other_operation, requirement_lines};
use crate::command_line::import::commands::Judge;
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

/// Returns the group of each prestige level, from the first.
pub(super) fn import(
    file: &Node,
    ladder: &[&Step],
    groups: &Groups,
    stage: &Stage,
    judge: &Judge,
    report: &mut Report,
) -> anyhow::Result<Vec<String>> {
    let (levels, level_groups): (Vec<_>, Vec<_>) = in_order(file).into_iter().unzip();
    if levels.is_empty() {
        return Ok(Vec::new());
    }
    let mut faults = Vec::new();
    if ladder.iter().any(|step| step.varies_by_prestige) {
        faults.push("ranks needed more after each prestige".to_owned());
        report.left("what ranks needed after a prestige. Everyone now pays each rank's first list");
    }
    let mut costs = Vec::new();
    for level in &levels {
        let mut cost = Decimal::ZERO;
        let lines = requirement_lines(level.get("requirements"));
        for line in lines.into_iter().chain(other_operation(level)) {
            match line.trim().strip_prefix("money ").map(files::amount) {
                Some(Ok(amount)) => cost = cost.saturating_add(amount),
                _ => faults.push(format!("it can need only money here, not `{line}`")),
            }
        }
        costs.push(files::rounded_up(cost, judge.decimals()));
    }
    let cost = costs.iter().copied().max().unwrap_or_default();
    let lowest = costs.iter().copied().min().unwrap_or_default();
    if lowest < cost {
        let lowest = grouped(lowest);
        report.left(format!(
            "the lower prices of prestige levels, which began at {lowest}"
        ));
    }

    let moves = group_moves(ladder, &level_groups, groups, report);
    let judged = moves.iter().map(|line| judge.command(line, &["level"]));
    let mut commands: Vec<_> = judged.flatten().collect();
    let lists: Vec<_> = levels
        .iter()
        .map(|level| level.get("commands").lines())
        .collect();
    for line in lists.iter().flatten() {
        match judge.command(line, &[]) {
            Err(dropped) => dropped.note("prestige", report),
            Ok(command) if commands.contains(&command) => {}
            Ok(command) if lists.iter().all(|list| list.contains(line)) => commands.push(command),
            Ok(_) => report.left(format!("prestige: `{line}`, which not every level ran")),
        }
    }

    for fault in &faults {
        report.locked(
            "prestige",
            format!("{fault}. It has `enabled: false` in modules/rankup/config.yml"),
        );
    }
    let price = grouped(cost);
    report.count(
        levels.len(),
        "prestige level",
        &format!("at {price} each, which was the highest price"),
    );
    let values = [
        ("enabled", faults.is_empty().into()),
        ("max-level", levels.len().into()),
        ("cost", cost.to_string().into()),
        ("cost-multiplier", 1.into()),
        ("reward-commands", commands.into()),
    ];
    let values = values.map(|(key, value): (_, Node)| (vec!["prestige", key], value));
    stage.edit("modules/rankup/config.yml", values)?;
    Ok(level_groups)
}

/// Rankup3 takes a player out of the top rank's group, and puts them in those of the ladder's start
/// and of their prestige level.
fn group_moves(
    ladder: &[&Step],
    level_groups: &[String],
    groups: &Groups,
    report: &mut Report,
) -> Vec<String> {
    let top = ladder.last().map(|step| id_of(&step.to));
    let start = ladder.first().map(|step| id_of(&step.from));
    let start = start.filter(|it| groups.all.contains(it) && !groups.of_everyone.contains(it));
    let mut moves = Vec::from_iter(top.map(|top| format!("remove {top}")));
    moves.extend(start.map(|start| format!("add {start}")));

    let stem = level_groups.first().and_then(|it| it.strip_suffix('1'));
    let is_numbered = |stem: &&str| {
        let mut numbered = level_groups.iter().zip(1..);
        numbered.all(|(id, level)| *id == format!("{stem}{level}") && groups.all.contains(id))
    };
    match stem.filter(is_numbered) {
        Some(stem) => moves.push(format!("add {stem}%level%")),
        None => report.left("the groups of prestige levels. A new prestige gives none"),
    }
    let command = |change| format!("lp user %player% parent {change}");
    moves.into_iter().map(command).collect()
}

fn group(level: &Node, key: &str) -> String {
    id_of(level.get(key).text().unwrap_or_default())
}

/// Each level with its group. The first has no `rank`, and each other's `rank` is the `next` of the
/// one before. In older files `next` is a heading, whose `rank` is the group.
fn in_order(file: &Node) -> Vec<(&Node, String)> {
    let levels = file.entries().iter().map(|(_, level)| level);
    let mut unused: Vec<_> = levels.filter(|it| !group(it, "next").is_empty()).collect();
    let mut ordered = Vec::new();
    let mut held = String::new();
    while let Some(index) = unused.iter().position(|it| group(it, "rank") == held) {
        let level = unused.remove(index);
        let next = group(level, "next");
        let is_rank = unused.iter().any(|other| group(other, "rank") == next);
        let heading = level.get("next").text().unwrap_or_default();
        let under_heading = group(file.get(heading), "rank");
        let is_heading = !is_rank && !under_heading.is_empty() && under_heading != held;
        held = if is_heading { under_heading } else { next };
        ordered.push((level, held.clone()));
    }
    ordered
}
