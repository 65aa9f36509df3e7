//! `/rungstone audit`: the staff commands that someone ran, and the items that they were given.

use bevy_ecs::world::World;
use uuid::Uuid;

use crate::commands::{Form, command, history, staff};
use crate::goods::inventory;
use crate::saving::AuditRow;
use crate::text::messages::{Notice, notice};

const KINDS: &[&str] = &[staff::AUDITED_AS, inventory::AUDITED_AS];

pub(super) fn commands() -> [Form; 2] {
    [
        command("rungstone audit <player>", |world, call| {
            history::print(world, call, KINDS, notice("core.audit.header"), line)
        }),
        command("rungstone audit console", |world, call| {
            let name = notice("core.console").bare(world);
            let header = notice("core.audit.header").with("player", name);
            history::print_for(world, call.sender, Uuid::nil(), KINDS, header, line)
        }),
    ]
}

fn line(_: &World, row: &AuditRow) -> Notice {
    if row.kind == staff::AUDITED_AS {
        return notice("core.audit.command").with("command", &row.subject);
    }
    notice("core.audit.item")
        .with("change", format!("{:+}", row.change))
        .with("item", &row.subject)
}
