//! `/lp group`, `/lp creategroup` and `/lp listgroups`.

use rungstone_core::access::groups;
use rungstone_core::access::wildcards::staff_commands_given;
use rungstone_core::commands::Form;
use rungstone_core::commands::args::SWITCH;
use rungstone_core::config::is_id;
use rungstone_core::prelude::*;

use super::arguments::{GROUP, NODE, check_new_node, group_of_node, show_list, show_node};

const PARENT: Arg<String> = GROUP.named("parent");

pub(super) fn commands() -> impl Iterator<Item = Form> {
    let writes = [
        command("lp creategroup <name>", create),
        command(
            "lp group <group> permission set <node> [true|false]",
            set_node,
        )
        .check(check_new_node),
        command("lp group <group> permission unset <node>", unset_node),
        command("lp group <group> parent add <parent>", add_parent),
        command("lp group <group> parent remove <parent>", remove_parent),
        command("lp group <group> meta setprefix <prefix...>", set_prefix),
    ];
    let reads = [
        command("lp listgroups", list),
        command("lp group <group> info", info),
    ];
    let forms = writes.into_iter().map(Form::changes).chain(reads);
    forms.map(|form| form.arg(GROUP).arg(PARENT).arg(NODE).arg(SWITCH))
}

fn create(world: &mut World, call: &Call) -> Outcome {
    let group = call.text("name").to_lowercase();
    if !is_id(&group) {
        return Err(notice("permissions.group.bad-name"));
    }
    if groups::all(world).contains(&group) {
        return Err(notice("permissions.group.exists").with("group", group));
    }
    groups::create(world, &group);
    let reply = notice("permissions.group.created").with("group", group);
    call.reply(world, reply);
    Ok(())
}

fn set_node(world: &mut World, call: &Call) -> Outcome {
    let value = call.optional(&SWITCH).unwrap_or(true);
    write_node(world, call, Some(value))
}

fn unset_node(world: &mut World, call: &Call) -> Outcome {
    write_node(world, call, None)
}

/// A node such as `group.vip` is stored as a parent, and not as a node.
fn write_node(world: &mut World, call: &Call, value: Option<bool>) -> Outcome {
    let group = call.get(&GROUP)?;
    let node = call.text("node");
    if let Some(parent) = group_of_node(world, call) {
        let inherits = value.is_some();
        set_parent(world, &group, &parent, inherits)?;
        groups::set_node(world, &group, node, None);
    } else {
        groups::set_node(world, &group, node, value);
    }

    let commands = staff_commands_given(world, &group, node);
    if !commands.is_empty() {
        let commands = format!("/{}", Vec::from_iter(commands).join(", /"));
        let reply = notice("permissions.group.wildcard").with("commands", commands);
        call.reply(world, reply);
    }
    info(world, call)
}

fn add_parent(world: &mut World, call: &Call) -> Outcome {
    set_parent(world, &call.get(&GROUP)?, &call.get(&PARENT)?, true)?;
    info(world, call)
}

fn remove_parent(world: &mut World, call: &Call) -> Outcome {
    set_parent(world, &call.get(&GROUP)?, &call.get(&PARENT)?, false)?;
    info(world, call)
}

fn set_parent(world: &mut World, group: &str, parent: &str, inherits: bool) -> Outcome {
    if inherits && would_loop(world, group, parent) {
        return Err(notice("permissions.group.loop")
            .with("group", group)
            .with("parent", parent));
    }
    groups::set_parent(world, group, parent, inherits);
    Ok(())
}

fn would_loop(world: &World, group: &str, parent: &str) -> bool {
    let ancestors = groups::inherited(world, vec![parent.to_owned()]);
    ancestors.iter().any(|ancestor| ancestor == group)
}

/// LuckPerms takes a priority before the prefix. A group has one prefix here, ranked by its weight.
fn set_prefix(world: &mut World, call: &Call) -> Outcome {
    let typed = call.text("prefix");
    let prefix = match typed.split_once(' ') {
        Some((priority, rest)) if priority.parse::<i64>().is_ok() => rest.trim_start(),
        _ => typed,
    };
    let unquoted = prefix
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    groups::set_prefix(world, &call.get(&GROUP)?, unquoted.unwrap_or(prefix));
    info(world, call)
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let reply =
        notice("permissions.group.list").with("groups", show_list(world, groups::all(world)));
    call.reply(world, reply);
    Ok(())
}

fn info(world: &mut World, call: &Call) -> Outcome {
    let group = call.get(&GROUP)?;
    let nodes = groups::nodes(world, &group)
        .into_iter()
        .map(|(node, value)| show_node(&node, value));
    let info = notice("permissions.group.info")
        .with("weight", groups::weight(world, &group))
        .with("group_prefix", groups::prefix(world, &group))
        .with("parents", show_list(world, groups::parents(world, &group)))
        .with("nodes", show_list(world, nodes))
        .with("group", group);
    call.reply(world, info);
    Ok(())
}
