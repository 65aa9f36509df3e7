use rungstone_core::commands::args::DURATION;
use rungstone_core::commands::{Form, Sender};
use rungstone_core::model::duration;
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::state::player;
use rungstone_core::view::output::To;

const MUTE_ENDS: &str = "chat.mute-ends";
const NEVER: i64 = i64::MAX;

pub(super) fn all() -> [Form; 6] {
    [
        command("list", list),
        command("say <message...>", |world, call| {
            announce(world, call, notice("chat.say"))
        }),
        command("broadcast <message...>", |world, call| {
            announce(world, call, notice("chat.broadcast"))
        }),
        command("tell <player> <message...>", tell).online_only(),
        command("mute <player> [duration]", mute)
            .arg(DURATION)
            .changes()
            .punishes(),
        command("unmute <player>", unmute).changes().punishes(),
    ]
}

pub(super) fn check_mute(world: &World, player: Player) -> Outcome {
    let ends = player.count(world, MUTE_ENDS);
    match clock::now(world).until(Timestamp(ends)) {
        _ if ends == NEVER => Err(notice("chat.mute.told")),
        left if left.is_zero() => Ok(()),
        left => Err(notice("chat.mute.told-timed").with("time", duration::show_left(left))),
    }
}

/// What the sender says, unless they are muted.
fn speech(world: &World, call: &Call) -> Result<Tokens, Notice> {
    if let Sender::Player(player) = call.sender {
        check_mute(world, player)?;
    }
    Ok(Tokens::new()
        .with("sender", call.sender.name(world))
        .with("message", call.message()))
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let names = player::online_names(world);
    call.reply(
        world,
        notice("chat.list")
            .with("count", names.len())
            .with("names", names.join(", ")),
    );
    Ok(())
}

fn announce(world: &mut World, call: &Call, line: Notice) -> Outcome {
    line.with_all(&speech(world, call)?)
        .send(world, To::Everyone);
    Ok(())
}

fn tell(world: &mut World, call: &Call) -> Outcome {
    let speech = speech(world, call)?;
    notice("chat.tell.received")
        .with_all(&speech)
        .send(world, call.player()?);
    call.reply(world, notice("chat.tell.sent").with_all(&speech));
    Ok(())
}

fn mute(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let ends = call
        .optional(&DURATION)
        .map_or(NEVER, |time| clock::now(world).after(time).0);
    if player.count(world, MUTE_ENDS) > ends {
        return Err(notice("chat.mute.longer"));
    }
    player.set(world, MUTE_ENDS, ends);
    if let Err(told) = check_mute(world, player) {
        told.send(world, player);
    }
    call.reply(world, notice("chat.mute.done"));
    Ok(())
}

fn unmute(world: &mut World, call: &Call) -> Outcome {
    call.player()?.remove(world, MUTE_ENDS);
    call.reply(world, notice("chat.mute.lifted"));
    Ok(())
}
