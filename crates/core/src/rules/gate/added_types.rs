//! Requirement types that plugins add, for a gate to ask for as `{type: <name>, amount: 5}`.

use bevy_ecs::prelude::*;

use crate::state::player::Player;

/// How much of something a player has.
pub type Measure = fn(&World, Player) -> i64;

/// The added requirement types, each with its name.
#[derive(Resource, Default)]
pub(crate) struct Measures(pub(crate) Vec<(&'static str, Measure)>);

/// Each requirement type that a plugin added, with its name.
pub fn added(world: &World) -> &[(&'static str, Measure)] {
    &world.resource::<Measures>().0
}
