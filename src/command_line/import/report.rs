//! What the owner is told at the end.

use std::fmt::{self, Display};

use indexmap::{IndexMap, IndexSet};

/// Of the things that lost the same, so many are named.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Report {
    came: Vec<String>,
    locked: IndexSet<String>,
    /// Each loss, with the things that it befell.
    left: IndexMap<String, IndexSet<String>>,
    pub(super) money: Vec<String>,
    /// What stands last, with no heading.
    pub(super) ending: Vec<String>,
}

impl Report {
    pub(super) fn came(&mut self, what: impl Display) {
        self.came.push(what.to_string());
    }

    /// Such as `3 kits from EssentialsX`. Nothing is said of none.
    pub(super) fn count(&mut self, count: usize, noun: &str, rest: &str) {
        if count > 0 {
            self.came(format!("{} {rest}", counted(count, noun)));
        }
    }

    /// Something that came, but that nobody can use until the owner has looked at it.
    pub(super) fn locked(&mut self, what: impl Display, why: impl Display) {
        self.locked.insert(format!("{what} is locked: {why}"));
    }

    pub(super) fn left(&mut self, what: impl Display) {
        self.left.entry(what.to_string()).or_default();
    }

    /// All that lost the same share one line.
    pub(super) fn left_of(&mut self, owner: impl Display, what: impl Display) {
        let owners = self.left.entry(what.to_string()).or_default();
        owners.insert(owner.to_string());
    }

    fn losses(&self) -> Vec<String> {
        let line = |(what, owners): (&String, &IndexSet<String>)| {
            let named = owners.iter().take(MOST_NAMED).map(String::as_str);
            let named = Vec::from_iter(named).join("; ");
            match owners.len() {
                0 => what.clone(),
                1..=MOST_NAMED => format!("{named}: {what}"),
                all => format!("{named} and {} more: {what}", all - MOST_NAMED),
            }
        };
        self.left.iter().map(line).collect()
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    let number = rungstone_core::model::number::grouped(count);
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Display for Report {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let sections = [
            ("Carried over:", self.came.clone()),
            (
                "Locked until you fix it:",
                self.locked.iter().cloned().collect(),
            ),
            ("Not carried over:", self.losses()),
            ("Money:", self.money.clone()),
        ];
        for (heading, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
            writeln!(to, "{heading}")?;
            for line in lines {
                // Another server's text must not steer the owner's terminal.
                writeln!(to, "  {}", line.replace(char::is_control, " "))?;
            }
            writeln!(to)?;
        }
        if !self.locked.is_empty() {
            writeln!(
                to,
                "The guide \"Moving from Paper\" says how to open what is locked."
            )?;
        }
        write!(to, "{}", self.ending.join("\n"))
    }
}
