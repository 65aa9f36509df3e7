//! `/rankup` and `/rankupadmin`.

use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, COUNT};
use rungstone_core::goods::inventory;
use rungstone_core::menus;
use rungstone_core::prelude::*;
use rungstone_core::runtime::game_rules::GameRules;
use rungstone_core::saving::away;

use super::config::Ladder;
use super::menu::CONFIRMATION;
use super::progress::{PRESTIGE, RANK};
use super::{climb, prestige};

const RANK_ID: Arg<String> = Arg::new("rank", |world, text| {
    args::id_among(text, world.config::<Ladder>().ids())
})
.one_of(|world| world.config::<Ladder>().ids());
const LEVEL: Arg<i64> = COUNT.named("level");

pub(super) fn all() -> [Form; 9] {
    let admin_write = |form: Form| form.permission("survivalcore.rankup.admin.set").changes();
    [
        command("rankup", open_menu),
        command("rankup claim", claim).changes(),
        command("rankup max", claim_all).changes(),
        command("rankup prestige", offer_prestige).changes(),
        command("rankup prestige confirm", take_prestige).changes(),
        admin_write(command("rankupadmin set <player> <rank>", set).arg(RANK_ID)),
        admin_write(command("rankupadmin reset <player>", reset)),
        admin_write(command("rankupadmin prestige <player> <level>", set_prestige).arg(LEVEL)),
        command("rankupadmin info <player>", info),
    ]
}

fn open_menu(world: &mut World, call: &Call) -> Outcome {
    menus::open(world, call.sender()?, "rankup");
    Ok(())
}

fn claim(world: &mut World, call: &Call) -> Outcome {
    climb::climb(world, call.sender()?, &world.config())
}

fn claim_all(world: &mut World, call: &Call) -> Outcome {
    climb::climb_while(world, call.sender()?, &world.config(), |_| true)
}

fn take_prestige(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    prestige::take(world, player, &world.config())?;
    if menus::showing(world, player) == Some(CONFIRMATION) {
        inventory::close(world, player);
    }
    Ok(())
}

fn offer_prestige(world: &mut World, call: &Call) -> Outcome {
    if !world.config::<GameRules>().confirms_prestige {
        return take_prestige(world, call);
    }
    let player = call.sender()?;
    if let Err(refusal) = prestige::check(world, player, &world.config()) {
        return Err(refusal.notice);
    }
    menus::open(world, player, CONFIRMATION);
    Ok(())
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    player.set(world, RANK, call.get(&RANK_ID)?);
    let name = climb::rank_name(world, player, &world.config());
    let message = notice("rankup.admin.told").with("rank", name);
    away::tell_if_away(world, player, message);
    info(world, call)
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    call.player()?.remove(world, RANK);
    info(world, call)
}

fn set_prestige(world: &mut World, call: &Call) -> Outcome {
    call.player()?.set(world, PRESTIGE, call.get(&LEVEL)?);
    info(world, call)
}

fn info(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let ladder = world.config::<Ladder>();
    let line = match climb::height(world, player, &ladder) {
        Ok(height) => notice("rankup.admin.info")
            .with("height", height)
            .with("total", ladder.ranks.len()),
        Err(_) => notice("rankup.admin.info-gone"),
    };
    let line = line.with("rank", climb::rank_name(world, player, &ladder));
    call.reply(world, line.with("level", player.count(world, PRESTIGE)));
    Ok(())
}
