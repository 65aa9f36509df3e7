//! EssentialsX's `worth.yml`, as the prices of `/sell`.

use std::collections::BTreeMap;

use rungstone_core::config::Node;
use rungstone_core::model::minecraft::{ItemKind, Named};
use rust_decimal::Decimal;

use super::settings::Essentials;
use crate::command_line::import::files;
use crate::command_line::import::goods::{is_old_name, material, old_materials};
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

pub(crate) fn import_worth(
    essentials: &Essentials,
    decimals: u32,
    stage: &Stage,
    report: &mut Report,
) -> anyhow::Result<()> {
    let file = files::yaml(&essentials.folder.join("worth.yml"), report);
    let entries = file.get("worth").entries();
    let is_old_file = entries.iter().any(|(name, _)| is_old_name(name));
    if is_old_file {
        report.came("worth.yml, read with the names from before 1.13, when `melon` was a slice");
    }
    let mut prices = BTreeMap::<String, Decimal>::new();
    let mut unknown = Vec::new();
    for (name, worth) in entries {
        let kinds = match is_old_file {
            true => old_materials(name),
            false => Vec::from_iter(material(name)),
        };
        let priced = priced(&kinds, worth);
        if priced.is_empty() {
            unknown.push(name.as_str());
        }
        for (kind, price) in priced {
            // Of two names for one item, the lower price counts.
            let price = files::rounded_down(price, decimals);
            let known = prices.entry(kind.key().to_uppercase()).or_insert(price);
            *known = price.min(*known);
        }
    }
    if !unknown.is_empty() {
        report.left(format!(
            "the worth of {}: no item or no price",
            unknown.join(", ")
        ));
    }
    let mut section = Node::section();
    for (name, price) in &prices {
        match price.is_zero() {
            true => report.left_of(name, "a worth of less than the smallest coin"),
            false => section.set(name, price.to_string()),
        }
    }
    report.count(section.entries().len(), "price", "for /sell");
    stage.add("modules/economy/prices.yml", "prices", &section)
}

/// `kinds` has an item for each data value. `worth` is one price, or a price for each of those.
fn priced(kinds: &[ItemKind], worth: &Node) -> Vec<(ItemKind, Decimal)> {
    let price = |(data, &kind): (usize, &ItemKind)| {
        // One price is for the plain item alone, so that nothing new can be sold.
        let plain = if data == 0 { worth } else { &Node::Null };
        let written = worth.get(&data.to_string()).or(worth.get("*")).or(plain);
        let price = files::amount(written.text()?).ok()?;
        (kind != ItemKind::Air).then_some((kind, price))
    };
    kinds.iter().enumerate().filter_map(price).collect()
}
