//! `op`, and the `lp` commands that reward lists written for LuckPerms contain.

mod group;
mod user;

use rungstone_core::access::{grants, groups, permissions};
use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::prelude::*;
use rungstone_core::text::messages::dash;

pub(crate) struct PermissionsPlugin;

impl Plugin for PermissionsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("permissions")
            .add_commands(user::commands())
            .add_commands(group::commands())
            .add_commands([
                command("op <player>", |world, call| set_operator(world, call, true)).changes(),
                command("deop <player>", |world, call| {
                    set_operator(world, call, false)
                })
                .changes()
                .punishes(),
            ]);
    }
}

const GROUP: Arg<String> = Arg::new("group", |world, text| {
    args::id_among(text, groups::all(world))
})
.one_of(groups::all);

/// A node becomes part of a stored name, and PostgreSQL cannot index a long one.
const NODE: Arg<()> = Arg::new("node", |_, text| match text.chars().count() {
    ..=MAX_NODE_LETTERS => Ok(()),
    _ => Err(notice("permissions.long-node").with("limit", MAX_NODE_LETTERS)),
});
const MAX_NODE_LETTERS: usize = 200;

/// A pattern that is stored already can still be unset.
fn check_new_node(_: &World, call: &Call) -> Outcome {
    permissions::check_not_pattern(call.text("node"))
}

/// The group that a command's node stands for, as `group.vip` does, unless it is being denied.
fn group_of_node(world: &World, call: &Call) -> Option<String> {
    let node = call.text("node").to_lowercase();
    let group = permissions::group_named_by(&node)?.to_owned();
    (call.optional(&SWITCH) != Some(false) && groups::all(world).contains(&group)).then_some(group)
}

fn set_operator(world: &mut World, call: &Call, is_operator: bool) -> Outcome {
    grants::set_operator(world, call.player()?, is_operator);
    call.reply(
        world,
        if is_operator {
            notice("permissions.opped")
        } else {
            notice("permissions.deopped")
        },
    );
    Ok(())
}

fn listed(world: &World, names: impl IntoIterator<Item = String>) -> Styled {
    let names: Vec<_> = names.into_iter().collect();
    if names.is_empty() {
        dash(world)
    } else {
        names.join(", ").into()
    }
}

/// A denial has a minus before it, as in `groups.yml`.
fn signed(node: &str, value: bool) -> String {
    format!("{}{node}", if value { "" } else { "-" })
}
