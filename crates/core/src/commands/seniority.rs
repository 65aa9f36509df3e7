//! How high a player stands among staff.

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use crate::access::{grants, groups};
use crate::state::player::Player;

/// Orders players by their heaviest group. An operator stands above any group. Its shape is part of
/// the database format.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Seniority {
    is_operator: bool,
    /// Of the heaviest group.
    weight: i32,
}

impl Seniority {
    pub(super) fn of(world: &World, player: Player) -> Self {
        let all = groups::inherited(world, grants::groups(world, player));
        let weight = all
            .iter()
            .map(|group| groups::weight(world, group))
            .max()
            .unwrap_or(0);
        Self {
            is_operator: grants::is_operator(world, player),
            weight,
        }
    }
}
