//! The whitelist holds names, since it must name people who have never joined.

use rungstone_core::access::grants;
use rungstone_core::commands::Form;
use rungstone_core::prelude::*;
use rungstone_core::state::holder::{Network, ThisServer};
use rungstone_core::state::player::is_valid_name;

const IS_ON: &str = "moderation.whitelist";
const LISTED: &str = "moderation.whitelisted.";

const NAME: Arg<String> = Arg::new("name", |_, text| match is_valid_name(text) {
    true => Ok(text.to_lowercase()),
    false => Err(notice("moderation.whitelist.bad-name").with("input", text)),
});

pub(super) fn commands() -> [Form; 5] {
    [
        command("whitelist on", |world, call| switch(world, call, true)).changes(),
        command("whitelist off", |world, call| switch(world, call, false)).changes(),
        command("whitelist add <name>", add).arg(NAME).changes(),
        command("whitelist remove <name>", remove)
            .arg(NAME)
            .changes(),
        command("whitelist list", list),
    ]
}

pub(super) fn check(world: &World, player: Player) -> Outcome {
    let is_listed = Network.has(
        world,
        &format!("{LISTED}{}", player.name(world).to_lowercase()),
    );
    // A switch that cannot be read is on.
    let is_on = ThisServer.has(world, IS_ON) && ThisServer.number(world, IS_ON) != Some(0);
    if is_on && !is_listed && !grants::is_operator(world, player) {
        return Err(notice("moderation.whitelist.screen"));
    }
    Ok(())
}

fn switch(world: &mut World, call: &Call, is_on: bool) -> Outcome {
    ThisServer.set(world, IS_ON, i64::from(is_on));
    let done = if is_on {
        notice("moderation.whitelist.enabled")
    } else {
        notice("moderation.whitelist.disabled")
    };
    call.reply(world, done);
    Ok(())
}

fn add(world: &mut World, call: &Call) -> Outcome {
    Network.set(world, &format!("{LISTED}{}", call.get(&NAME)?), 1);
    call.reply(
        world,
        notice("moderation.whitelist.added").with("name", call.text("name")),
    );
    Ok(())
}

fn remove(world: &mut World, call: &Call) -> Outcome {
    if !Network.remove(world, &format!("{LISTED}{}", call.get(&NAME)?)) {
        return Err(notice("moderation.whitelist.absent").with("name", call.text("name")));
    }
    call.reply(
        world,
        notice("moderation.whitelist.removed").with("name", call.text("name")),
    );
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let names = Network.under(world, LISTED);
    let list = notice("moderation.whitelist.list").with("count", names.len());
    call.reply(world, list.with("names", names.join(", ")));
    Ok(())
}
