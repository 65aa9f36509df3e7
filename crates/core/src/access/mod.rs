//! Who may do what.
//!
//! - [`groups`] has the groups, and [`grants`] has what one player was given.
//! - [`permissions`] decides from those whether a player has a node.
//! - [`wildcards`] finds the staff commands that a `*` gives by accident.

pub mod grants;
pub mod groups;
pub mod permissions;
pub mod wildcards;

use bevy_app::{App, Plugin};

use crate::config;
use crate::runtime::events::{ReloadEvent, StartEvent, listen};
use crate::text::placeholders::{self, Placeholder};

pub(crate) struct AccessPlugin;

impl Plugin for AccessPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        config::register::<groups::Declared>(world);
        placeholders::add(world, group_placeholders());
        listen(world, grants::expire);
        listen(world, groups::follow_other_servers);
        listen(world, |world, _: &StartEvent| {
            groups::forget_needless_unsets(world)
        });
        listen(world, |world, _: &ReloadEvent| {
            groups::forget_needless_unsets(world)
        });
    }
}

fn group_placeholders() -> [Placeholder; 2] {
    [
        Placeholder::of_player(
            "luckperms_primary_group_name",
            "The heaviest group held",
            |world, player, _| Some(permissions::primary_group(world, player)),
        ),
        Placeholder::of_player(
            "luckperms_prefix",
            "The heaviest prefix held",
            |world, player, _| Some(permissions::prefix(world, player)),
        ),
    ]
}
