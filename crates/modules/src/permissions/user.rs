//! `/lp user`

use rungstone_core::access::grants::{self, Grant};
use rungstone_core::access::{groups, permissions};
use rungstone_core::commands::Form;
use rungstone_core::commands::args::{DURATION, SWITCH};
use rungstone_core::model::duration;
use rungstone_core::prelude::*;
use rungstone_core::saving::away;

use super::arguments::{GROUP, NODE, check_new_node, group_of_node, show_list, show_node};

pub(super) fn commands() -> impl Iterator<Item = Form> {
    let writes = [
        command("lp user <player> parent add <group>", grant),
        command("lp user <player> parent addtemp <group> <duration>", grant),
        command(
            "lp user <player> parent addtemp <group> <duration> accumulate",
            grant,
        ),
        command("lp user <player> parent set <group>", set_only_group),
        command("lp user <player> parent remove <group>", revoke),
        command(
            "lp user <player> parent removetemp <group> [duration]",
            shorten,
        ),
        command("lp user <player> permission set <node> [true|false]", grant).check(check_new_node),
        command(
            "lp user <player> permission settemp <node> <duration>",
            grant,
        )
        .check(check_new_node),
        command(
            "lp user <player> permission settemp <node> <true|false> <duration>",
            grant,
        )
        .check(check_new_node),
        command("lp user <player> permission unset <node>", revoke),
        command(
            "lp user <player> permission unsettemp <node> [duration]",
            shorten,
        ),
    ];
    let reads = [
        command("lp user <player> permission check <node>", check),
        command("lp user <player> info", info),
    ];
    let with_arguments = |form: Form| form.arg(GROUP).arg(NODE).arg(DURATION).arg(SWITCH);
    writes
        .into_iter()
        .map(with_arguments)
        .map(Form::changes)
        .chain(reads)
}

/// Runs `change` on the group or the node that the command names, and replies with its notice.
fn with_grant(
    world: &mut World,
    call: &Call,
    change: impl FnOnce(&mut World, Player, Grant) -> Result<Notice, Notice>,
) -> Outcome {
    let player = call.player()?;
    // `group.vip` means the group, unless the player already has a node of that very name.
    let has_node = Grant::Node(call.text("node"))
        .value(world, player)
        .is_some();
    let group = call
        .optional(&GROUP)
        .or_else(|| group_of_node(world, call).filter(|_| !has_node));
    let name = group.as_deref().unwrap_or(call.text("node"));
    let grant = if group.is_some() {
        Grant::Group(name)
    } else {
        Grant::Node(name)
    };
    let shown = show_node(name, call.optional(&SWITCH).unwrap_or(true));
    let done = change(world, player, grant).map_err(|refusal| refusal.with("grant", &shown))?;
    call.reply(world, done.with("grant", shown));
    Ok(())
}

fn grant(world: &mut World, call: &Call) -> Outcome {
    let value = call.optional(&SWITCH).unwrap_or(true);
    with_grant(world, call, |world, player, grant| {
        let done = match call.optional(&DURATION) {
            Some(mut time) => {
                // A renewal until a given time runs to that time, and is not added to what is left.
                let is_renewal = grant.value(world, player) == Some(value);
                if is_renewal && duration::end_time(call.text("duration")).is_some() {
                    time = time.saturating_sub(grant.time_left(world, player).unwrap_or_default());
                }
                let lasts = grant.extend(world, player, value, time);
                notice("permissions.user.granted-for").with("time", duration::show(lasts))
            }
            None => {
                grant.set(world, player, value);
                notice("permissions.user.granted")
            }
        };
        if let Grant::Group(group) = grant {
            let message = notice("permissions.user.told").with("group", group);
            away::tell_if_away(world, player, message);
        }
        Ok(done)
    })
}

fn set_only_group(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    // A timed group was bought for its time, so a rank's `parent set` leaves it.
    for group in grants::groups(world, player) {
        Grant::Group(&group).unset(world, player);
    }
    grant(world, call)
}

fn revoke(world: &mut World, call: &Call) -> Outcome {
    with_grant(world, call, |world, player, grant| {
        if grant.unset(world, player) {
            Ok(what_is_left(world, player, grant))
        } else if grant.time_left(world, player).is_some() {
            Err(notice("permissions.user.only-timed"))
        } else {
            Err(notice("permissions.user.lacks"))
        }
    })
}

fn shorten(world: &mut World, call: &Call) -> Outcome {
    with_grant(world, call, |world, player, grant| {
        if !grant.shorten(world, player, call.optional(&DURATION)) {
            return Err(notice("permissions.user.lacks"));
        }
        Ok(what_is_left(world, player, grant))
    })
}

/// A lasting grant and a timed one stand side by side, so taking one away may leave the other.
fn what_is_left(world: &World, player: Player, grant: Grant) -> Notice {
    match (grant.time_left(world, player), grant.value(world, player)) {
        (Some(left), _) => {
            notice("permissions.user.granted-for").with("time", duration::show(left))
        }
        (None, Some(_)) => notice("permissions.user.granted"),
        (None, None) => notice("permissions.user.revoked"),
    }
}

fn check(world: &mut World, call: &Call) -> Outcome {
    let holds = permissions::has(world, call.player()?, call.text("node"));
    let reply = notice("permissions.user.check")
        .with("node", call.text("node"))
        .with("value", holds);
    call.reply(world, reply);
    Ok(())
}

fn info(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let shown = |name: &str, grant: Grant| {
        let is_granted = name == groups::DEFAULT || grant.value(world, player) == Some(true);
        let name = show_node(name, is_granted);
        match grant.time_left(world, player) {
            Some(left) => format!("{name} ({})", duration::show_left(left)),
            None => name,
        }
    };
    let groups = grants::groups(world, player)
        .into_iter()
        .map(|group| shown(&group, Grant::Group(&group)));
    let nodes = grants::nodes(world, player)
        .into_iter()
        .map(|node| shown(&node, Grant::Node(&node)));
    let info = notice("permissions.user.info")
        .with("operator", grants::is_operator(world, player))
        .with("groups", show_list(world, groups))
        .with("nodes", show_list(world, nodes));
    call.reply(world, info);
    Ok(())
}
