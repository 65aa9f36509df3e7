//! How actions reach the menus, which are in a higher layer.

use bevy_ecs::prelude::*;

use crate::state::player::Player;
use crate::text::messages::Notice;

/// What actions can do with menus. The menus put it in the world.
#[derive(Resource)]
pub(crate) struct MenuControls {
    pub(crate) ids: fn(&World) -> Vec<String>,
    pub(crate) check_entry: fn(&World, Player, &str) -> Result<(), Notice>,
    pub(crate) open: fn(&mut World, Player, &str),
    pub(crate) turn_page: fn(&mut World, Player, isize),
}
