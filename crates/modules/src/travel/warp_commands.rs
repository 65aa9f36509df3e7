//! `/warp`, `/setwarp` and `/delwarp`.

use rungstone_core::commands::file_edits::{Entries, NEW_ID, exact_place};
use rungstone_core::commands::{Form, args};
use rungstone_core::config::Value;
use rungstone_core::menus;
use rungstone_core::prelude::*;
use rungstone_core::state::base_world;

use super::journey::Journey;
use super::warps::{FILE, MENU, TOTAL, Warp, Warps, uses_of, warp_ids};

const WARPS: Entries = Entries {
    file: FILE,
    key: "warps",
};
const WARP: Arg<String> =
    Arg::new("id", |world, text| args::id_among(text, warp_ids(world))).one_of(warp_ids);

pub(super) fn all() -> [Form; 5] {
    [
        command("warp", list),
        command("warp <id>", go).arg(WARP).changes(),
        command("warp <id> <player>", send)
            .arg(WARP)
            .permission("rungstone.command.tp")
            .online_only()
            .compels(),
        command("setwarp <id>", set).arg(NEW_ID),
        command("delwarp <id>", delete).arg(WARP),
    ]
}

fn list(world: &mut World, call: &Call) -> Outcome {
    if warp_ids(world).is_empty() {
        return Err(notice("travel.warp.none"));
    }
    menus::open(world, call.sender()?, MENU);
    Ok(())
}

fn named<'a>(world: &World, warps: &'a Warps, call: &Call) -> Result<&'a Warp, Notice> {
    let id = call.get(&WARP)?;
    let found = warps
        .here(world)
        .into_iter()
        .find(|warp| warp.offer.id == id);
    found.ok_or_else(|| notice("travel.warp.none"))
}

fn plan(world: &mut World, player: Player, warp: &Warp) -> Result<Journey, Notice> {
    Journey::plan(world, player, warp.position, warp.yaw.map(|yaw| (yaw, 0.0)))
}

fn go(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let warps = world.config::<Warps>();
    let warp = named(world, &warps, call)?;
    let bill = warp.check(world, player)?;
    let journey = plan(world, player, warp)?;

    let arrival = match bill.takes_money() {
        true => notice("travel.warp.paid").with("price", bill.show_money(world)),
        false => notice("travel.warp.arrived"),
    };
    bill.charge(world, player, &format!("warp {}", warp.offer.id))?;
    player.add(world, &uses_of(&warp.offer.id), 1);
    player.add(world, TOTAL, 1);
    journey.make(world);
    arrival
        .with("warp", &warp.offer.card.name)
        .send(world, player);
    Ok(())
}

/// It passes over the warp's gate.
fn send(world: &mut World, call: &Call) -> Outcome {
    let warps = world.config::<Warps>();
    let warp = named(world, &warps, call)?;
    if warp.offer.gate.lock.is_locked() {
        return Err(notice("core.reward.broken"));
    }
    plan(world, call.player()?, warp)?.make(world);
    call.reply(
        world,
        notice("travel.warp.sent").with("warp", &warp.offer.card.name),
    );
    Ok(())
}

/// A warp that exists is moved, and keeps its other keys.
fn set(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&NEW_ID)?;
    let sender = call.sender()?.presence(world).cloned().unwrap_or_default();
    let is_new = !warp_ids(world).contains(&id);
    let base = base_world::name(world);
    WARPS.edit::<Warps>(world, call, &id, |warp| {
        if is_new {
            warp.create(base)?;
        }
        warp.set("at", exact_place(sender.position))?;
        warp.set(
            "facing",
            Value::text((sender.yaw.rem_euclid(360.0) as i32).to_string()),
        )
    })?;
    call.reply(world, notice("travel.warp.set").with("id", id));
    Ok(())
}

fn delete(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&WARP)?;
    WARPS.edit::<Warps>(world, call, &id, |warp| warp.delete())?;
    call.reply(world, notice("travel.warp.deleted").with("id", id));
    Ok(())
}
