//! EssentialsX's kits.

use rungstone_core::config::Node;
use rust_decimal::Decimal;

use super::settings::Essentials;
use crate::command_line::import::commands::Judge;
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::goods::Item;
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

pub(crate) fn import_kits(
    essentials: &Essentials,
    stage: &Stage,
    judge: &Judge,
    report: &mut Report,
) -> anyhow::Result<()> {
    let file = files::yaml(&essentials.folder.join("kits.yml"), report);
    let mut kits = Node::section();
    // Older versions kept them in `config.yml`.
    for (name, written) in file.get("kits").or(essentials.config.get("kits")).entries() {
        let id = id_of(name);
        let owner = format!("the kit {id}");
        let Some(cooldown) = cooldown(written.get("delay")) else {
            report.left(format!("{owner}: its `delay` is no number"));
            continue;
        };
        let kit = Node::section()
            .with("permission", format!("rungstone.kit.{id}"))
            .with("cooldown", cooldown)
            .with("price", essentials.cost([&format!("kit-{id}"), "kit"]));
        kits.set(&id, with_contents(kit, written, &owner, judge, report));
    }
    report.count(kits.entries().len(), "kit", "from EssentialsX");
    stage.add("modules/kits/kits.yml", "kits", &kits)
}

/// A delay is in seconds. It is null for a kit that has none.
fn cooldown(delay: &Node) -> Option<Node> {
    if delay.is_empty() {
        return Some(Node::Null);
    }
    Some(match delay.parsed::<f64>().filter(|it| it.is_finite())? {
        ..0.0 => "once".into(),
        0.0 => Node::Null,
        seconds => format!("{}s", seconds.ceil()).into(),
    })
}

fn with_contents(
    kit: Node,
    written: &Node,
    owner: &str,
    judge: &Judge,
    report: &mut Report,
) -> Node {
    let mut items = Vec::new();
    let mut commands = Vec::new();
    let mut money = Decimal::ZERO;
    for line in written.get("items").lines() {
        if let Some(command) = line.strip_prefix('/') {
            match judge.command(command, &[]) {
                Ok(command) => commands.push(command),
                Err(dropped) => dropped.note(owner, report),
            }
        } else if let Some(Ok(amount)) = line.strip_prefix('$').map(files::amount) {
            money = money.saturating_add(amount);
        } else {
            items.extend(Item::noted(read_item(&line), owner, report));
        }
    }
    let money = files::rounded_down(money, judge.decimals());
    kit.with("money", (!money.is_zero()).then(|| money.to_string()))
        .with("items", items)
        .with("commands", commands)
}

/// Such as `iron_sword 1 sharpness:2 name:&cMy_sword`.
fn read_item(line: &str) -> Result<Item, String> {
    let mut words = line.split_whitespace().peekable();
    let mut item = Item::new(words.next().unwrap_or_default())?;
    let amount = words.next_if(|word| word.parse::<i64>().is_ok());
    item.amount = amount.and_then(|it| it.parse().ok()).unwrap_or(1);
    for word in words {
        let (name, value) = word.split_once(':').unwrap_or((word, "1"));
        let text = value.replace('_', " ");
        match name.to_lowercase().as_str() {
            "name" => item.keys.set("name", text),
            "lore" | "desc" => item.keys.set("lore", Vec::from_iter(text.split('|'))),
            _ => item.add_detail(name, value),
        }
    }
    Ok(item)
}
