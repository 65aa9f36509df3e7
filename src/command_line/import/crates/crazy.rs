//! CrazyCrates.

use std::path::Path;

use rungstone_core::config::Node;

use super::draft::{Draft, Prize, icon, texts, weight};
use crate::command_line::import::commands::Judge;
use crate::command_line::import::files;
use crate::command_line::import::goods::Item;
use crate::command_line::import::paper::Map;
use crate::command_line::import::report::Report;

/// Steps of the sum that turns older files' chances into weights.
const STEPS: u32 = 2000;

pub(super) fn read_all(plugin: &Path, map: &Map, judge: &Judge, report: &mut Report) -> Vec<Draft> {
    let locations = files::yaml(&files::child(plugin, "locations.yml"), report);
    let mut drafts = Vec::new();
    for path in files::list(&files::child(plugin, "crates"), &[".yml"]) {
        let file = files::yaml(&path, report);
        let written = file.get("Crate");
        let name = files::stem(&path);
        let mut draft = Draft::new(
            name.clone(),
            written.get("Name").or(written.get("CrateName")),
        );
        let places = locations
            .get("Locations")
            .entries()
            .iter()
            .map(|(_, place)| place);
        let places = places.filter(|place| place.get("Crate").text() == Some(&name));
        let parts =
            |place| ["World", "X", "Y", "Z"].map(|key| Node::get(place, key).text().unwrap_or(""));
        draft.bind(places.map(parts), map, report);
        read_key(written, &mut draft);
        read_prizes(written, &mut draft, judge, report);
        drafts.push(draft);
    }
    drafts
}

fn read_key(written: &Node, draft: &mut Draft) {
    let key = written.get("PhysicalKey");
    if let Some(material) = icon(key.get("Item").text()) {
        let item = Node::section()
            .with("material", material)
            .with("name", key.get("Name"))
            .with("lore", texts(key.get("Lore")));
        draft.keys.set("key-item", item);
    }
    if written
        .get("RequiredKeys")
        .parsed::<i64>()
        .is_some_and(|keys| keys > 1)
    {
        draft
            .faults
            .push("an opening here takes one key".to_owned());
    }
    if !written.get("Tiers").is_empty() {
        draft
            .faults
            .push("the odds of its `Tiers` did not come over".to_owned());
    }
}

fn read_prizes(written: &Node, draft: &mut Draft, judge: &Judge, report: &mut Report) {
    let prizes = written.get("Prizes").entries();
    let old_chance = |(_, prize): &(String, Node)| {
        let range = weight(prize.get("MaxRange")).unwrap_or(100.0).max(1.0);
        Some((weight(prize.get("Chance"))? / range).min(1.0))
    };
    let old_chances: Option<Vec<f64>> = prizes.iter().map(old_chance).collect();
    for (index, (id, prize)) in prizes.iter().enumerate() {
        let old_weight = || Some(share_of_wins(old_chances.as_ref()?, index));
        let weight = weight(prize.get("Weight"))
            .or_else(old_weight)
            .unwrap_or_else(|| {
                draft
                    .faults
                    .push(format!("prize {id}: its weight is no number"));
                1.0
            });
        let is_limited = prize
            .at("Settings.Max-Pulls")
            .parsed::<i64>()
            .is_some_and(|it| it >= 0);
        if is_limited {
            draft.lose_limit(id, "Max-Pulls");
        }
        if !prize.get("BlackListed-Permissions").is_empty() {
            draft.lose_limit(id, "BlackListed-Permissions");
        }
        let commands = prize.get("Commands");
        let items = read_items(prize, commands.is_empty());
        let commands = commands.or(written.get("Prize-Commands")).lines();
        let keys = draft
            .reward(id, items, commands, judge, report)
            .with(
                "display-name",
                prize.get("DisplayName").text().map(without_counts),
            )
            .with("icon", icon(prize.get("DisplayItem").text()))
            .with(
                "description",
                texts(prize.get("DisplayLore").or(prize.get("Lore"))),
            );
        draft.prizes.push(Prize {
            id: id.clone(),
            weight,
            keys,
        });
    }
}

/// Nothing here fills in how often a prize has been won.
fn without_counts(name: &str) -> String {
    let is_plain = |word: &&str| !word.contains("pulls%");
    Vec::from_iter(name.split(' ').filter(is_plain)).join(" ")
}

/// In older files each prize passes by its own chance, and one of those that passed is drawn. A
/// prize's share is then its chance times the integral, from 0 to 1, of the product of
/// `1 - chance * x` over the others.
fn share_of_wins(chances: &[f64], index: usize) -> f64 {
    let others = || {
        chances
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != index)
    };
    let height = |step: u32| -> f64 {
        let x = (f64::from(step) + 0.5) / f64::from(STEPS);
        others().map(|(_, chance)| 1.0 - chance * x).product()
    };
    chances[index] * (0..STEPS).map(height).sum::<f64>() / f64::from(STEPS)
}

/// A prize with neither items nor commands gives the item that it shows.
fn read_items(prize: &Node, has_no_commands: bool) -> Vec<Result<Item, String>> {
    let written = prize.get("Items");
    let is_other_form = !written.entries().is_empty() || !prize.get("Editor-Items").is_empty();
    if is_other_form {
        return vec![Err(
            "its items are saved in a form that cannot be read".to_owned()
        )];
    }
    let mut lines = written.lines();
    if lines.is_empty() && has_no_commands {
        let shown = |key| prize.get(key).text();
        let item = shown("DisplayItem").unwrap_or_default();
        let mut parts = vec![format!(
            "Item:{item}, Amount:{}",
            shown("DisplayAmount").unwrap_or("1")
        )];
        parts.extend(prize.get("DisplayEnchantments").lines());
        lines.push(parts.join(", "));
    }
    lines.iter().map(|line| read_item(line)).collect()
}

/// Such as `Item:diamond_sword, Name:<red>X, sharpness:5`.
fn read_item(line: &str) -> Result<Item, String> {
    let parts = || {
        line.split(", ")
            .map(|part| part.split_once(':').unwrap_or((part, "")))
    };
    let kind = parts().find(|(name, _)| name.trim().eq_ignore_ascii_case("item"));
    let mut item = Item::new(kind.unwrap_or_default().1)?;
    for (name, value) in parts() {
        match name.trim().to_lowercase().as_str() {
            "item" => {}
            "amount" => item.amount = value.trim().parse().unwrap_or(1),
            "name" => item.keys.set("name", value),
            "lore" => item.keys.set("lore", Vec::from_iter(value.split(','))),
            name => item.add_detail(name, value.trim()),
        }
    }
    Ok(item)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_prize_of_an_older_file_is_as_rare_as_it_was() {
        // The second wins if it passes, and then wins the toss against the first.
        let shares = [0, 1].map(|index| share_of_wins(&[1.0, 0.1], index));
        assert!((shares[0] - 0.95).abs() < 1e-6 && (shares[1] - 0.05).abs() < 1e-6);
    }
}
