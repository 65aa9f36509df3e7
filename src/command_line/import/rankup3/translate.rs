//! One requirement or command in our words, or why it has none.

use rungstone_core::model::number;
use rust_decimal::{Decimal, RoundingStrategy};

use super::steps::Step;
use crate::command_line::import::quoted;

pub(super) fn requirement(written: &str) -> Result<String, String> {
    let (name, value) = written
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((written, ""));
    let (value, words) = (value.trim(), value.split_whitespace().collect::<Vec<_>>());
    // Rounded up, and spelt out in full.
    let amount = |text: &str, decimals| {
        let amount = number::unsigned(text)
            .or_else(|error| Decimal::from_scientific(text).map_err(|_| error));
        let amount = amount.map_err(|error| error.about(text))?;
        Ok::<_, String>(
            amount
                .round_dp_with_strategy(decimals, RoundingStrategy::AwayFromZero)
                .normalize(),
        )
    };
    let condition = |text: String| format!("type: placeholder, condition: {}", quoted(&text));
    let keys = match (
        name.trim_end_matches(':').to_lowercase().as_str(),
        words.as_slice(),
    ) {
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
        ("total-mob-kills", _) => {
            format!(
                "type: counter, key: kills.mobs, amount: {}",
                amount(value, 0)?
            )
        }
        ("item", [material, count]) => {
            format!(
                "type: item, material: {}, amount: {}",
                quoted(material),
                amount(count, 0)?
            )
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

pub(super) fn command(written: &str, step: &Step) -> Result<String, String> {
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
        let spellings = [
            format!("{{{{ {name} }}}}"),
            format!("{{{{{name}}}}}"),
            format!("{{{name}}}"),
        ];
        spellings
            .iter()
            .fold(line, |line, spelling| line.replace(spelling, value))
    };
    let line = tokens.into_iter().fold(written.to_owned(), fill);
    let is_capitals = |name: &str| {
        !name.is_empty() && name.chars().all(|it| it.is_ascii_uppercase() || it == '_')
    };
    let is_token = |rest: &str| {
        rest.split_once('}')
            .is_some_and(|(name, _)| is_capitals(name))
    };
    if line.contains("{{") || line.contains("{%") || line.split('{').skip(1).any(is_token) {
        return Err("it has a token that nothing here fills".to_owned());
    }
    Ok(quoted(&line))
}
