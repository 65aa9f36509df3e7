//! `/playtime` and `/playtimeadmin`.

use std::time::Duration;

use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, DURATION};
use rungstone_core::menus;
use rungstone_core::model::duration;
use rungstone_core::prelude::*;

use super::config::Rewards;
use super::progress::{CLAIMED_PREFIX, MILLIS_PLAYED, played};
use super::{meter, rewards};

const REWARD: Arg<String> = Arg::new("reward", |world, text| {
    args::id_among(text, reward_ids(world))
})
.one_of(reward_ids);

fn reward_ids(world: &World) -> Vec<String> {
    world
        .config::<Rewards>()
        .all
        .iter()
        .map(|reward| reward.id.clone())
        .collect()
}

pub(super) fn all() -> [Form; 6] {
    let admin_write = |form: Form| {
        form.arg(DURATION)
            .permission("survivalcore.playtime.admin.set")
            .changes()
    };
    [
        command("playtime", open_menu),
        command("playtime <reward>", claim).arg(REWARD).changes(),
        admin_write(command("playtimeadmin set <player> <duration>", set)),
        admin_write(command("playtimeadmin add <player> <duration>", add)),
        admin_write(command("playtimeadmin reset <player>", reset)),
        command("playtimeadmin info <player>", info),
    ]
}

fn open_menu(world: &mut World, call: &Call) -> Outcome {
    menus::open(world, call.sender()?, "playtime");
    Ok(())
}

fn claim(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let id = call.get(&REWARD)?;
    let rewards = world.config::<Rewards>();
    match rewards.all.iter().find(|reward| reward.id == id) {
        Some(reward) => reward.claim(world, player),
        None => Ok(()),
    }
}

fn set(world: &mut World, call: &Call) -> Outcome {
    change(world, call, |_, typed| typed)
}

fn add(world: &mut World, call: &Call) -> Outcome {
    change(world, call, Duration::saturating_add)
}

/// `combine` makes the new time from the time played and the duration that was typed.
fn change(world: &mut World, call: &Call, combine: fn(Duration, Duration) -> Duration) -> Outcome {
    let player = call.player()?;
    let before = played(world, player);
    meter::collect(world, player);
    let typed = call.optional(&DURATION).unwrap_or_default();
    let time = combine(played(world, player), typed);
    player.set(world, MILLIS_PLAYED, duration::to_millis(time));
    if player.is_online(world) {
        rewards::unlock(world, player, before);
    }
    info(world, call)
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    call.player()?.remove_under(world, CLAIMED_PREFIX);
    change(world, call, |_, _| Duration::ZERO)
}

fn info(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let info = notice("playtime.admin.info").with("time", duration::show(played(world, player)));
    let reply = info.with("claimed", player.under(world, CLAIMED_PREFIX).len());
    call.reply(world, reply);
    Ok(())
}
