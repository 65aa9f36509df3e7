//! The whitelist holds names, since it must name people who have never joined.

use rungstone_core::access::grants;
use rungstone_core::commands::Form;
use rungstone_core::prelude::*;
use rungstone_core::state::holder::{Network, ThisServer};
use rungstone_core::state::player::is_valid_name;

const IS_ON: &str = "moderation.whitelist";
const LISTED_PREFIX: &str = "moderation.whitelisted.";

const NAME: Arg<String> = Arg::new("name", parse_name);

pub(super) fn commands() -> [Form; 5] {
    [
        command("whitelist on", turn_on).changes(),
        command("whitelist off", turn_off).changes(),
        command("whitelist add <name>", add).arg(NAME).changes(),
        command("whitelist remove <name>", remove)
            .arg(NAME)
            .changes(),
        command("whitelist list", list),
    ]
}

fn parse_name(_: &World, text: &str) -> Result<String, Notice> {
    if !is_valid_name(text) {
        return Err(notice("moderation.whitelist.bad-name").with("input", text));
    }
    Ok(text.to_lowercase())
}

/// The network's variable that says that a name is listed. The name is in lower case.
fn variable_of(name: &str) -> String {
    format!("{LISTED_PREFIX}{name}")
}

/// Refuses a player who is neither listed nor an operator, while the whitelist is on.
pub(super) fn check(world: &World, player: Player) -> Outcome {
    let name = player.name(world).to_lowercase();
    let is_listed = Network.has(world, &variable_of(&name));
    // A switch that cannot be read is on.
    let is_on = ThisServer.has(world, IS_ON) && ThisServer.number(world, IS_ON) != Some(0);
    if is_on && !is_listed && !grants::is_operator(world, player) {
        return Err(notice("moderation.whitelist.screen"));
    }
    Ok(())
}

fn turn_on(world: &mut World, call: &Call) -> Outcome {
    ThisServer.set(world, IS_ON, 1);
    call.reply(world, notice("moderation.whitelist.enabled"));
    Ok(())
}

fn turn_off(world: &mut World, call: &Call) -> Outcome {
    ThisServer.set(world, IS_ON, 0);
    call.reply(world, notice("moderation.whitelist.disabled"));
    Ok(())
}

fn add(world: &mut World, call: &Call) -> Outcome {
    Network.set(world, &variable_of(&call.get(&NAME)?), 1);
    let reply = notice("moderation.whitelist.added").with("name", call.text("name"));
    call.reply(world, reply);
    Ok(())
}

fn remove(world: &mut World, call: &Call) -> Outcome {
    if !Network.remove(world, &variable_of(&call.get(&NAME)?)) {
        return Err(notice("moderation.whitelist.absent").with("name", call.text("name")));
    }
    let reply = notice("moderation.whitelist.removed").with("name", call.text("name"));
    call.reply(world, reply);
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let names = Network.under(world, LISTED_PREFIX);
    let list = notice("moderation.whitelist.list").with("count", names.len());
    call.reply(world, list.with("names", names.join(", ")));
    Ok(())
}
