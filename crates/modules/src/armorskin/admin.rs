//! `/armorskinsadmin`, apart from what belongs to the crate.

use rungstone_core::admin::reload;
use rungstone_core::commands::{Form, args};
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::ItemStack;
use rungstone_core::prelude::*;
use rungstone_core::state::player;

use super::skins::{Catalogue, SKIN};
use super::{fitting_room, items, ownership, unlocks, wardrobe, wearing};

/// How many items to give.
pub(super) const ITEM_COUNT: Arg<i64> = Arg::new("1-64", |_, text| args::between(text, 1, 64));

pub(super) fn commands() -> [Form; 9] {
    [
        command("armorskinsadmin give <player> <skin> [1-64]", give_skin).changes(),
        command("armorskinsadmin remover <player> [1-64]", give_remover).changes(),
        command("armorskinsadmin unlocks grant <player> <skin>", grant).changes(),
        command("armorskinsadmin unlocks revoke <player> <skin>", revoke).changes(),
        command("armorskinsadmin wardrobe open <player>", open_wardrobe).online_only(),
        command("armorskinsadmin wardrobe clear <player>", wardrobe::clear).changes(),
        command("armorskinsadmin refresh [player]", refresh).online_only(),
        command("armorskinsadmin list", list),
        command("armorskinsadmin reload", reload),
    ]
    .map(|form| form.arg(SKIN).arg(ITEM_COUNT))
}

fn give_skin(world: &mut World, call: &Call) -> Outcome {
    let skin = call.get(&SKIN)?;
    give(world, call, &items::skin_item(world, &skin.id))
}

fn give_remover(world: &mut World, call: &Call) -> Outcome {
    give(world, call, &items::remover(world))
}

fn give(world: &mut World, call: &Call, item: &ItemStack) -> Outcome {
    let count = call.optional(&ITEM_COUNT).unwrap_or(1);
    inventory::grant(world, call.player()?, item, count, &call.reason);
    call.reply(world, notice("armorskin.admin.gave").with("count", count));
    Ok(())
}

fn grant(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let skin = call.get(&SKIN)?;
    let tokens = skin.tokens();
    if !ownership::is_unlocked(world, player, &skin) {
        unlocks::grant(world, player, &skin, &call.reason);
        notice("armorskin.unlocked")
            .with_all(&tokens)
            .send(world, player);
    }
    call.reply(world, notice("armorskin.admin.granted").with_all(&tokens));
    Ok(())
}

fn revoke(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let skin = call.get(&SKIN)?;
    unlocks::revoke(world, player, &skin, &call.reason);
    let reply = notice("armorskin.admin.revoked").with_all(&skin.tokens());
    call.reply(world, reply);
    Ok(())
}

fn open_wardrobe(world: &mut World, call: &Call) -> Outcome {
    fitting_room::open_preferred(world, call.player()?)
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
    let reply = notice("armorskin.admin.refreshed").with("count", players.len());
    call.reply(world, reply);
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    for skin in world.config::<Catalogue>().skins() {
        let line = notice("armorskin.admin.skin").with_all(&skin.tokens());
        call.reply(world, line);
    }
    Ok(())
}
