//! `/seen`

use rungstone_core::access::visibility;
use rungstone_core::commands::Form;
use rungstone_core::model::duration;
use rungstone_core::model::time::Timestamp;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;

/// When the player last joined or left.
const LAST_SEEN: &str = "courtesy.seen";

pub(super) fn commands() -> [Form; 1] {
    [command("seen <player>", seen)]
}

pub(super) fn note(world: &mut World, player: Player) {
    if !visibility::is_vanished(world, player) {
        player.set(world, LAST_SEEN, clock::now(world).0);
    }
}

fn seen(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let is_here =
        player.is_online(world) && visibility::can_see(world, call.sender.typist(), player);
    let reply = match player.number(world, LAST_SEEN).map(Timestamp) {
        _ if is_here => notice("courtesy.seen.online"),
        Some(then) => {
            let ago = duration::show_left(then.until(clock::now(world)));
            notice("courtesy.seen.ago").with("time", ago)
        }
        None => notice("courtesy.seen.never"),
    };
    call.reply(world, reply);
    Ok(())
}
