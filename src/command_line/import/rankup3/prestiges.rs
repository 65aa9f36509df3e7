//! Rankup3's `prestiges.yml`. Every prestige here has the same price and reward, so prestige comes
//! over switched on only if that makes none of them cheaper.

use rungstone_core::config::Node;
use rungstone_core::model::number::grouped;
use rust_decimal::Decimal;

use super::steps::Step;
use crate::command_line::import::commands::Judge;
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

/// Returns the group of each prestige level, from the first.
pub(super) fn import(
    file: &Node,
    ladder: &[&Step],
    stage: &Stage,
    judge: &Judge,
    report: &mut Report,
) -> anyhow::Result<Vec<String>> {
    let levels = in_order(file);
    if levels.is_empty() {
        return Ok(Vec::new());
    }
    let mut faults = Vec::new();
    if ladder.iter().any(|step| step.varies_by_prestige) {
        faults.push("ranks needed more after each prestige".to_owned());
        report.left("what ranks needed after a prestige. Everyone now pays each rank's first list");
    }
    let mut cost = Decimal::ZERO;
    for line in levels
        .iter()
        .flat_map(|level| level.get("requirements").lines())
    {
        match line.trim().strip_prefix("money ").map(files::amount) {
            Some(Ok(amount)) => cost = cost.max(files::rounded_up(amount, judge.decimals())),
            _ => faults.push(format!("it can need only money here, not `{line}`")),
        }
    }

    let mut commands = Vec::new();
    let top = ladder
        .last()
        .map(|step| id_of(&step.to))
        .unwrap_or_default();
    commands.extend(judge.command(&format!("lp user %player% parent remove {top}"), &[]));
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
    Ok(levels.iter().map(|level| group(level, "next")).collect())
}

fn group(level: &Node, key: &str) -> String {
    id_of(level.get(key).text().unwrap_or_default())
}

/// The first prestige has no `rank`, and each other's `rank` is the `next` of the one before.
fn in_order(file: &Node) -> Vec<&Node> {
    let levels = file.entries().iter().map(|(_, level)| level);
    let mut unused: Vec<_> = levels.filter(|it| !group(it, "next").is_empty()).collect();
    let mut ordered = Vec::new();
    let mut held = String::new();
    while let Some(index) = unused.iter().position(|it| group(it, "rank") == held) {
        held = group(unused[index], "next");
        ordered.push(unused.remove(index));
    }
    ordered
}
