//! What a player would have been told had they been online. It is stored with what it tells of,
//! and shown when they join.

use bevy_ecs::world::World;

use crate::state::events::JoinEvent;
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::Styled;
use crate::text::messages::{Notice, notice};
use crate::view::outbox;
use crate::view::output::Output;

const LINES: &str = "core.away.line.";
const COUNT: &str = "core.away.count";
/// More would scroll out of sight, and anyone can send a payment.
const MOST_KEPT: i64 = 30;

/// Keeps a message for a player who is away. It is for a gift that an online player would see
/// arrive.
pub fn tell_if_away(world: &mut World, player: Player, message: Notice) {
    if !player.is_online(world) {
        message.send(world, player);
    }
}

/// Stores a line for a player who is away, and says whether they are.
pub(crate) fn keep_if_away(world: &mut World, player: Player, line: &Styled) -> bool {
    if player.is_online(world) || !player.is_held(world) {
        return false;
    }
    let count = player.add(world, COUNT, 1);
    if count <= MOST_KEPT {
        player.set(world, &format!("{LINES}{count:02}"), line.to_stored());
    }
    true
}

/// Shows the lines that were kept, and deletes them.
pub(crate) fn tell_on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let Some(count) = player.number(world, COUNT) else {
        return;
    };
    let read = |number| Styled::from_stored(player.text(world, &format!("{LINES}{number}"))?);
    let lines: Vec<_> = player
        .under(world, LINES)
        .into_iter()
        .filter_map(read)
        .collect();
    notice("core.away.header").send(world, player);
    for line in lines {
        outbox::send(world, player, Output::Chat(line));
    }
    if count > MOST_KEPT {
        notice("core.away.more")
            .with("count", count - MOST_KEPT)
            .send(world, player);
    }
    player.remove_under(world, LINES);
    player.remove(world, COUNT);
}
