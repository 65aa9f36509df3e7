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
use super::{access, ownership, unlocks, wardrobe};

const MENU: &str = "purchase";

pub(super) fn commands() -> [Form; 2] {
    [
        command("wardrobe buy <skin>", ask_to_confirm),
        command("wardrobe buy <skin> confirm", buy).changes(),
    ]
    .map(|form| form.arg(SKIN))
}

/// The screen that asks the player to confirm a purchase.
pub(super) fn menu() -> Menu {
    Menu::new(MENU, "modules/armorskin/menus/purchase.yml")
        .tokens(menu_tokens)
        .list("skin", &["item"], preview_entries)
}

fn ask_to_confirm(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let skin = call.get(&SKIN)?;
    check_purchase(world, player, &skin)?;
    menus::open_about(world, player, MENU, skin);
    Ok(())
}

fn buy(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let skin = call.get(&SKIN)?;
    let price = check_purchase(world, player, &skin)?;
    let bill = skin.purchase_gate.check(world, player, Terms::default())?;

    bill.charge(world, player, &format!("skin {}", skin.id))?;
    unlocks::grant(world, player, &skin, "bought");
    let reply = notice("armorskin.purchase.done")
        .with_all(&skin.tokens())
        .with("price", price.show(world));
    call.reply(world, reply);

    if menus::showing(world, player) == Some(MENU) {
        wardrobe::open(world, player)?;
    }
    Ok(())
}

/// Gives the price, or the reason why the player cannot buy the skin.
fn check_purchase<'a>(world: &World, player: Player, skin: &'a Skin) -> Result<&'a Price, Notice> {
    access::check_wardrobe(world, player)?;
    if ownership::owns(world, player, skin) {
        return Err(notice("armorskin.purchase.already-owned").with_all(&skin.tokens()));
    }
    price_for(world, player, skin)
}

/// The price, if the skin is for sale to this player.
pub(super) fn price_for<'a>(
    world: &World,
    player: Player,
    skin: &'a Skin,
) -> Result<&'a Price, Notice> {
    match &skin.purchase_gate.price {
        Some(price) if world.config::<Settings>().has_shop && price.money().is_ok() => {
            access::check_buying(world, player)?;
            Ok(price)
        }
        _ => Err(notice("armorskin.purchase.not-for-sale").with_all(&skin.tokens())),
    }
}

fn menu_tokens(world: &World, viewer: &Viewer) -> Tokens {
    let Some(skin) = viewer.subject::<Arc<Skin>>() else {
        return Tokens::new();
    };
    match &skin.purchase_gate.price {
        Some(price) => skin.tokens().with("price", price.show(world)),
        None => Tokens::new(),
    }
}

fn preview_entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let Some(skin) = viewer.subject::<Arc<Skin>>() else {
        return Vec::new();
    };
    let icon = skin.preview(None, clock::tick(world));
    vec![Entry::showing(&skin.id, "item", icon, Tokens::new())]
}
