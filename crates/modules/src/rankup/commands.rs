use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, COUNT};
use rungstone_core::menus;
use rungstone_core::prelude::*;
use rungstone_core::saving::away;

use super::config::Ladder;
use super::{PRESTIGE, RANK, climb, prestige};

const RANK_ID: Arg<String> = Arg::new("rank", |world, text| {
    args::id_among(text, world.config::<Ladder>().ids())
})
.one_of(|world| world.config::<Ladder>().ids());
const LEVEL: Arg<i64> = COUNT.named("level");

pub(super) fn all() -> [Form; 8] {
    let writes = |form: Form| form.permission("survivalcore.rankup.admin.set").changes();
    [
        command("rankup", |world, call| {
            call.sender().map(|it| menus::open(world, it, "rankup"))
        }),
        command("rankup claim", |world, call| {
            climb::climb(world, call.sender()?, &world.config())
        })
        .changes(),
        command("rankup max", |world, call| {
            climb::climb_while(world, call.sender()?, &world.config(), |_| true)
        })
        .changes(),
        command("rankup prestige", |world, call| {
            prestige::take(world, call.sender()?, &world.config())
        })
        .changes(),
        writes(command("rankupadmin set <player> <rank>", set).arg(RANK_ID)),
        writes(command("rankupadmin reset <player>", reset)),
        writes(command("rankupadmin prestige <player> <level>", set_prestige).arg(LEVEL)),
        command("rankupadmin info <player>", info),
    ]
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    player.set(world, RANK, call.get(&RANK_ID)?);
    let name = climb::rank_name(world, player, &world.config());
    away::tell_if_away(
        world,
        player,
        notice("rankup.admin.told").with("rank", name),
    );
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
    let (player, ladder) = (call.player()?, world.config::<Ladder>());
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
