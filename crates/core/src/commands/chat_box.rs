//! What a player types into the chat box: how fast they may, and whether they are heard.

use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::access::permissions;
use crate::commands::{self, Outcome, Sender};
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
struct PaidOff(Duration);

/// A line that is refused raises no event.
pub fn chat(world: &mut World, player: Player, text: &str) {
    let allowed = count_line(world, player).and_then(|()| {
        world
            .resource::<ChatChecks>()
            .0
            .iter()
            .try_for_each(|check| check(world, player))
    });
    if let Err(refusal) = allowed {
        return refusal.refuse(world, player);
    }
    emit(world, ActivityEvent(player));
    emit(
        world,
        ChatEvent {
            player,
            text: text.to_owned(),
        },
    );
}

pub fn command(world: &mut World, player: Player, line: &str) {
    if let Err(refusal) = count_line(world, player) {
        return refusal.refuse(world, player);
    }
    emit(world, ActivityEvent(player));
    commands::run(world, Sender::Player(player), line);
}

fn count_line(world: &mut World, player: Player) -> Outcome {
    let (limit, now) = (world.config::<Settings>().chat_limit, clock::uptime(world));
    let before = world
        .get::<PaidOff>(player.entity())
        .map_or(now, |paid_off| paid_off.0);
    let paid_off = before.max(now) + limit.interval;
    if paid_off <= now + limit.interval * limit.at_once {
        player.insert(world, PaidOff(paid_off));
    } else if !permissions::has(world, player, "rungstone.chat.unlimited") {
        return Err(notice("core.connection.too-fast"));
    }
    Ok(())
}
