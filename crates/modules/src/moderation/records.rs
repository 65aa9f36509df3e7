//! `/warn`, and `/history`, which lists a player's punishments.

use rungstone_core::commands::Form;
use rungstone_core::commands::history::{self, PUNISHMENT};
use rungstone_core::prelude::*;
use rungstone_core::saving::AuditRow;

use super::bans::reason;

const WARNINGS: &str = "moderation.warnings";

pub(super) fn commands() -> [Form; 2] {
    [
        command("warn <player> [reason...]", warn)
            .changes()
            .punishes(),
        command("history <player>", print),
    ]
}

fn warn(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let count = player.add(world, WARNINGS, 1);
    notice("moderation.warn.told")
        .with("reason", reason(world, call))
        .send(world, player);
    call.reply(world, notice("moderation.warn.done").with("count", count));
    history::record_punishment(world, call)
}

fn print(world: &mut World, call: &Call) -> Outcome {
    let line =
        |_: &World, row: &AuditRow| notice("moderation.history.line").with("details", &row.subject);
    history::print(
        world,
        call,
        &[PUNISHMENT],
        notice("moderation.history.header"),
        line,
    )
}
