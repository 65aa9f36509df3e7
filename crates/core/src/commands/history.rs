//! Reading the audit trail back.

use bevy_ecs::world::World;
use uuid::Uuid;

use super::call::{Call, Outcome, Sender};
use crate::runtime::clock::Clock;
use crate::saving::{self, Answer, AuditRow, Question};
use crate::text::messages::{Notice, notice};

const ROWS: u32 = 20;

/// Prints the latest rows of some kinds about the command's player. `header` gets `%player%` and
/// `%count%`, and each line `%date%` and `%reason%`.
pub fn print(
    world: &mut World,
    call: &Call,
    kinds: &[&'static str],
    header: Notice,
    line: fn(&World, &AuditRow) -> Notice,
) -> Outcome {
    let player = call.player()?;
    let header = header.with("player", player.name(world));
    print_for(world, call.sender, player.uuid(world), kinds, header, line)
}

pub(crate) fn print_for(
    world: &mut World,
    sender: Sender,
    player: Uuid,
    kinds: &[&'static str],
    header: Notice,
    line: fn(&World, &AuditRow) -> Notice,
) -> Outcome {
    let question = Question::History {
        player,
        kinds: kinds.to_vec(),
        limit: ROWS,
    };
    saving::ask(world, question, move |world, answer| {
        let Ok(Answer::History(rows)) = answer else {
            return sender.refuse(world, notice("core.store.busy"));
        };
        if rows.is_empty() {
            return sender.reply(world, notice("core.audit.none"));
        }
        sender.reply(world, header.with("count", rows.len()));
        for row in rows {
            let date = world
                .resource::<Clock>()
                .date(row.at)
                .strftime("%Y-%m-%d %H:%M")
                .to_string();
            let entry = line(world, &row).with("date", date);
            sender.reply(world, entry.with("reason", row.reason));
        }
    })
}

/// The kind of the audit rows that `/history` shows.
pub const PUNISHMENT: &str = "punishment";

/// Records that a staff command punished its target, or lifted a punishment. The row has the
/// command's `duration` and `reason`.
pub fn record_punishment(world: &mut World, call: &Call) -> Outcome {
    let details = format!("{} {}", call.text("duration"), call.message().plain());
    let player = call.player()?;
    saving::audit(world, player, PUNISHMENT, details.trim(), 0, &call.reason);
    Ok(())
}
