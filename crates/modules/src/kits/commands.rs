//! `/kit` and `/kitadmin`.

use rungstone_core::commands::file_edits::NEW_ID;
use rungstone_core::commands::{Form, args};
use rungstone_core::menus;
use rungstone_core::prelude::*;

use super::config::{Kit, Kits, kit_ids};
use super::menus::{LIST, PREVIEW};
use super::{claim, creating};

const KIT: Arg<String> =
    Arg::new("id", |world, text| args::id_among(text, kit_ids(world))).one_of(kit_ids);

pub(super) fn all() -> [Form; 7] {
    [
        command("kit", list),
        command("kit <id>", take).arg(KIT).changes(),
        command("kit claim <id>", take).arg(KIT).changes(),
        command("kit preview <id>", preview).arg(KIT),
        command("kitadmin give <player> <id>", give)
            .arg(KIT)
            .changes(),
        command("kitadmin reset <player> <id>", reset)
            .arg(KIT)
            .changes(),
        command("kitadmin create <id>", creating::create).arg(NEW_ID),
    ]
}

fn named<'a>(kits: &'a Kits, call: &Call) -> Result<&'a Kit, Notice> {
    kits.get(&call.get(&KIT)?)
        .ok_or_else(|| notice("kits.none"))
}

fn list(world: &mut World, call: &Call) -> Outcome {
    if world.config::<Kits>().0.is_empty() {
        return Err(notice("kits.none"));
    }
    menus::open(world, call.sender()?, LIST);
    Ok(())
}

fn take(world: &mut World, call: &Call) -> Outcome {
    let kits = world.config::<Kits>();
    claim::claim(world, call.sender()?, named(&kits, call)?)
}

fn preview(world: &mut World, call: &Call) -> Outcome {
    menus::open_about(world, call.sender()?, PREVIEW, call.get(&KIT)?);
    Ok(())
}

fn give(world: &mut World, call: &Call) -> Outcome {
    let kits = world.config::<Kits>();
    let kit = named(&kits, call)?;
    if kit.offer.gate.lock.is_locked() {
        return Err(notice("core.reward.broken").until_fixed());
    }
    kit.reward.check(world)?;
    claim::deliver(world, call.player()?, kit, &call.reason);
    call.reply(
        world,
        notice("kits.admin.gave").with("kit", &kit.offer.card.name),
    );
    Ok(())
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&KIT)?;
    claim::reset(world, call.player()?, &id);
    call.reply(world, notice("kits.admin.reset").with("id", id));
    Ok(())
}
