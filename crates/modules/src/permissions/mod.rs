//! `/op`, and the `/lp` commands that reward lists written for LuckPerms contain. The permissions
//! themselves belong to the core.
//!
//! - `arguments` has what the `/lp` commands share.
//! - `user` has `/lp user`.
//! - `group` has `/lp group`, `/lp creategroup` and `/lp listgroups`.
//! - `operator` has `/op` and `/deop`.

mod arguments;
mod group;
mod operator;
mod user;

use rungstone_core::prelude::*;

pub(crate) struct PermissionsPlugin;

impl Plugin for PermissionsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("permissions")
            .add_commands(user::commands())
            .add_commands(group::commands())
            .add_commands(operator::commands());
    }
}
