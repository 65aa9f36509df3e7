//! `/slowmode`: the time that each player must leave between two lines of chat.

use std::time::Duration;

use bevy_ecs::component::Component;
use rungstone_core::access::permissions;
use rungstone_core::commands::Form;
use rungstone_core::commands::args::DURATION;
use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::state::events::ChatEvent;
use rungstone_core::state::holder::ThisServer;
use rungstone_core::view::output::To;

const PAUSE_MILLIS: &str = "chat.slow-mode";

/// The uptime of a player's last line.
#[derive(Component)]
struct LastSpoke(Duration);

pub(super) fn commands() -> [Form; 2] {
    [
        command("slowmode <duration>", set).arg(DURATION).changes(),
        command("slowmode off", set).changes(),
    ]
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let pause = call.optional(&DURATION).unwrap_or_default();
    ThisServer.set(world, PAUSE_MILLIS, duration::to_millis(pause));
    let news = match pause.is_zero() {
        true => notice("chat.slow.off"),
        false => notice("chat.slow.on").with("time", duration::show(pause)),
    };
    news.send(world, To::Everyone);
    Ok(())
}

pub(super) fn note(world: &mut World, event: &ChatEvent) {
    event.player.insert(world, LastSpoke(clock::uptime(world)));
}

pub(super) fn check(world: &World, player: Player) -> Outcome {
    let pause = duration::from_millis(ThisServer.count(world, PAUSE_MILLIS));
    let last = world.get::<LastSpoke>(player.entity());
    let left = last.map_or(Duration::ZERO, |last| {
        (last.0 + pause).saturating_sub(clock::uptime(world))
    });
    if left.is_zero() || permissions::has(world, player, "rungstone.chat.unlimited") {
        return Ok(());
    }
    Err(notice("chat.slow.wait").with("time", duration::show_left(left)))
}
