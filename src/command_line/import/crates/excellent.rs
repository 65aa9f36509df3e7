//! ExcellentCrates. It draws a rarity first, and then one of that rarity's rewards.

use std::collections::HashMap;
use std::path::Path;

use rungstone_core::config::Node;

use super::draft::{Draft, Prize, texts, weight};
use crate::command_line::import::commands::Judge;
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::goods::{Item, read_saved_item};
use crate::command_line::import::paper::Map;
use crate::command_line::import::report::Report;

/// Keys of a reward that keep some players from winning it.
const RESTRICTIONS: [&str; 2] = ["Required_Permissions", "Ignored_For_Permissions"];

fn crate_files(plugin: &Path, report: &mut Report) -> Vec<(String, Node)> {
    let paths = files::list(&files::child(plugin, "crates"), &[".yml"]);
    let read = |path: &_| (files::stem(path), files::yaml(path, report));
    paths.iter().map(AsRef::as_ref).map(read).collect()
}

/// For each key that opens one crate, the id of that crate.
pub(crate) fn crates_by_key(plugins: &Path) -> HashMap<String, String> {
    let mut crates = HashMap::new();
    for (name, file) in crate_files(&plugins.join("ExcellentCrates"), &mut Report::default()) {
        for key in file.at("Key.Ids").lines() {
            crates
                .entry(key.to_lowercase())
                .or_insert_with(|| id_of(&name));
        }
    }
    crates
}

pub(super) fn read_all(plugin: &Path, map: &Map, judge: &Judge, report: &mut Report) -> Vec<Draft> {
    let config = files::yaml(&plugin.join("config.yml"), report);
    let rarities = config.at("Rewards.Rarities").or(config.get("Rarities"));
    let mut drafts = Vec::new();
    for (name, file) in crate_files(plugin, report) {
        let mut draft = Draft::new(name, file.get("Name"));
        let positions = file
            .at("Block.Positions")
            .or(file.at("Block.Locations"))
            .lines();
        let places =
            positions
                .iter()
                .filter_map(|line| match line.split(',').collect::<Vec<_>>()[..] {
                    [x, y, z, .., world] => Some([world, x, y, z]),
                    _ => None,
                });
        draft.bind(places, map, report);
        read_gate(&file, &mut draft);
        report.left_of(
            format!("the crate {}", id_of(&draft.name)),
            "the look of its key",
        );
        let rewards = file.at("Rewards.List").entries();
        for (id, reward) in rewards {
            let weight = chance(reward, rewards, rarities).unwrap_or_else(|cause| {
                draft.faults.push(format!("prize {id}: {cause}"));
                1.0
            });
            let keys = read_prize(id, reward, &mut draft, judge, report);
            draft.prizes.push(Prize {
                id: id.clone(),
                weight,
                keys,
            });
        }
        drafts.push(draft);
    }
    drafts
}

fn read_gate(file: &Node, draft: &mut Draft) {
    if file.get("Permission_Required").is_true() {
        let node = format!("excellentcrates.crate.{}", draft.name.to_lowercase());
        draft.keys.set("permission", node);
    }
    let is_set = |node: &Node| node.parsed::<f64>().is_some_and(|it| it != 0.0);
    if is_set(file.at("Opening.Cooldown")) {
        draft.faults.push("a crate here has no cooldown".to_owned());
    }
    if file
        .at("Opening.Cost")
        .entries()
        .iter()
        .any(|(_, cost)| is_set(cost))
    {
        draft
            .faults
            .push("a crate here costs only its key".to_owned());
    }
}

/// The reward's weight among all of the crate's.
fn chance(reward: &Node, all: &[(String, Node)], rarities: &Node) -> Result<f64, String> {
    let own_weight = |reward: &Node| weight(reward.get("Weight").or(reward.get("Chance")));
    let rarity_of = |reward: &Node| reward.get("Rarity").text().unwrap_or("").to_lowercase();
    let own = own_weight(reward).ok_or("its weight is no number")?;
    let rarity = rarity_of(reward);
    let alike: Vec<_> = all
        .iter()
        .filter(|(_, other)| rarity_of(other) == rarity)
        .collect();
    if alike.len() == all.len() || own == 0.0 {
        return Ok(own);
    }
    let settings = rarities.get(&rarity);
    let of_rarity = weight(settings.get("Weight").or(settings.get("Chance")));
    let of_rarity = of_rarity.ok_or(format!(
        "config.yml has no weight for the rarity `{rarity}`"
    ))?;
    let of_alike: f64 = alike
        .iter()
        .filter_map(|(_, other)| own_weight(other))
        .sum();
    Ok(of_rarity * own / of_alike)
}

fn saved_item(node: &Node) -> Result<Item, String> {
    let saved = node
        .at("Tag.Value")
        .or(node.at("Data.Value"))
        .or(node.get("Tag"));
    read_saved_item(saved.or(node).text().unwrap_or_default())
}

fn read_prize(
    id: &str,
    reward: &Node,
    draft: &mut Draft,
    judge: &Judge,
    report: &mut Report,
) -> Node {
    let listed = reward.get("Items").items().iter();
    let items = reward
        .get("ItemsData")
        .entries()
        .iter()
        .map(|(_, item)| item);
    let items = items.chain(listed).map(saved_item).collect();
    let mut keys = draft.reward(id, items, reward.get("Commands").lines(), judge, report);
    keys.set(
        "display-name",
        reward.get("Name").text().filter(|it| !it.is_empty()),
    );
    keys.set("description", texts(reward.get("Description")));
    if let Ok(preview) = saved_item(reward.get("PreviewData")) {
        let preview = preview.into_node();
        keys.set("icon", preview.get("material"));
        if keys.get("display-name").is_empty() {
            keys.set("display-name", preview.get("name"));
        }
    }

    let limits = reward.get("Win_Limit");
    let own = limits.get("Player");
    if own.get("Enabled").is_true() {
        let amount = own.get("Amount").parsed::<i64>().filter(|&it| it > 0);
        keys.set("limit", amount);
        if amount.is_none() {
            draft
                .faults
                .push(format!("prize {id}: a prize here has no cooldown"));
        }
    }
    for key in RESTRICTIONS
        .iter()
        .filter(|key| !reward.get(key).is_empty())
    {
        draft.lose_limit(id, key);
    }
    for key in ["Win_Limit.Global", "Limits"] {
        if reward.at(key).get("Enabled").is_true() {
            draft.lose_limit(id, key);
        }
    }
    keys
}
