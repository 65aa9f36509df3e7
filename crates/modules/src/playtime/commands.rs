use std::time::Duration;

use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, DURATION};
use rungstone_core::menus;
use rungstone_core::model::duration;
use rungstone_core::prelude::*;

use super::rewards::{self, CLAIMED, Rewards};
use super::{MILLIS, meter, played};

const REWARD: Arg<String> =
    Arg::new("reward", |world, text| args::id_among(text, ids(world))).one_of(ids);

fn ids(world: &World) -> Vec<String> {
    world
        .config::<Rewards>()
        .all
        .iter()
        .map(|reward| reward.id.clone())
        .collect()
}

pub(super) fn all() -> [Form; 6] {
    let writes = |form: Form| {
        form.arg(DURATION)
            .permission("survivalcore.playtime.admin.set")
            .changes()
    };
    [
        command("playtime", |world, call| {
            call.sender().map(|it| menus::open(world, it, "playtime"))
        }),
        command("playtime <reward>", claim).arg(REWARD).changes(),
        writes(command(
            "playtimeadmin set <player> <duration>",
            |world, call| change(world, call, |_, to| to),
        )),
        writes(command(
            "playtimeadmin add <player> <duration>",
            |world, call| change(world, call, Duration::saturating_add),
        )),
        writes(command("playtimeadmin reset <player>", reset)),
        command("playtimeadmin info <player>", info),
    ]
}

fn claim(world: &mut World, call: &Call) -> Outcome {
    let (player, id, rewards) = (
        call.sender()?,
        call.get(&REWARD)?,
        world.config::<Rewards>(),
    );
    rewards
        .all
        .iter()
        .filter(|it| it.id == id)
        .try_for_each(|reward| reward.claim(world, player))
}

fn change(world: &mut World, call: &Call, combine: fn(Duration, Duration) -> Duration) -> Outcome {
    let player = call.player()?;
    let before = played(world, player);
    meter::collect(world, player);
    let time = combine(
        played(world, player),
        call.optional(&DURATION).unwrap_or_default(),
    );
    player.set(world, MILLIS, duration::to_millis(time));
    if player.is_online(world) {
        rewards::unlock(world, player, before);
    }
    info(world, call)
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    call.player()?.remove_under(world, CLAIMED);
    change(world, call, |_, _| Duration::ZERO)
}

fn info(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let info = notice("playtime.admin.info").with("time", duration::show(played(world, player)));
    call.reply(
        world,
        info.with("claimed", player.under(world, CLAIMED).len()),
    );
    Ok(())
}
