//! Rankup3's `rankups.yml`: steps from one group to the next. A rank that loses a requirement or a
//! command is locked, so that it is never cheaper or poorer than it was.

use std::fmt::Write;
use std::path::Path;

use anyhow::Context;
use rungstone_core::config::Field;
use rungstone_core::number;
use rust_decimal::{Decimal, RoundingStrategy};

use super::{Target, entry, id_of, quoted, read_file, text_of};

const RANKS: &str = "modules/rankup/ranks.yml";
const GROUPS: &str = "modules/permissions/groups.yml";
const KNOWN_KEYS: [&str; 5] = ["rank", "next", "requirements", "commands", "display-name"];
const LOCK: &str = r#"{type: placeholder, condition: "1 == 0", display: "Not set up yet"}"#;

struct Step {
    from: String,
    to: String,
    /// Of the rank that it starts from.
    display_name: Option<String>,
    requirements: Vec<String>,
    commands: Vec<String>,
}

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
    let steps = read_file(file, |file| {
        let steps = file.entries().into_iter();
        steps
            .filter_map(|(heading, step)| read_step(heading, &step, &mut losses))
            .collect::<Vec<_>>()
    })?;
    let ladder =
        longest_ladder(&steps).context("found no steps that lead from a first rank upwards")?;
    for Step { from, to, .. } in
        steps.iter().filter(|it| !ladder.iter().any(|on| std::ptr::eq(*on, *it)))
    {
        losses.push(format!(
            "the step from {from} to {to}: there is one ladder here, and it is not on it"
        ));
    }
    let target = Target::open(dir, RANKS)?;
    let groups: Vec<_> = read_file(&dir.join(GROUPS), |file| {
        entry(file, "groups").iter().flat_map(Field::keys).map(id_of).collect()
    })?;
    let mut ranks: Vec<_> =
        ladder.iter().map(|step| convert(step, &steps, &groups, &mut losses)).collect();

    // The server's own reader judges the materials, amounts, placeholders and commands.
    let problems = target.write(&yaml(&ranks))?;
    for Rank { id, requirements, commands, .. } in &mut ranks {
        for (key, lines) in [("requirements", requirements), ("reward.commands", commands)] {
            for (index, line) in lines.iter_mut().filter(|line| line.ours.is_ok()).enumerate() {
                let place = format!("ranks.{id}.{key}[{index}]");
                if let Some(problem) = problems.iter().find(|it| it.key.starts_with(&place)) {
                    let cause = problem.cause.split(" Until this is mended").next();
                    line.ours = Err(cause.unwrap_or_default().to_owned());
                }
            }
        }
    }
    for Rank { id, requirements, commands, .. } in &ranks {
        for Line { written, ours } in requirements.iter().chain(commands) {
            losses.extend(
                ours.as_ref().err().map(|why| format!("{id} is locked: `{written}`: {why}")),
            );
        }
    }
    losses.extend(target.finish(&yaml(&ranks), &format!("{} ranks", ranks.len()))?);
    losses.push("who has which rank: Rankup3 does not store that. Use /rankupadmin set".to_owned());
    Ok(losses)
}

fn read_step(heading: &str, step: &Field, losses: &mut Vec<String>) -> Option<Step> {
    let link = |key| step.is_section().then(|| text_of(step, key)).flatten();
    let (Some(from), Some(to)) = (link("rank"), link("next")) else {
        losses.push(format!("{heading}: it lacks a `rank` or a `next`"));
        return None;
    };
    let mut requirements = Vec::new();
    for (key, _) in step.entries().iter().filter(|it| !KNOWN_KEYS.contains(&&*it.0.to_lowercase()))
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
    written.iter().for_each(|it| read_requirements(heading, it, &mut requirements, losses));
    let commands = entry(step, "commands").map(|it| it.list().iter().flat_map(lines).collect());
    Some(Step {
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
    entries.map(|(key, rest)| format!("{key}: {}", rest.text().unwrap_or_default())).collect()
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
            all.extend(value.list().iter().flat_map(lines).map(|value| format!("{name} {value}")));
        }
    }
}

/// Follows `next` from each rank that no step leads to.
fn longest_ladder(steps: &[Step]) -> Option<Vec<&Step>> {
    let leads_to = |step: &Step, other: &Step| id_of(&step.to) == id_of(&other.from);
    let climb = |first| {
        let mut ladder: Vec<&Step> = vec![first];
        while let Some(next) = steps.iter().find(|it| {
            ladder.last().is_some_and(|last| leads_to(last, it))
                && !ladder.iter().any(|on| leads_to(it, on))
                && id_of(&it.to) != id_of(&it.from)
        }) {
            ladder.push(next);
        }
        ladder
    };
    let firsts = steps.iter().filter(|it| !steps.iter().any(|other| leads_to(other, it)));
    firsts.rev().map(climb).max_by_key(Vec::len)
}

