//! Kicks and bans.

use rungstone_core::commands::args::DURATION;
use rungstone_core::commands::{Form, history};
use rungstone_core::model::duration;
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::saving::{BAN_ENDS, BAN_REASON};

pub(super) fn commands() -> [Form; 4] {
    [
        command("kick <player> [reason...]", kick).online_only(),
        command("ban <player> [reason...]", ban).changes(),
        command("tempban <player> <duration> [reason...]", ban)
            .arg(DURATION)
            .changes(),
        command("pardon <player>", pardon).changes(),
    ]
    .map(Form::punishes)
}

pub(super) fn reason(world: &World, call: &Call) -> String {
    let given = call.message().plain();
    if given.is_empty() {
        return notice("moderation.no-reason").bare(world).plain();
    }
    given
}

fn kick(world: &mut World, call: &Call) -> Outcome {
    notice("moderation.kick.screen")
        .with("reason", reason(world, call))
        .kick(world, call.player()?);
    call.reply(world, notice("moderation.kick.done"));
    history::record_punishment(world, call)
}

fn ban(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let ends = call
        .optional(&DURATION)
        .map(|time| clock::now(world).after(time).0);
    let earlier_ends = player.number(world, BAN_ENDS).unwrap_or(i64::MAX);
    if player.has(world, BAN_REASON) && earlier_ends > ends.unwrap_or(i64::MAX) {
        return Err(notice("moderation.ban.longer"));
    }
    player.set(world, BAN_REASON, reason(world, call));
    if let Some(ends) = ends {
        player.set(world, BAN_ENDS, ends);
    } else {
        player.remove(world, BAN_ENDS);
    }
    if let Err(screen) = check(world, player) {
        screen.kick(world, player);
    }
    call.reply(world, notice("moderation.ban.done"));
    history::record_punishment(world, call)
}

fn pardon(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    if check(world, player).is_ok() {
        return Err(notice("moderation.ban.absent"));
    }
    player.remove_under(world, "moderation.ban.");
    call.reply(world, notice("moderation.ban.lifted"));
    history::record_punishment(world, call)
}

/// Refuses a player who is banned, with the screen that they are shown.
pub(super) fn check(world: &World, player: Player) -> Outcome {
    let Some(reason) = player.text(world, BAN_REASON) else {
        return Ok(());
    };
    let ends = player.number(world, BAN_ENDS).map(Timestamp);
    let left = ends.map(|ends| clock::now(world).until(ends));
    let screen = match left {
        Some(left) if left.is_zero() => return Ok(()),
        Some(left) => notice("moderation.ban.screen-timed").with("time", duration::show_left(left)),
        None => notice("moderation.ban.screen"),
    };
    Err(screen.with("reason", reason))
}
