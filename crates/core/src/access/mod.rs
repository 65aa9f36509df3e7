//! Who may do what.
//!
//! - [`groups`] has the groups, and [`grants`] has what one player was given.
//! - [`permissions`] decides from those whether a player has a node.
//! - [`wildcards`] finds the staff commands that a `*` gives by accident.
//! - [`multipliers`] are what ranks and groups do to earnings. `group_multiplier` is a group's.
//! - [`visibility`] says who has vanished, and who ignores whom.
//! - [`ground`] says where a player may stand and build.
//! - `groups_file` reads `groups.yml`, and `placeholders` shows a player's group.

pub mod grants;
pub mod ground;
mod group_multiplier;
pub mod groups;
mod groups_file;
pub mod multipliers;
pub mod permissions;
mod placeholders;
pub mod visibility;
pub mod wildcards;

use bevy_app::{App, Plugin};

use crate::runtime::events::{ReloadEvent, StartEvent, listen};
use crate::{config, text};

pub(crate) struct AccessPlugin;

impl Plugin for AccessPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        config::register::<groups::DeclaredGroups>(world);
        text::placeholders::add(world, placeholders::all());
        multipliers::add_source(world, group_multiplier::of);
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
