//! Asking to teleport to another player.

use std::time::Duration;

use bevy_ecs::component::Component;
use rungstone_core::access::visibility;
use rungstone_core::commands::Form;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::state::events::QuitEvent;
use rungstone_core::state::player;

use super::journey::Journey;
use super::settings::Settings;
use super::spot::Spot;

/// On a player who has asked. A new request takes the place of their last.
#[derive(Component)]
struct Request {
    to: Player,
    /// An uptime.
    expires_at: Duration,
}

pub(super) fn commands() -> [Form; 3] {
    [
        command("tpa <player>", ask),
        command("tpaccept [player]", accept),
        command("tpdeny [player]", deny),
    ]
    .map(Form::online_only)
}

fn is_waiting_for(world: &World, guest: Player, host: Player) -> bool {
    let request = world.get::<Request>(guest.entity());
    request.is_some_and(|it| it.to == host && clock::uptime(world) < it.expires_at)
}

fn ask(world: &mut World, call: &Call) -> Outcome {
    let settings = world.config::<Settings>();
    let guest = call.sender()?;
    let host = call.player()?;
    if !settings.has_requests {
        return Err(notice("travel.off"));
    }
    if guest == host {
        return Err(notice("travel.request.self"));
    }
    // Asking again says nothing more to the host, and being ignored looks like being kept waiting.
    if !is_waiting_for(world, guest, host) && !visibility::ignores(world, host, guest) {
        let expires_at = clock::uptime(world) + settings.request_life;
        guest.insert(
            world,
            Request {
                to: host,
                expires_at,
            },
        );
        notice("travel.request.received")
            .about(guest)
            .send(world, host);
    }
    call.reply(world, notice("travel.request.sent"));
    Ok(())
}

/// Ends the request of the player whom the command names, or else the latest, and gives its author.
fn take_request(world: &mut World, call: &Call) -> Result<Player, Notice> {
    let host = call.sender()?;
    let candidates = match call.text("player") {
        "" => player::online(world).to_vec(),
        _ => vec![call.player()?],
    };
    let waiting = candidates
        .into_iter()
        .filter(|&guest| is_waiting_for(world, guest, host));
    let latest =
        waiting.max_by_key(|guest| world.get::<Request>(guest.entity()).map(|it| it.expires_at));
    let guest = latest.ok_or_else(|| notice("travel.request.none"))?;
    guest.take::<Request>(world);
    Ok(guest)
}

fn accept(world: &mut World, call: &Call) -> Outcome {
    let host = call.sender()?;
    let guest = take_request(world, call)?;
    let spot = Spot::of(world, host).ok_or_else(|| notice("travel.not-now"))?;
    match Journey::to_spot(world, guest, &spot) {
        Ok(journey) => journey.make(world),
        Err(refusal) => {
            refusal.refuse(world, guest);
            return Err(notice("travel.request.failed").with("name", guest.name(world)));
        }
    }
    notice("travel.request.arrived")
        .about(host)
        .send(world, guest);
    notice("travel.request.accepted")
        .about(guest)
        .send(world, host);
    Ok(())
}

fn deny(world: &mut World, call: &Call) -> Outcome {
    let host = call.sender()?;
    let guest = take_request(world, call)?;
    notice("travel.request.was-denied")
        .about(host)
        .send(world, guest);
    notice("travel.request.denied")
        .about(guest)
        .send(world, host);
    Ok(())
}

pub(super) fn forget_on_quit(world: &mut World, &QuitEvent(player): &QuitEvent) {
    player.take::<Request>(world);
}
