//! `/armorskinsadmin`, apart from what belongs to the crate.

use rungstone_core::commands::{Form, args};
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::ItemStack;
use rungstone_core::prelude::*;
use rungstone_core::state::player;

use super::skins::{Catalogue, SKIN};
use super::{items, ownership, wardrobe, wearing};

pub(super) const STACK: Arg<i64> = Arg::new("1-64", |_, text| args::between(text, 1, 64));

pub(super) fn commands() -> [Form; 9] {
    [
        command(
            "armorskinsadmin give <player> <skin> [1-64]",
            |world, call| give(world, call, &items::skin_item(world, &call.get(&SKIN)?.id)),
        )
        .changes(),
        command("armorskinsadmin remover <player> [1-64]", |world, call| {
            give(world, call, &items::remover(world))
        })
        .changes(),
        command(
            "armorskinsadmin unlocks grant <player> <skin>",
            |world, call| unlock(world, call, true),
        )
        .changes(),
        command(
            "armorskinsadmin unlocks revoke <player> <skin>",
            |world, call| unlock(world, call, false),
        )
        .changes(),
        command("armorskinsadmin wardrobe open <player>", |world, call| {
            wardrobe::open(world, call.player()?)
        })
        .online_only(),
        command("armorskinsadmin wardrobe clear <player>", wardrobe::clear).changes(),
        command("armorskinsadmin refresh [player]", refresh).online_only(),
        command("armorskinsadmin list", list),
        command("armorskinsadmin reload", rungstone_core::admin::reload),
    ]
    .map(|form| form.arg(SKIN).arg(STACK))
}

pub(super) fn give(world: &mut World, call: &Call, item: &ItemStack) -> Outcome {
    let count = call.optional(&STACK).unwrap_or(1);
    inventory::grant(world, call.player()?, item, count, &call.reason);
    call.reply(world, notice("armorskin.admin.gave").with("count", count));
    Ok(())
}

fn unlock(world: &mut World, call: &Call, is_on: bool) -> Outcome {
    let (player, skin) = (call.player()?, call.get(&SKIN)?);
    if ownership::set_unlocked(world, player, &skin, is_on, &call.reason) && is_on {
        notice("armorskin.unlocked")
            .with_all(&skin.tokens())
            .send(world, player);
    }
    let done = if is_on {
        notice("armorskin.admin.granted")
    } else {
        notice("armorskin.admin.revoked")
    };
    call.reply(world, done.with_all(&skin.tokens()));
    Ok(())
}

fn refresh(world: &mut World, call: &Call) -> Outcome {
    let players = if call.text("player").is_empty() {
        player::online(world).to_vec()
    } else {
        vec![call.player()?]
    };
    for &player in &players {
        wearing::refresh(world, player);
        inventory::resend(world, player);
    }
    call.reply(
        world,
        notice("armorskin.admin.refreshed").with("count", players.len()),
    );
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    for skin in world.config::<Catalogue>().0.values() {
        call.reply(
            world,
            notice("armorskin.admin.skin").with_all(&skin.tokens()),
        );
    }
    Ok(())
}
