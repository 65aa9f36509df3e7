//! What a player types into the chat box: how fast they may, and whether they are heard.

use std::time::Duration;

use bevy_ecs::prelude::*;

use super::call::{Outcome, Sender};
use super::dispatch;
use crate::access::permissions;
use crate::config::Configs;
use crate::runtime::clock;
use crate::runtime::events::emit;
use crate::runtime::settings::Settings;
use crate::state::events::{ActivityEvent, ChatEvent};
use crate::state::player::Player;
use crate::text::messages::notice;

/// Whether a player may speak just now.
pub type ChatCheck = fn(&World, Player) -> Outcome;

#[derive(Resource, Default)]
pub(crate) struct ChatChecks(pub(crate) Vec<ChatCheck>);

/// The uptime by which the player could have typed their lines at the steady rate.
#[derive(Component)]
struct ChatBacklog(Duration);

/// Handles a chat message. A line that is refused raises no event.
pub fn chat(world: &mut World, player: Player, text: &str) {
    if let Err(refusal) = check_chat(world, player) {
        return refusal.refuse(world, player);
    }
    emit(world, ActivityEvent(player));
    let text = text.to_owned();
    emit(world, ChatEvent { player, text });
}

/// Runs a command that a player typed, unless they are typing too fast.
pub fn command(world: &mut World, player: Player, line: &str) {
    if let Err(refusal) = count_line(world, player) {
        return refusal.refuse(world, player);
    }
    emit(world, ActivityEvent(player));
    dispatch::run(world, Sender::Player(player), line);
}

fn check_chat(world: &mut World, player: Player) -> Outcome {
    count_line(world, player)?;
    check_may_speak(world, player)
}

/// Refuses a player who is muted.
pub fn check_may_speak(world: &World, player: Player) -> Outcome {
    for check in &world.resource::<ChatChecks>().0 {
        check(world, player)?;
    }
    Ok(())
}

/// Refuses a line that comes too soon after the others.
fn count_line(world: &mut World, player: Player) -> Outcome {
    let limit = world.config::<Settings>().chat_limit;
    let now = clock::uptime(world);
    let before = world
        .get::<ChatBacklog>(player.entity())
        .map_or(now, |backlog| backlog.0);
    let cleared_at = before.max(now) + limit.interval;
    if cleared_at <= now + limit.interval * limit.at_once {
        player.insert(world, ChatBacklog(cleared_at));
    } else if !permissions::has(world, player, "rungstone.chat.unlimited") {
        return Err(notice("core.connection.too-fast"));
    }
    Ok(())
}
