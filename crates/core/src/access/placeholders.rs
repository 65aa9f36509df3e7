//! The placeholders that show a player's group, under the names that LuckPerms gives them.

use super::permissions;
use crate::text::placeholders::Placeholder;

pub(super) fn all() -> [Placeholder; 3] {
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
        Placeholder::of_player(
            "luckperms_has_permission_<node>",
            "Whether the node is held: yes or no",
            |world, player, node| {
                Some(if permissions::has(world, player, node) {
                    "yes"
                } else {
                    "no"
                })
            },
        ),
    ]
}