fn convert(step: &Step, steps: &[Step], groups: &[String], losses: &mut Vec<String>) -> Rank {
    let (id, from) = (id_of(&step.to), id_of(&step.from));
    let onward = steps.iter().find(|it| id_of(&it.from) == id);
    let mut commands = step.commands.clone();
    if groups.contains(&id) {
        let leave = (from != "default" && groups.contains(&from)).then(|| format!("remove {from}"));
        let moves = leave.into_iter().chain([format!("add {id}")]);
        commands.splice(0..0, moves.map(|change| format!("lp user %player% parent {change}")));
    } else {
        losses.push(format!(
            "{id}: joining the group, which groups.yml lacks. Import LuckPerms first"
        ));
    }
    let line = |written: &String, ours| Line { written: written.clone(), ours };
    Rank {
        name: onward.and_then(|it| it.display_name.clone()).unwrap_or_else(|| step.to.clone()),
        requirements: step.requirements.iter().map(|it| line(it, requirement(it))).collect(),
        commands: commands.iter().map(|it| line(it, command(it, step))).collect(),
        id,
    }
}

fn requirement(written: &str) -> Result<String, String> {
    let (name, value) = written.trim().split_once(char::is_whitespace).unwrap_or((written, ""));
    let (value, words) = (value.trim(), value.split_whitespace().collect::<Vec<_>>());
    // Rounded up, and spelt out in full.
    let amount = |text: &str, decimals| {
        let amount = number::unsigned(text)
            .or_else(|error| Decimal::from_scientific(text).map_err(|_| error));
        let amount = amount.map_err(|error| error.about(text))?;
        Ok::<_, String>(
            amount.round_dp_with_strategy(decimals, RoundingStrategy::AwayFromZero).normalize(),
        )
    };
    let condition = |text: String| format!("type: placeholder, condition: {}", quoted(&text));
    let keys = match (name.trim_end_matches(':').to_lowercase().as_str(), words.as_slice()) {
        ("money", _) => format!("type: money, amount: {}", amount(value, 2)?),
        ("moneyh", _) => {
            let amount = amount(value, 2)?;
            let display = quoted(&format!("Hold {}", number::grouped(amount)));
            format!("{}, display: {display}", condition(format!("%vault_eco_balance% >= {amount}")))
        }
        ("playtime-minutes", _) => format!("type: playtime, time: {}m", amount(value, 2)?),
        ("total-mob-kills", _) => {
            format!("type: counter, key: kills.mobs, amount: {}", amount(value, 0)?)
        }
        ("item", [material, count]) => {
            format!("type: item, material: {}, amount: {}", quoted(material), amount(count, 0)?)
        }
        ("permission", [node]) => format!("type: permission, node: {}", quoted(node)),
        ("placeholder", [left, sign, right @ ..]) => condition(format!(
            "{left} {} {}",
            if *sign == "=" { "==" } else { sign },
            right.join(" ")
        )),
        _ => return Err("no requirement here means the same".to_owned()),
    };
    Ok(format!("{{{keys}}}"))
}

fn command(written: &str, step: &Step) -> Result<String, String> {
    let tokens = [
        ("player", "%player%"),
        ("PLAYER", "%player%"),
        ("next.rank", &step.to),
        ("RANK", &step.to),
        ("rank.rank", &step.from),
        ("OLD_RANK", &step.from),
        ("next.name", "%rank%"),
        ("RANK_NAME", "%rank%"),
    ];
    let fill = |line: String, (name, value): (&str, &str)| {
        let spellings =
            [format!("{{{{ {name} }}}}"), format!("{{{{{name}}}}}"), format!("{{{name}}}")];
        spellings.iter().fold(line, |line, spelling| line.replace(spelling, value))
    };
    let line = tokens.into_iter().fold(written.to_owned(), fill);
    let is_capitals = |name: &str| {
        !name.is_empty() && name.chars().all(|it| it.is_ascii_uppercase() || it == '_')
    };
    let is_token = |rest: &str| rest.split_once('}').is_some_and(|(name, _)| is_capitals(name));
    if line.contains("{{") || line.contains("{%") || line.split('{').skip(1).any(is_token) {
        return Err("it has a token that nothing here fills".to_owned());
    }
    Ok(quoted(&line))
}

fn yaml(ranks: &[Rank]) -> String {
    let mut text = "ranks:\n".to_owned();
    for (rank, order) in ranks.iter().zip(1..) {
        let Rank { id, name, requirements, commands } = rank;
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
        let is_locked = requirements.iter().chain(commands).any(|line| line.ours.is_err());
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
