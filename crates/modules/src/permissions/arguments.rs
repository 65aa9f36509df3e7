//! The arguments that `/lp user` and `/lp group` share, and how their replies list things.

use rungstone_core::access::{groups, permissions};
use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::prelude::*;
use rungstone_core::text::messages::dash;

pub(super) const GROUP: Arg<String> = Arg::new("group", |world, text| {
    args::id_among(text, groups::all(world))
})
.one_of(groups::all);

pub(super) const NODE: Arg<()> = Arg::new("node", check_node_length);

/// A node becomes part of a stored name, and PostgreSQL cannot index a long one.
const MAX_NODE_CHARS: usize = 200;

fn check_node_length(_: &World, text: &str) -> Outcome {
    if text.chars().count() > MAX_NODE_CHARS {
        return Err(notice("permissions.long-node").with("limit", MAX_NODE_CHARS));
    }
    Ok(())
}

/// Refuses to set a pattern. One that is stored already can still be unset.
pub(super) fn check_new_node(_: &World, call: &Call) -> Outcome {
    permissions::check_not_pattern(call.text("node"))
}

/// The group that a command's node stands for, as `group.vip` does, unless it is being denied.
pub(super) fn group_of_node(world: &World, call: &Call) -> Option<String> {
    let node = call.text("node").to_lowercase();
    let group = permissions::group_named_by(&node)?.to_owned();
    let is_denied = call.optional(&SWITCH) == Some(false);
    if is_denied || !groups::all(world).contains(&group) {
        return None;
    }
    Some(group)
}

pub(super) fn show_list(world: &World, names: impl IntoIterator<Item = String>) -> Styled {
    let names: Vec<_> = names.into_iter().collect();
    if names.is_empty() {
        dash(world)
    } else {
        names.join(", ").into()
    }
}

/// A denial has a minus before it, as in `groups.yml`.
pub(super) fn show_node(node: &str, value: bool) -> String {
    let sign = if value { "" } else { "-" };
    format!("{sign}{node}")
}
