//! Who may do what.
//!
//! - [`groups`] has the groups, and [`grants`] has what one player was given.
//! - [`permissions`] decides from those whether a player has a node.
//! - [`wildcards`] finds the staff commands that a `*` gives by accident.
//! - [`visibility`] says who has vanished, and who ignores whom.
//! - [`ground`] says where a player may stand and build.
//! - `groups_file` reads `groups.yml`, and `placeholders` shows a player's group.

pub mod grants;
pub mod ground;
pub mod groups;
mod groups_file;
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
