//! What a click on one of DeluxeMenus' items does, needs and costs.

use rungstone_core::config::Node;
use rust_decimal::Decimal;

use super::requirements::condition;
use crate::command_line::import::commands::{Judge, with_our_tokens};
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::report::Report;

#[derive(Default, PartialEq)]
struct Click {
    actions: Vec<String>,
    condition: Option<String>,
    price: Decimal,
}

/// What the clicks of one menu are read with.
pub(super) struct Clicks<'a> {
    pub(super) judge: &'a Judge,
    /// The ids of the menus that come over.
    pub(super) menus: &'a [String],
}

impl Clicks<'_> {
    /// Adds an item's clicks to our button.
    pub(super) fn add(&self, item: &Node, button: &mut Node, owner: &str, report: &mut Report) {
        let [left, mut right] = ["left", "right"].map(|side| {
            self.read(item, side, owner, report)
                .unwrap_or_else(|cause| {
                    report.locked(format!("a click on {owner}"), cause);
                    Click::default()
                })
        });
        // Both clicks of a button here have the same gate.
        let has_same_gate = (&left.condition, left.price) == (&right.condition, right.price);
        if !has_same_gate && !left.actions.is_empty() && !right.actions.is_empty() {
            report.left(format!(
                "{owner}: its right click, which needs or costs something else"
            ));
            right = Click::default();
        }
        let gate = if left.actions.is_empty() {
            &right
        } else {
            &left
        };
        if let Some(condition) = &gate.condition {
            let requirement = Node::section()
                .with("type", "placeholder")
                .with("condition", condition);
            button.set("requirements", vec![requirement]);
        }
        let price = files::rounded_up(gate.price, self.judge.decimals());
        button.set("price", (!price.is_zero()).then(|| price.to_string()));
        if left == right {
            button.set("actions", left.actions);
        } else {
            button.set("left-actions", left.actions);
            button.set("right-actions", right.actions);
        }
    }

    fn read(
        &self,
        item: &Node,
        side: &str,
        owner: &str,
        report: &mut Report,
    ) -> Result<Click, String> {
        let has_shared = !item.get("click_commands").is_empty();
        let start = if has_shared {
            String::new()
        } else {
            format!("{side}_")
        };
        let lines = item.get(&format!("{start}click_commands")).lines();
        if lines.is_empty() {
            return Ok(Click::default());
        }
        let mut click = Click {
            condition: condition(item.get(&format!("{start}click_requirement")), self.judge)?,
            ..Click::default()
        };
        for line in lines {
            self.add_action(&line, &mut click, owner, report)?;
        }
        Ok(click)
    }

    fn add_action(
        &self,
        line: &str,
        click: &mut Click,
        owner: &str,
        report: &mut Report,
    ) -> Result<(), String> {
        let unknown = || format!("`{line}` has no meaning here");
        if line.contains("<chance=") {
            return Err(unknown());
        }
        let undelayed = line.split("<delay=").next().unwrap_or_default().trim();
        let (kind, rest) = undelayed.split_once(']').ok_or_else(unknown)?;
        let rest = with_our_tokens(rest.trim());
        let action = match kind.trim_start_matches('[').to_lowercase().as_str() {
            "close" => "[close]".to_owned(),
            "message" | "minimessage" => format!("[message] {rest}"),
            "broadcast" | "minibroadcast" => format!("[broadcast] {rest}"),
            "openguimenu" | "openmenu" if self.menus.contains(&id_of(&rest)) => {
                format!("[open] {}", id_of(&rest))
            }
            "openguimenu" | "openmenu" => return Err(format!("there is no menu `{rest}`")),
            "takemoney" => {
                click.price = click.price.saturating_add(files::amount(&rest)?);
                return Ok(());
            }
            "givemoney" => self.command("console", &format!("eco give %player% {rest}"))?,
            "player" | "commandevent" => self.command("player", &rest)?,
            "console" => match self.judge.command(&rest, &[]) {
                Ok(command) => format!("[console] {command}"),
                Err(dropped) if dropped.is_decorative => {
                    dropped.note(owner, report);
                    return Ok(());
                }
                Err(dropped) => return Err(dropped.cause()),
            },
            // A menu here refreshes by itself.
            "refresh" => return Ok(()),
            "sound" | "broadcastsound" | "json" | "jsonbroadcast" => {
                report.left("the sounds and JSON messages of menus");
                return Ok(());
            }
            _ => return Err(unknown()),
        };
        click.actions.push(action);
        Ok(())
    }

    fn command(&self, sender: &str, written: &str) -> Result<String, String> {
        let command = self.judge.command_by(written, sender == "player", &[]);
        Ok(format!(
            "[{sender}] {}",
            command.map_err(|dropped| dropped.cause())?
        ))
    }
}
