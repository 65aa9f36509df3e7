//! How actions reach the crates, which are above them.

use bevy_ecs::prelude::*;

use crate::state::player::Player;
use crate::text::Styled;

/// The crate engine puts it in the world.
#[derive(Resource, Clone, Copy)]
pub(crate) struct KeyControls {
    /// The id and the name of every crate.
    pub(crate) crates: fn(&World) -> Vec<(String, Styled)>,
    /// Gives so many virtual keys of the crate with this id, for this reason.
    pub(crate) give: fn(&mut World, Player, &str, i64, &str),
}

pub(super) fn crates(world: &World) -> Vec<(String, Styled)> {
    let controls = world.get_resource::<KeyControls>();
    controls.map_or(Vec::new(), |controls| (controls.crates)(world))
}

/// `None` if there is no such crate.
pub(super) fn crate_name(world: &World, id: &str) -> Option<Styled> {
    let found = crates(world).into_iter().find(|(other, _)| other == id);
    found.map(|(_, name)| name)
}
