//! `lp group`

use rungstone_core::access::groups;
use rungstone_core::access::wildcards::staff_commands_given;
use rungstone_core::commands::Form;
use rungstone_core::commands::args::SWITCH;
use rungstone_core::config::is_id;
use rungstone_core::prelude::*;

use super::{GROUP, NODE, check_new_node, group_of_node, listed, signed};

const PARENT: Arg<String> = GROUP.named("parent");

pub(super) fn commands() -> impl Iterator<Item = Form> {
    let writes = [
        command("lp creategroup <name>", create),
        command(
            "lp group <group> permission set <node> [true|false]",
            |world, call| set_node(world, call, call.optional(&SWITCH).or(Some(true))),
        )
        .check(check_new_node),
        command("lp group <group> permission unset <node>", |world, call| {
            set_node(world, call, None)
        }),
        command("lp group <group> parent add <parent>", |world, call| {
            set_parent(world, call, true)
        }),
        command("lp group <group> parent remove <parent>", |world, call| {
            set_parent(world, call, false)
        }),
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
    call.reply(
        world,
        notice("permissions.group.created").with("group", group),
    );
    Ok(())
}

fn set_node(world: &mut World, call: &Call, value: Option<bool>) -> Outcome {
    let group = call.get(&GROUP)?;
    let parent = group_of_node(world, call);
    if let Some(parent) = &parent {
        inherit(world, &group, parent, value.is_some())?;
    }
    groups::set_node(
        world,
        &group,
        call.text("node"),
        value.filter(|_| parent.is_none()),
    );
    let commands = staff_commands_given(world, &group, call.text("node"));
    if !commands.is_empty() {
        let commands = format!("/{}", Vec::from_iter(commands).join(", /"));
        call.reply(
            world,
            notice("permissions.group.wildcard").with("commands", commands),
        );
    }
    info(world, call)
}

fn set_parent(world: &mut World, call: &Call, inherits: bool) -> Outcome {
    inherit(world, &call.get(&GROUP)?, &call.get(&PARENT)?, inherits)?;
    info(world, call)
}

fn inherit(world: &mut World, group: &str, parent: &str, inherits: bool) -> Outcome {
    if inherits
        && groups::inherited(world, vec![parent.to_owned()])
            .iter()
            .any(|it| it == group)
    {
        return Err(notice("permissions.group.loop")
            .with("group", group)
            .with("parent", parent));
    }
    groups::set_parent(world, group, parent, inherits);
    Ok(())
}

/// LuckPerms takes a priority before the prefix. A group has one prefix here, ranked by its weight.
fn set_prefix(world: &mut World, call: &Call) -> Outcome {
    let typed = call.text("prefix");
    let after_priority = typed
        .split_once(' ')
        .filter(|(first, _)| first.parse::<i64>().is_ok());
    let prefix = after_priority.map_or(typed, |(_, rest)| rest.trim_start());
    let unquoted = prefix
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    groups::set_prefix(world, &call.get(&GROUP)?, unquoted.unwrap_or(prefix));
    info(world, call)
}

fn list(world: &mut World, call: &Call) -> Outcome {
    call.reply(
        world,
        notice("permissions.group.list").with("groups", listed(world, groups::all(world))),
    );
    Ok(())
}

fn info(world: &mut World, call: &Call) -> Outcome {
    let group = call.get(&GROUP)?;
    let nodes = groups::nodes(world, &group)
        .into_iter()
        .map(|(node, value)| signed(&node, value));
    let info = notice("permissions.group.info")
        .with("weight", groups::weight(world, &group))
        .with("group_prefix", groups::prefix(world, &group))
        .with("parents", listed(world, groups::parents(world, &group)))
        .with("nodes", listed(world, nodes))
        .with("group", group);
    call.reply(world, info);
    Ok(())
}
