//! `/upgrades` and `/upgradesadmin`.

use std::sync::Arc;

use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, COUNT};
use rungstone_core::menus;
use rungstone_core::prelude::*;

use super::config::{Upgrade, Upgrades, upgrade_ids};
use super::effects;
use super::menu::{MENU, effect_at};

const UPGRADE: Arg<Arc<Upgrade>> = Arg::new("upgrade", |world, text| {
    let found = world
        .config::<Upgrades>()
        .get(&text.to_lowercase())
        .cloned();
    found.ok_or_else(|| args::unknown(text, upgrade_ids(world)))
})
.one_of(upgrade_ids);
const LEVEL: Arg<i64> = COUNT.named("level");

pub(super) fn all() -> [Form; 4] {
    [
        command("upgrades", open),
        command("upgrades buy <upgrade>", buy).changes(),
        command("upgrades toggle <upgrade>", toggle).changes(),
        command("upgradesadmin set <player> <upgrade> <level>", set).changes(),
    ]
    .map(|form| form.arg(UPGRADE).arg(LEVEL))
}

fn open(world: &mut World, call: &Call) -> Outcome {
    if world.config::<Upgrades>().0.is_empty() {
        return Err(notice("upgrades.none"));
    }
    menus::open(world, call.sender()?, MENU);
    Ok(())
}

fn buy(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    call.get(&UPGRADE)?.buy(world, player)?;
    finish(world, call, player, notice("upgrades.bought"))
}

fn toggle(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let upgrade = call.get(&UPGRADE)?;
    if upgrade.level(world, player) == 0 {
        return Err(notice("upgrades.not-owned"));
    }
    upgrade.toggle(world, player);
    let reply = match upgrade.is_on(world, player) {
        true => notice("upgrades.switched-on"),
        false => notice("upgrades.switched-off"),
    };
    finish(world, call, player, reply)
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let upgrade = call.get(&UPGRADE)?;
    upgrade.set_level(world, player, call.get(&LEVEL)?.min(upgrade.max_level));
    finish(world, call, player, notice("upgrades.admin.set"))
}

/// Puts a change into effect, and replies.
fn finish(world: &mut World, call: &Call, player: Player, reply: Notice) -> Outcome {
    effects::apply(world, player);
    let upgrade = call.get(&UPGRADE)?;
    let level = upgrade.level(world, player);
    let reply = reply
        .with("upgrade", &upgrade.offer.card.name)
        .with("level", level)
        .with("effect", effect_at(world, &upgrade, level));
    call.reply(world, reply);
    Ok(())
}
