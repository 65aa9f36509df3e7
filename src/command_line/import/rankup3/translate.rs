//! One requirement in our words, or why it has none, and the tokens of a command.

use rungstone_core::config::Node;
use rungstone_core::model::minecraft::{BlockKind, EntityKind, Named};
use rungstone_core::model::number;
use rungstone_core::stats::variables::Variable;
use rust_decimal::Decimal;

use super::rank::quoted;
use super::steps::Step;
use crate::command_line::import::commands::Judge;
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::goods::material;

/// A requirement's name, and the rest of its line.
fn split(written: &str) -> (String, &str) {
    let parts = written.trim().split_once(char::is_whitespace);
    let (name, value) = parts.unwrap_or((written, ""));
    (name.trim_end_matches(':').to_lowercase(), value.trim())
}

pub(super) fn group(name: &str) -> String {
    format!("{{type: group, group: {}}}", quoted(&id_of(name)))
}

/// The farming category that counts one kind of block.
fn category_of(block: &str) -> String {
    format!("broken_{}", id_of(block))
}

/// A category for each block of a `block-break`, since only those blocks are counted.
pub(super) fn block_categories(ladder: &[&Step]) -> Node {
    let mut categories = Node::section();
    for written in ladder.iter().flat_map(|step| &step.requirements) {
        let (name, value) = split(written);
        let block = value.split(' ').next().unwrap_or_default();
        if name == "block-break" && BlockKind::find(block).is_some() {
            let category = Node::section().with("tracked", vec![block]);
            categories.set(&category_of(block), category);
        }
    }
    categories
}

pub(super) fn requirement(written: &str, judge: &Judge) -> Result<String, String> {
    let (name, value) = split(written);
    let words: Vec<_> = value.split_whitespace().collect();

    let counter = |key: String, count| {
        let count = amount(count, 0)?;
        Ok::<_, String>(format!(
            "type: counter, key: {}, amount: {count}",
            quoted(&key)
        ))
    };
    let level = |count| format!("type: level, variable: exp, amount: {count}");
    let condition = |text: String| format!("type: placeholder, condition: {}", quoted(&text));
    let keys = match (name.as_str(), words.as_slice()) {
        ("money", _) => format!("type: money, amount: {}", amount(value, 2)?),
        ("moneyh", _) => {
            let amount = amount(value, 2)?;
            let display = quoted(&format!("Hold {}", number::grouped(amount)));
            format!(
                "{}, display: {display}",
                condition(format!("%vault_eco_balance% >= {amount}"))
            )
        }
        ("playtime-minutes", _) => format!("type: playtime, time: {}m", amount(value, 2)?),
        ("total-mob-kills", _) => counter("kills.mobs".to_owned(), value)?,
        ("mob-kills", [mob, count]) => counter(format!("kills.mob.{}", mob_of(mob)), count)?,
        ("block-break", [block, count]) => {
            counter(format!("farming.{}.harvested", category_of(block)), count)?
        }
        ("xp-level", _) => format!("{}, take: true", level(levels(value, judge)?)),
        // Levels start at 1 here, and at 0 there.
        ("xp-levelh", _) => level(levels(value, judge)? + Decimal::ONE),
        ("group", [name]) => return Ok(group(name)),
        ("item" | "itemh", [name, count]) => {
            let kind = material(name).ok_or(format!("no item here is called `{name}`"))?;
            let kind = kind.key().to_uppercase();
            format!(
                "type: item, material: {kind}, amount: {}",
                amount(count, 0)?
            )
        }
        ("permission", [node]) => {
            let ours = judge.nodes.translate(node);
            format!(
                "type: permission, node: {}",
                quoted(ours.first().map_or(node, String::as_str))
            )
        }
        ("group" | "permission", [_, _, ..]) => {
            let node_of = |word: &str| match name.as_str() {
                "group" => format!("group.{}", id_of(word)),
                _ => judge.nodes.translate(word).swap_remove(0),
            };
            let test = |word: &&str| format!("%luckperms_has_permission_{}% == yes", node_of(word));
            let any = Vec::from_iter(words.iter().map(test)).join(" || ");
            let display = quoted(&format!("Have the {name} {}", words.join(" or ")));
            format!("{}, display: {display}", condition(any))
        }
        ("placeholder", [left, sign, right @ ..]) => {
            let sign = if *sign == "=" { "==" } else { sign };
            condition(format!("{left} {sign} {}", right.join(" ")))
        }
        _ => return Err("no requirement here means the same".to_owned()),
    };
    Ok(format!("{{{keys}}}"))
}

/// A name that is no mob's stays, for the server's own reader to refuse.
fn mob_of(written: &str) -> String {
    EntityKind::find(written).map_or_else(|| id_of(written), |kind| kind.key().to_owned())
}

/// A number of levels, if a player can have so many.
fn levels(text: &str, judge: &Judge) -> Result<Decimal, String> {
    let count = amount(text, 0)?;
    let variable = Variable::declared(judge.world(), "exp");
    let highest = variable.and_then(|it| Some(it.curve()?.max_level()));
    match highest.ok_or("there is no variable `exp` with levels")? {
        highest if count < highest.into() => Ok(count),
        highest => Err(format!("the levels of the variable `exp` end at {highest}")),
    }
}

/// Reads a number such as `1.5k` or `1e6`, and rounds it up.
fn amount(text: &str, decimals: u32) -> Result<Decimal, String> {
    Ok(files::rounded_up(files::amount(text)?, decimals))
}

/// Fills in the tokens for the names of the two ranks.
pub(super) fn fill_tokens(written: &str, step: &Step) -> String {
    let tokens = [
        ("next.rank", step.to.as_str()),
        ("RANK", &step.to),
        ("rank.rank", &step.from),
        ("OLD_RANK", &step.from),
        ("next.name", "%rank%"),
        ("RANK_NAME", "%rank%"),
    ];
    let mut line = written.to_owned();
    for (name, value) in tokens {
        // Rankup3 has spelt a token `{{ name }}`, `{{name}}` and `{name}`.
        for (open, close) in [("{{ ", " }}"), ("{{", "}}"), ("{", "}")] {
            line = line.replace(&format!("{open}{name}{close}"), value);
        }
    }
    line
}
