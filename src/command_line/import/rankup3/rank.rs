//! One rank of the `ranks.yml` that is being made.

/// A requirement that nobody meets.
const LOCK: &str = r#"{type: placeholder, condition: "1 == 0", display: "Not set up yet"}"#;

pub(super) struct Rank {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) requirements: Vec<Line>,
    pub(super) commands: Vec<String>,
}

/// A requirement.
pub(super) struct Line {
    /// As Rankup3's file has it.
    pub(super) written: String,
    /// The same in our words, or why there is no such thing.
    pub(super) ours: Result<String, String>,
}

pub(super) fn to_yaml(ranks: &[Rank]) -> String {
    let mut text = "ranks:\n".to_owned();
    for (index, rank) in ranks.iter().enumerate() {
        text += &rank.to_yaml(index + 1);
    }
    text
}

impl Rank {
    pub(super) fn is_locked(&self) -> bool {
        self.requirements.iter().any(|line| line.ours.is_err())
    }

    fn to_yaml(&self, order: usize) -> String {
        let id = quoted(&self.id);
        let name = quoted(&self.name);
        let mut text = format!("  {id}:\n    display-name: {name}\n    order: {order}\n");

        if !self.requirements.is_empty() {
            text += "    requirements:\n";
            text += &list(&self.requirements, "      ");
        }
        if self.is_locked() {
            text += "      # Delete the next line once this rank is as it should be.\n";
            text += &format!("      - {LOCK}\n");
        }

        if !self.commands.is_empty() {
            text += "    reward:\n      commands:\n";
        }
        for command in &self.commands {
            text += &format!("        - {}\n", quoted(command));
        }
        text
    }
}

/// JSON's quoting is also YAML's.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn list(lines: &[Line], indent: &str) -> String {
    let item = |line: &Line| match &line.ours {
        Ok(ours) => format!("{indent}- {ours}\n"),
        Err(_) => format!("{indent}# Not carried over: {}\n", quoted(&line.written)),
    };
    lines.iter().map(item).collect()
}
