//! Buying a skin from the wardrobe.

use std::sync::Arc;

use rungstone_core::commands::Form;
use rungstone_core::goods::money::Price;
use rungstone_core::menus::{self, Entry, Menu, Viewer};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Terms;
use rungstone_core::runtime::clock;

use super::settings::Settings;
use super::skins::{SKIN, Skin};
use super::{ownership, wardrobe};

const MENU: &str = "purchase";

pub(super) fn commands() -> [Form; 2] {
    [
        command("wardrobe buy <skin>", ask).arg(SKIN),
        command("wardrobe buy <skin> confirm", buy)
            .arg(SKIN)
            .changes(),
    ]
}

pub(super) fn menu() -> Menu {
    Menu::new(MENU, "modules/armorskin/menus/purchase.yml")
        .tokens(tokens)
        .list("skin", &["item"], preview)
}

/// The price, if the skin is for sale to this player.
pub(super) fn offer<'a>(
    world: &World,
    player: Player,
    skin: &'a Skin,
) -> Result<&'a Price, Notice> {
    let price = skin
        .gate
        .price
        .as_ref()
        .filter(|price| world.config::<Settings>().has_shop && price.money().is_ok());
    let price =
        price.ok_or_else(|| notice("armorskin.purchase.not-for-sale").with_all(&skin.tokens()))?;
    ownership::check_feature(world, player, "buy").map(|()| price)
}

fn check<'a>(world: &World, player: Player, skin: &'a Skin) -> Result<&'a Price, Notice> {
    wardrobe::check_access(world, player)?;
    if ownership::owns(world, player, skin) {
        return Err(notice("armorskin.purchase.already-owned").with_all(&skin.tokens()));
    }
    offer(world, player, skin)
}

fn ask(world: &mut World, call: &Call) -> Outcome {
    let (player, skin) = (call.sender()?, call.get(&SKIN)?);
    check(world, player, &skin)?;
    menus::open_about(world, player, MENU, skin);
    Ok(())
}

fn buy(world: &mut World, call: &Call) -> Outcome {
    let (player, skin) = (call.sender()?, call.get(&SKIN)?);
    let price = check(world, player, &skin)?;
    let bill = skin.gate.check(world, player, Terms::default())?;
    bill.charge(world, player, &format!("skin {}", skin.id))?;
    ownership::set_unlocked(world, player, &skin, true, "bought");
    call.reply(
        world,
        notice("armorskin.purchase.done")
            .with_all(&skin.tokens())
            .with("price", price.show(world)),
    );
    if menus::showing(world, player) == Some(MENU) {
        wardrobe::open(world, player)
    } else {
        Ok(())
    }
}

fn tokens(world: &World, viewer: &Viewer) -> Tokens {
    let priced = |skin: &Arc<Skin>| {
        Some(
            skin.tokens()
                .with("price", skin.gate.price.as_ref()?.show(world)),
        )
    };
    viewer.subject().and_then(priced).unwrap_or_default()
}

fn preview(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let entry = |skin: &Arc<Skin>| {
        Entry::showing(
            &skin.id,
            "item",
            skin.preview(None, clock::tick(world)),
            Tokens::new(),
        )
    };
    viewer.subject().map(entry).into_iter().collect()
}
