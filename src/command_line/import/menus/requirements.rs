//! DeluxeMenus' requirements, as one of our conditions.

use rungstone_core::config::Node;
use rungstone_core::text::placeholders;

use crate::command_line::import::commands::{Judge, with_our_tokens};
use crate::command_line::import::files;

/// Each comparison, with its opposite.
const SIGNS: [(&str, &str, &str); 7] = [
    ("==", "==", "!="),
    ("!=", "!=", "=="),
    (">=", ">=", "<"),
    ("<=", "<=", ">"),
    (">", ">", "<="),
    ("<", "<", ">="),
    ("string equals", "==", "!="),
];

/// `block` holds `requirements`. It is `None` if there are none. The error names one that has no
/// meaning here.
pub(super) fn condition(block: &Node, judge: &Judge) -> Result<Option<String>, String> {
    let mut all = Vec::new();
    for (name, requirement) in block.get("requirements").entries() {
        let failed = || format!("its requirement `{name}` has no meaning here");
        let comparison = comparison(requirement, judge).filter(|it| is_answered(it, judge));
        all.push(comparison.ok_or_else(failed)?);
    }
    if all.is_empty() && !block.is_empty() && block.get("deny_commands").is_empty() {
        return Err("its requirements cannot be read".to_owned());
    }
    Ok(Some(all.join(" && ")).filter(|all| !all.is_empty()))
}

fn comparison(requirement: &Node, judge: &Judge) -> Option<String> {
    let text = |key| requirement.get(key).text();
    let kind = text("type")?.trim().to_lowercase();
    let opposite = kind.strip_prefix('!').filter(|_| kind != "!=");
    let (left, sign, right) = match opposite.unwrap_or(&kind) {
        "has permission" | "has perm" | "haspermission" => {
            let [node] = judge.nodes.translate(text("permission")?).try_into().ok()?;
            (
                format!("%luckperms_has_permission_{node}%"),
                "==",
                "yes".to_owned(),
            )
        }
        "has money" | "hasmoney" => {
            let amount = files::amount(text("amount")?).ok()?;
            ("%vault_eco_balance%".to_owned(), ">=", amount.to_string())
        }
        "string equals ignorecase" if opposite.is_none() => {
            (text("input")?.to_owned(), "==", text("output")?.to_owned())
        }
        sign => (text("input")?.to_owned(), sign, text("output")?.to_owned()),
    };
    let (_, same, other) = SIGNS.iter().find(|(known, ..)| *known == sign)?;
    let sign = if opposite.is_some() { other } else { same };
    let is_plain =
        |side: &String| !side.trim().is_empty() && !side.contains(['&', '|', '=', '<', '>']);
    (is_plain(&left) && is_plain(&right))
        .then(|| with_our_tokens(&format!("{left} {sign} {right}")))
}

fn is_answered(text: &str, judge: &Judge) -> bool {
    let mut names = text.split('%').skip(1).step_by(2);
    names.all(|name| name == "player" || placeholders::is_known(judge.world(), name))
}
