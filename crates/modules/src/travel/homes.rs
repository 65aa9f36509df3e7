//! Homes. They are stored with the player, so the limit holds over all servers together.

use rungstone_core::access::{ground, permissions};
use rungstone_core::commands::Form;
use rungstone_core::commands::file_edits::NEW_ID;
use rungstone_core::model::minecraft::block_of;
use rungstone_core::prelude::*;

use super::journey::Journey;
use super::settings::{MOST_HOMES, Settings};
use super::spot::Spot;

const PREFIX: &str = "travel.home.";
const USUAL_NAME: &str = "home";
const NAME: Arg<String> = NEW_ID.named("name");

pub(super) fn commands() -> [Form; 4] {
    [
        command("home [name]", go),
        command("homes", list),
        command("sethome [name]", set).changes(),
        command("delhome [name]", delete).changes(),
    ]
    .map(|form| form.arg(NAME))
}

pub(super) fn placeholders() -> [Placeholder; 2] {
    [
        Placeholder::of_player(
            "rungstone_homes",
            "How many homes the player has",
            |world, player, _| Some(player.under(world, PREFIX).len()),
        ),
        Placeholder::of_player(
            "rungstone_homes_limit",
            "How many homes they may have",
            |world, player, _| Some(limit(world, player)),
        ),
    ]
}

fn limit(world: &World, player: Player) -> i64 {
    permissions::highest_number(world, player, "rungstone.homes", MOST_HOMES)
        .unwrap_or(world.config::<Settings>().homes)
}

fn overview(world: &World, player: Player) -> Notice {
    let names = player.under(world, PREFIX);
    let line = match names.len() {
        0 if limit(world, player) == 0 => notice("travel.home.off"),
        0 => notice("travel.home.none"),
        count => notice("travel.home.list").with("count", count),
    };
    line.with("names", names.join(", "))
        .with("limit", limit(world, player))
}

/// The home that the command means. With no name, that is the only one, or the one called `home`.
fn meant(world: &World, player: Player, call: &Call) -> Result<String, Notice> {
    let names = player.under(world, PREFIX);
    let name = call.optional(&NAME).unwrap_or_else(|| match names[..] {
        [only] => only.to_owned(),
        _ => USUAL_NAME.to_owned(),
    });
    match names.contains(&name.as_str()) {
        true => Ok(name),
        false => Err(overview(world, player)),
    }
}

fn list(world: &mut World, call: &Call) -> Outcome {
    call.reply(world, overview(world, call.sender()?));
    Ok(())
}

fn go(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let name = meant(world, player, call)?;
    let spot = Spot::load(world, player, &format!("{PREFIX}{name}"));
    let spot = spot.ok_or_else(|| notice("travel.home.none"))?;
    Journey::to_spot(world, player, &spot)?.make(world);
    call.reply(world, notice("travel.home.arrived").with("name", name));
    Ok(())
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let name = call.optional(&NAME).unwrap_or(USUAL_NAME.to_owned());
    let others = player
        .under(world, PREFIX)
        .into_iter()
        .filter(|other| *other != name);
    match limit(world, player) {
        0 => return Err(notice("travel.home.off")),
        limit if others.count() as i64 >= limit => {
            return Err(notice("travel.home.too-many").with("limit", limit));
        }
        _ => {}
    }
    let spot = Spot::of(world, player).ok_or_else(|| notice("travel.not-now"))?;
    ground::check_land(world, player, block_of(spot.position(world)?))?;
    spot.store(world, player, &format!("{PREFIX}{name}"));
    call.reply(world, notice("travel.home.set").with("name", name));
    Ok(())
}

fn delete(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let name = meant(world, player, call)?;
    player.remove(world, &format!("{PREFIX}{name}"));
    call.reply(world, notice("travel.home.deleted").with("name", name));
    Ok(())
}
