//! Requirement types that plugins add, for a gate to ask for as `{type: <name>, amount: 5}`.

use bevy_ecs::prelude::*;

use crate::state::player::Player;

/// How much of something a player has.
pub type Measure = fn(&World, Player) -> i64;

#[derive(Resource, Default)]
pub(crate) struct Measures(pub(crate) Vec<(&'static str, Measure)>);

pub fn added(world: &World) -> &[(&'static str, Measure)] {
    &world.resource::<Measures>().0
}
