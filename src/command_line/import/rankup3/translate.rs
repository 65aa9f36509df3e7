//! One requirement or command in our words, or why it has none.

use rungstone_core::model::number;
use rust_decimal::{Decimal, RoundingStrategy};

use super::steps::Step;
use crate::command_line::import::yaml::quoted;

pub(super) fn requirement(written: &str) -> Result<String, String> {
    let (name, value) = written
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((written, ""));
    let name = name.trim_end_matches(':').to_lowercase();
    let value = value.trim();
    let words: Vec<_> = value.split_whitespace().collect();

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
        ("placeholder", [left, sign, right @ ..]) => {
            let sign = if *sign == "=" { "==" } else { sign };
            condition(format!("{left} {sign} {}", right.join(" ")))
        }
        _ => return Err("no requirement here means the same".to_owned()),
    };
    Ok(format!("{{{keys}}}"))
}

/// Reads a number such as `1.5k` or `1e6`, and rounds it up.
fn amount(text: &str, decimals: u32) -> Result<Decimal, String> {
    let exact = number::unsigned(text)
        .or_else(|error| Decimal::from_scientific(text).map_err(|_| error.about(text)))?;
    let rounded = exact.round_dp_with_strategy(decimals, RoundingStrategy::AwayFromZero);
    Ok(rounded.normalize())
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
    let mut line = written.to_owned();
    for (name, value) in tokens {
        // Rankup3 has spelt a token `{{ name }}`, `{{name}}` and `{name}`.
        for (open, close) in [("{{ ", " }}"), ("{{", "}}"), ("{", "}")] {
            line = line.replace(&format!("{open}{name}{close}"), value);
        }
    }
    if has_token(&line) {
        return Err("it has a token that nothing here fills".to_owned());
    }
    Ok(quoted(&line))
}

fn has_token(line: &str) -> bool {
    let is_name = |name: &str| {
        let is_allowed = |letter: char| letter.is_ascii_uppercase() || letter == '_';
        !name.is_empty() && name.chars().all(is_allowed)
    };
    let has_old_token = line
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.split_once('}'))
        .any(|(name, _)| is_name(name));
    has_old_token || line.contains("{{") || line.contains("{%")
}
