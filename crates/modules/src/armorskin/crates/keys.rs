//! Keys on the account, and the commands that hand out keys of both kinds.

use rungstone_core::commands::Form;
use rungstone_core::commands::args::COUNT;
use rungstone_core::goods::inventory;
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::changes;
use rungstone_core::state::events::JoinEvent;
use rungstone_core::view::outbox;

use super::KEYS;
use crate::armorskin::admin::{self, STACK};
use crate::armorskin::items;
use crate::armorskin::settings::Settings;

const WAS_SEEN: &str = "armorskin.seen";
const AMOUNT: Arg<i64> = COUNT.named("amount");

/// Stops at 0.
pub(super) fn add(world: &mut World, player: Player, change: i64, why: &str) {
    let change = change.max(-player.count(world, KEYS));
    if change != 0 {
        player.add(world, KEYS, change);
        audit(world, player, "account", change, why);
    }
}

/// Those on the account, and the key items that the player carries.
pub(super) fn available(world: &World, player: Player) -> i64 {
    let stacks = inventory::carried().filter_map(|slot| inventory::slot(world, player, slot));
    let carried = stacks
        .filter(|stack| items::is_key(stack))
        .map(|stack| i64::from(stack.count()));
    player.count(world, KEYS).saturating_add(carried.sum())
}

/// Takes all of `count` or none, from the account first.
pub(super) fn spend(world: &mut World, player: Player, count: i64, why: &str) -> Outcome {
    let lacking = count - available(world, player);
    if lacking > 0 {
        return Err(notice("armorskin.crate.no-keys").with("lacking", lacking));
    }
    let from_inventory = count - player.count(world, KEYS);
    add(world, player, -count, why);
    if from_inventory > 0 {
        inventory::remove(
            world,
            player,
            inventory::carried(),
            from_inventory,
            items::is_key,
        );
        audit(world, player, "item", -from_inventory, why);
    }
    Ok(())
}

pub(super) fn audit(world: &mut World, player: Player, kind_of_key: &str, change: i64, why: &str) {
    saving::audit(world, player, "keys", kind_of_key, change, why);
    outbox::confirm(world, player);
}

pub(super) fn give_start_keys(world: &mut World, &JoinEvent(player): &JoinEvent) {
    if !player.has(world, WAS_SEEN) {
        player.set(world, WAS_SEEN, 1);
        let count = world.config::<Settings>().crates.start_keys;
        changes::unearned(world, |world| add(world, player, count, "first join"));
    }
}

pub(super) fn commands() -> [Form; 5] {
    [
        command("armorskinsadmin keys give <player> <amount>", give).changes(),
        command(
            "armorskinsadmin keys take <player> <amount>",
            |world, call| change(world, call, -call.get(&AMOUNT)?),
        )
        .takes_from_target(|world, call, demand| {
            match demand.add(KEYS, call.get(&AMOUNT)?) - call.player()?.count(world, KEYS) {
                lacking @ 1.. => Err(notice("armorskin.crate.no-keys").with("lacking", lacking)),
                _ => Ok(()),
            }
        })
        .changes(),
        command("armorskinsadmin keys set <player> <amount>", set).changes(),
        command("armorskinsadmin keys check <player>", |world, call| {
            change(world, call, 0)
        }),
        command("armorskinsadmin item key <player> [1-64]", give_item).changes(),
    ]
    .map(|form| form.arg(AMOUNT).arg(STACK))
}

fn change(world: &mut World, call: &Call, by: i64) -> Outcome {
    let player = call.player()?;
    add(world, player, by, &call.reason);
    call.reply(
        world,
        notice("armorskin.admin.keys").with("keys", player.count(world, KEYS)),
    );
    Ok(())
}

fn give(world: &mut World, call: &Call) -> Outcome {
    let (player, amount) = (call.player()?, call.get(&AMOUNT)?);
    player
        .count(world, KEYS)
        .checked_add(amount)
        .ok_or_else(|| notice("core.money.too-much").until_fixed())?;
    notice("armorskin.crate.keys-received")
        .with("count", amount)
        .send(world, player);
    change(world, call, amount)
}

fn set(world: &mut World, call: &Call) -> Outcome {
    change(
        world,
        call,
        call.get(&AMOUNT)? - call.player()?.count(world, KEYS),
    )
}

fn give_item(world: &mut World, call: &Call) -> Outcome {
    audit(
        world,
        call.player()?,
        "item",
        call.optional(&STACK).unwrap_or(1),
        &call.reason,
    );
    admin::give(world, call, &items::key(world))
}
