//! DeluxeMenus' menus, as files of `modules/core/menus`.

use std::path::Path;

use rungstone_core::config::{Node, Value};
use rungstone_core::model::minecraft::{ItemKind, Named};

use super::clicks::Clicks;
use super::requirements::condition;
use crate::command_line::import::commands::{Judge, with_our_tokens};
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::goods::material;
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

/// Nobody has it until the owner gives it.
const LOCK: &str = "rungstone.menu.not-set-up";

pub(crate) fn import(
    plugin: &Path,
    stage: &Stage,
    judge: &Judge,
    report: &mut Report,
) -> anyhow::Result<()> {
    let menus = read_menus(plugin, report);
    let ids: Vec<_> = menus.iter().map(|(id, _)| id.clone()).collect();
    let clicks = Clicks { judge, menus: &ids };
    let mut commands = Node::section();
    for (id, written) in &menus {
        let menu = convert(id, written, &clicks, report);
        stage.write(
            &format!("modules/core/menus/{id}.yml"),
            &Value::from(menu).to_file(),
        )?;
        for name in written
            .get("open_command")
            .lines()
            .iter()
            .map(|it| id_of(it))
        {
            // `/menu` opens `main`, and is what these commands run.
            if name != "menu" && !name.is_empty() {
                let actions = vec![format!("[open] {id}")];
                commands.set(&name, Node::section().with("actions", actions));
            } else if id != "main" {
                report.left(format!("/menu for the menu {id}. Type /menu {id}"));
            }
        }
    }
    report.count(menus.len(), "menu", "from DeluxeMenus");
    stage.add("modules/core/commands.yml", "commands", &commands)
}

fn read_menus(plugin: &Path, report: &mut Report) -> Vec<(String, Node)> {
    let config = files::yaml(&plugin.join("config.yml"), report);
    let mut menus = Vec::new();
    for (name, entry) in config.get("gui_menus").entries() {
        let menu = match entry.get("file").text() {
            Some(file) => files::yaml(&plugin.join("gui_menus").join(file), report),
            None => entry.clone(),
        };
        match menu.get("items").is_empty() {
            true => report.left(format!("the menu {name}, which has no items")),
            false => menus.push((id_of(name), menu)),
        }
    }
    menus
}

fn convert(id: &str, written: &Node, clicks: &Clicks, report: &mut Report) -> Node {
    let owner = format!("the menu {id}");
    let rows = written
        .get("size")
        .parsed::<usize>()
        .unwrap_or(54)
        .div_ceil(9);
    let size = rows.clamp(1, 6) * 9;
    let mut menu = Node::section()
        .with(
            "title",
            written
                .get("menu_title")
                .lines()
                .first()
                .map(|it| with_our_tokens(it)),
        )
        .with("size", size);
    match permission(written, clicks.judge) {
        Ok(node) => menu.set("permission", node),
        Err(cause) => {
            report.locked(
                &owner,
                format!("{cause}. Delete its `permission` once it is right"),
            );
            menu.set("permission", LOCK);
        }
    }

    // Of the items in one slot, the lowest priority is shown there, and the last one here.
    let mut sorted = Vec::from_iter(written.get("items").entries());
    sorted.sort_by_key(|(_, item)| item.get("priority").parsed::<i64>().unwrap_or(1));
    sorted.reverse();
    let mut items = Node::section();
    for (name, item) in sorted {
        let owner = format!("the item {name} of {owner}");
        let when = condition(item.get("view_requirement"), clicks.judge);
        let mut button = look(item, &owner, report);
        match when {
            Ok(when) => button.set("when", when),
            Err(cause) => {
                // Otherwise the item under it, which may be its unlocked form, would show.
                report.locked(&owner, cause);
                items.set(&id_of(name), button);
                continue;
            }
        }
        clicks.add(item, &mut button, &owner, report);
        items.set(&id_of(name), button);
    }
    menu.with("items", items)
}

/// A menu here can need one permission, and nothing else.
fn permission(menu: &Node, judge: &Judge) -> Result<Option<String>, String> {
    if !menu.get("args").is_empty() {
        return Err("a menu here takes no arguments".to_owned());
    }
    let Some(condition) = condition(menu.get("open_requirement"), judge)? else {
        return Ok(None);
    };
    let node = condition.strip_prefix("%luckperms_has_permission_");
    let node = node.and_then(|rest| rest.strip_suffix("% == yes"));
    let node = node.filter(|node| !node.contains(' '));
    Ok(Some(
        node.ok_or("a menu here can need only one permission")?
            .to_owned(),
    ))
}

fn look(item: &Node, owner: &str, report: &mut Report) -> Node {
    let name = item.get("material").text().unwrap_or_default();
    let data = item.get("data").text().map(|data| format!("{name}:{data}"));
    let kind = data.and_then(|it| material(&it)).or_else(|| material(name));
    let kind = kind.unwrap_or_else(|| {
        if name.to_lowercase().contains("head") || name.starts_with("hdb-") {
            report.left("the textures of heads in menus");
            return ItemKind::PlayerHead;
        }
        report.left_of(owner, format!("its material `{name:.40}`"));
        ItemKind::Paper
    });
    let texts = |key| Vec::from_iter(item.get(key).lines().iter().map(|it| with_our_tokens(it)));
    let slots = item.get("slots").or(item.get("slot")).lines();
    let amount = item.get("amount").parsed::<i64>();
    Node::section()
        .with(
            "slots",
            if slots.is_empty() {
                "0".to_owned()
            } else {
                slots.join(",")
            },
        )
        .with("material", kind.key().to_uppercase())
        .with("amount", amount.map(|amount| amount.clamp(1, 64)))
        .with("name", texts("display_name").first())
        .with("lore", texts("lore"))
        .with(
            "glow",
            (!item.get("enchantments").is_empty()).then_some(true),
        )
}
