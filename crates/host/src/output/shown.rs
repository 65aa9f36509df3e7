//! The record of what each client has been sent.

use rungstone_core::state::player::Player;
use valence::prelude::*;

use super::{atmosphere, commands, equipment, haste, hud, props, windows};

/// What a client has been sent, so that only changes follow.
#[derive(Bundle, Default)]
pub(crate) struct Shown {
    window: windows::ShownWindow,
    hud: hud::Hud,
    equipment: equipment::Equipment,
    props: props::ShownProps,
    tree: commands::NeedsTree,
}

/// Sends again what a respawn makes a client forget.
pub(crate) fn resend(world: &mut World, player: Player, client: Entity) {
    windows::resend(world, player, client);
    atmosphere::resend(world, player);
    haste::resend(world, player, client);
    props::resend_camera(world, client);
    hud::with(world, client, hud::Hud::resend_experience);
}
