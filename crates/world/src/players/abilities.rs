//! What a player is able to do, and how they are told that they may not.

use rungstone_core::state::player::Player;
use rungstone_core::text::messages::Notice;
use rungstone_core::view::effect::Effect;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;
use valence::prelude::*;

use super::game_mode::mode;

/// Whether the player is alive, and not a spectator.
pub(crate) fn can_interact(world: &World, player: Player) -> bool {
    player
        .presence(world)
        .is_some_and(|presence| presence.health > 0.0)
        && mode(world, player) != GameMode::Spectator
}

/// Whether the player may change blocks at all.
pub(crate) fn can_build(world: &World, player: Player) -> bool {
    can_interact(world, player) && mode(world, player) != GameMode::Adventure
}

pub(crate) fn reaches(world: &World, player: Player, target: DVec3) -> bool {
    player
        .presence(world)
        .is_some_and(|presence| presence.reaches(target))
}

/// Tells a player why they were refused. It goes above the hotbar, since a held button would
/// fill the chat with it.
pub(crate) fn hint(world: &mut World, player: Player, hint: Notice) {
    let text = hint.about(player).bare(world);
    outbox::send_refusal(
        world,
        player,
        Output::Effect(Effect::ActionBar { text, ticks: 0 }),
    );
}
