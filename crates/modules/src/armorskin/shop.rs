//! Buying a skin from the wardrobe.

use std::sync::Arc;

use rungstone_core::commands::Form;
use rungstone_core::goods::money::{self, Money, Price};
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
    purchase(world, player, &skin)?;
    if menus::showing(world, player) == Some(MENU) {
        wardrobe::open(world, player)?;
    }
    Ok(())
}

pub(super) fn purchase(world: &mut World, player: Player, skin: &Skin) -> Outcome {
    let price = check_purchase(world, player, skin)?;
    if let Price::Of(price) = price {
        check_funds(world, player, price)?;
    }
    let bill = skin.purchase_gate.check(world, player, Terms::default())?;
    bill.charge(world, player, &format!("skin {}", skin.id))?;
    unlocks::grant(world, player, skin, "bought");
    let done = notice("armorskin.purchase.done").with_all(&skin.tokens());
    done.with("price", price.show(world)).send(world, player);
    Ok(())
}

pub(super) fn check_funds(world: &World, player: Player, price: &Money) -> Outcome {
    let lacking = price.minor - money::balance(world, player, &price.currency).minor;
    if lacking > 0 {
        let refusal = notice("armorskin.purchase.insufficient").with("price", price.show());
        return Err(refusal.with("lacking", price.currency.of(lacking).show()));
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
    let Some(price) = &skin.purchase_gate.price else {
        return Tokens::new();
    };
    let tokens = skin.tokens().with("price", price.show(world));
    let question = notice("armorskin.purchase.confirm").with_all(&tokens);
    tokens.with("confirm", question.bare(world))
}

fn preview_entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let Some(skin) = viewer.subject::<Arc<Skin>>() else {
        return Vec::new();
    };
    let icon = skin.preview(None, clock::tick(world));
    vec![Entry::showing(&skin.id, "item", icon, Tokens::new())]
}
