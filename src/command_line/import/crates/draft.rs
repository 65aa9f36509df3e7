//! One of our crates, while it is being made.

use rungstone_core::config::Node;
use rungstone_core::model::minecraft::Named;

use crate::command_line::import::commands::{Judge, with_our_tokens};
use crate::command_line::import::files::id_of;
use crate::command_line::import::goods::{Item, material};
use crate::command_line::import::paper::Map;
use crate::command_line::import::report::Report;

/// The weights of a crate are scaled to add up to this.
const TOTAL_WEIGHT: f64 = 100.0;

pub(super) struct Draft {
    pub(super) name: String,
    /// Our keys, but for `prizes`.
    pub(super) keys: Node,
    pub(super) prizes: Vec<Prize>,
    /// Why it must be switched off.
    pub(super) faults: Vec<String>,
}

pub(super) struct Prize {
    pub(super) id: String,
    pub(super) weight: f64,
    /// Our keys, but for `weight`.
    pub(super) keys: Node,
}

impl Draft {
    pub(super) fn new(name: String, display_name: &Node) -> Self {
        Self {
            name,
            keys: Node::section().with("display-name", display_name),
            prizes: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Each place is a world's name, and then x, y and z.
    pub(super) fn bind<'a>(
        &mut self,
        places: impl Iterator<Item = [&'a str; 4]>,
        map: &Map,
        report: &mut Report,
    ) {
        let mut blocks = Vec::new();
        for [world, x, y, z] in places {
            let block = [x, y, z].map(|it| it.trim().parse::<f64>().map(f64::floor));
            match block {
                [Ok(x), Ok(y), Ok(z)] if map.is_called(Some(world)) => {
                    blocks.push(format!("{x},{y},{z}"));
                }
                _ => report.left(format!("the crate {}: its block in `{world}`", self.name)),
            }
        }
        self.keys.set("blocks", blocks);
    }

    /// `key` kept some players from winning the prize.
    pub(super) fn lose_limit(&mut self, prize: &str, key: &str) {
        self.faults.push(format!(
            "prize {prize} had `{key}`, and here anyone could win it"
        ));
    }

    /// The reward block of a prize.
    pub(super) fn reward(
        &mut self,
        prize: &str,
        items: Vec<Result<Item, String>>,
        commands: Vec<String>,
        judge: &Judge,
        report: &mut Report,
    ) -> Node {
        let owner = format!("prize {prize} of the crate {}", id_of(&self.name));
        let causes = items.iter().filter_map(|item| item.as_ref().err());
        self.faults
            .extend(causes.map(|cause| format!("prize {prize}: {cause}")));
        let items = items.into_iter().filter(Result::is_ok);
        let items: Vec<_> = items
            .filter_map(|it| Item::noted(it, &owner, report))
            .collect();
        let mut kept = Vec::new();
        for written in commands {
            match judge.command(&written, &[]) {
                Ok(command) => kept.push(command),
                Err(dropped) if dropped.is_decorative => dropped.note(&owner, report),
                Err(dropped) => self
                    .faults
                    .push(format!("prize {prize}: {}", dropped.cause())),
            }
        }
        Node::section().with("items", items).with("commands", kept)
    }

    /// `None` if it has no prize.
    pub(super) fn finish(self, report: &mut Report) -> Option<Node> {
        let owner = format!("the crate {}", id_of(&self.name));
        let total: f64 = self.prizes.iter().map(|prize| prize.weight).sum();
        if !total.is_normal() {
            report.left(format!("{owner}, which has no prize that can be won"));
            return None;
        }
        let mut prizes = Node::section();
        for (index, prize) in self.prizes.into_iter().enumerate() {
            let weight = format!("{:.6}", prize.weight / total * TOTAL_WEIGHT);
            let weight = weight.trim_end_matches('0').trim_end_matches('.');
            let mut id = id_of(&prize.id);
            if !prizes.get(&id).is_empty() {
                id = format!("{id}-{index}");
            }
            prizes.set(&id, prize.keys.with("weight", weight));
        }
        for fault in &self.faults {
            report.locked(&owner, fault);
        }
        let switch = (!self.faults.is_empty()).then_some(false);
        Some(self.keys.with("enabled", switch).with("prizes", prizes))
    }
}

/// A weight that is negative, or no number, is none.
pub(super) fn weight(written: &Node) -> Option<f64> {
    written
        .parsed()
        .filter(|&weight: &f64| weight.is_finite() && weight >= 0.0)
}

pub(super) fn icon(name: Option<&str>) -> Option<String> {
    Some(material(name?)?.key().to_uppercase())
}

pub(super) fn texts(written: &Node) -> Vec<String> {
    written
        .lines()
        .iter()
        .map(|line| with_our_tokens(line))
        .collect()
}
