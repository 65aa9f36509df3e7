//! The commands for speaking and for muting.

use rungstone_core::access::visibility;
use rungstone_core::commands::args::DURATION;
use rungstone_core::commands::{Form, history};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::view::output::To;

use super::config::Formats;
use super::mutes::{self, MUTE_ENDS, NEVER};

pub(super) fn all() -> [Form; 5] {
    [
        command("list", list),
        command("say <message...>", say),
        command("broadcast <message...>", broadcast),
        command("mute <player> [duration]", mute)
            .arg(DURATION)
            .changes()
            .punishes(),
        command("unmute <player>", unmute).changes().punishes(),
    ]
}

/// What the sender says, unless they are muted.
pub(super) fn speech(world: &World, call: &Call) -> Result<Tokens, Notice> {
    let mut message = call.message().clone();
    if let Some(player) = call.sender.typist() {
        mutes::check(world, player)?;
        let typed = message.plain();
        let filtered = world.config::<Formats>().filter.apply(&typed);
        if filtered != typed {
            message = filtered.into();
        }
    }
    Ok(Tokens::new()
        .with("sender", call.sender.name(world))
        .with("message", message))
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let names = visibility::names_seen_by(world, call.sender.typist());
    let reply = notice("chat.list")
        .with("count", names.len())
        .with("names", names.join(", "));
    call.reply(world, reply);
    Ok(())
}

fn say(world: &mut World, call: &Call) -> Outcome {
    announce(world, call, notice("chat.say"))
}

fn broadcast(world: &mut World, call: &Call) -> Outcome {
    announce(world, call, notice("chat.broadcast"))
}

fn announce(world: &mut World, call: &Call, line: Notice) -> Outcome {
    line.with_all(&speech(world, call)?)
        .send(world, To::Everyone);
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
    if let Err(told) = mutes::check(world, player) {
        told.send(world, player);
    }
    call.reply(world, notice("chat.mute.done"));
    history::record_punishment(world, call)
}

fn unmute(world: &mut World, call: &Call) -> Outcome {
    call.player()?.remove(world, MUTE_ENDS);
    call.reply(world, notice("chat.mute.lifted"));
    history::record_punishment(world, call)
}
