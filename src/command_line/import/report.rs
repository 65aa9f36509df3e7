//! What the owner is told at the end.

use std::fmt::{self, Display};

use indexmap::IndexSet;

#[derive(Default)]
pub(super) struct Report {
    came: Vec<String>,
    locked: IndexSet<String>,
    left: IndexSet<String>,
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
        self.left.insert(what.to_string());
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    let number = rungstone_core::model::number::grouped(count);
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Display for Report {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let sections: [(&str, Vec<&String>); 4] = [
            ("Carried over:", self.came.iter().collect()),
            ("Locked until you fix it:", self.locked.iter().collect()),
            ("Not carried over:", self.left.iter().collect()),
            ("Money:", self.money.iter().collect()),
        ];
        for (heading, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
            writeln!(to, "{heading}")?;
            for line in lines {
                // Another server's text must not steer the owner's terminal.
                writeln!(to, "  {}", line.replace(char::is_control, " "))?;
            }
            writeln!(to)?;
        }
        write!(to, "{}", self.ending.join("\n"))
    }
}
