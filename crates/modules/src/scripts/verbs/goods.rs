//! Items and money. If the player cannot pay either, the rest of the chain does not run.

use rungstone_core::commands::args::{self, CURRENCY};
use rungstone_core::goods::inventory::{self, item};
use rungstone_core::goods::money::{self, Currencies, Money};
use rungstone_core::goods::total_cost::TotalCost;
use rungstone_core::model::minecraft::{ItemKind, Named, title};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};
use rungstone_core::saving::PlayerRef;
use rungstone_core::state::player;
use rungstone_core::text::messages::bad_number;
use rungstone_core::view::outbox;

use super::camera;
use crate::scripts::arguments::ITEM;
use crate::scripts::config::{Appearance, PartKind, RoomPart, Switch};
use crate::scripts::room::{self, SwitchChange};

const AMOUNT: Arg<i64> = Arg::new("amount", |_, text| args::between(text, 1, 6400));

/// What a `MONEY` token does to the player's balance.
enum Payment {
    Deposit(Money),
    Charge(Money),
}

pub(super) fn register(app: &mut App) {
    let item_verbs = [
        verb(
            "GIVEITEM:<item>|[player]|amount=",
            "Gives an item, or moves it to a character or to another player",
            give_item,
        ),
        verb(
            "TAKEITEM:<item>|amount=",
            "Takes an item, or ends the chain",
            take_item,
        )
        .charges(can_take),
        verb(
            "PICKUP:[item]|amount=",
            "Gives an item, or the hotspot's own, once for each clicked hotspot; a prop vanishes",
            pick_up,
        ),
    ];
    let money_verb = verb(
        "MONEY:<amount>|[currency]",
        "Pays; a negative amount charges, or ends the chain",
        pay,
    )
    .arg(CURRENCY)
    .check(check_payment)
    .charges(can_pay)
    .changes()
    .gates();
    app.add_verbs(item_verbs.map(|verb| verb.arg(ITEM).arg(AMOUNT).changes().gates()))
        .add_verbs([money_verb]);
}

fn give_item(world: &mut World, cue: &Cue) -> Performed {
    let kind = cue.get(&ITEM)?;
    if !cue.has("player") {
        grant(world, cue, cue.player, kind);
        return Ok(Flow::Next);
    }

    let name = cue.text("player");
    if let Some(character) = character_here(world, cue.player, name) {
        return Ok(hand_over(world, cue, kind, &character));
    }
    if let Some(id) = camera::character_played(world, cue.player)
        && let Some(character) = character_here(world, cue.player, &id)
        && name.eq_ignore_ascii_case("player")
    {
        return Ok(hand_back(world, cue, kind, &character));
    }
    let Some(receiver) = player::find_online(world, &PlayerRef::from(name)) else {
        notice("core.player.offline")
            .with("name", name)
            .send(world, cue.player);
        return Ok(Flow::End);
    };
    if !try_take(world, cue, kind) {
        return Ok(Flow::End);
    }
    grant(world, cue, receiver, kind);
    outbox::confirm(world, receiver);
    Ok(Flow::Next)
}

fn character_here(world: &World, player: Player, id: &str) -> Option<RoomPart> {
    let part = RoomPart::new(&room::current(world, player)?, &id.to_lowercase());
    part.actor()?.is_character().then_some(part)
}

fn hand_over(world: &mut World, cue: &Cue, kind: ItemKind, character: &RoomPart) -> Flow {
    if !try_take(world, cue, kind) {
        return Flow::End;
    }
    cue.player
        .add(world, &character.carried_key(kind.key()), amount(cue));
    room::redraw(world, cue.player);
    Flow::Next
}

fn hand_back(world: &mut World, cue: &Cue, kind: ItemKind, character: &RoomPart) -> Flow {
    let key = character.carried_key(kind.key());
    match cue.player.count(world, &key) - amount(cue) {
        ..0 => {
            not_enough(kind, amount(cue)).send(world, cue.player);
            return Flow::End;
        }
        0 => _ = cue.player.remove(world, &key),
        left => cue.player.set(world, &key, left),
    }
    grant(world, cue, cue.player, kind);
    room::redraw(world, cue.player);
    Flow::Next
}

fn can_take(
    world: &World,
    player: Player,
    arguments: &Arguments,
    demand: &mut TotalCost,
) -> Outcome {
    let kind = arguments.get(&ITEM)?;
    let total = demand.add_items(kind, amount(arguments));
    if inventory::count(world, player, kind) < total {
        return Err(not_enough(kind, total));
    }
    Ok(())
}

fn take_item(world: &mut World, cue: &Cue) -> Performed {
    if try_take(world, cue, cue.get(&ITEM)?) {
        Ok(Flow::Next)
    } else {
        Ok(Flow::End)
    }
}

fn pick_up(world: &mut World, cue: &Cue) -> Performed {
    let hotspot = room::part_for_cue(world, cue, PartKind::Clickable, "hotspot").ok();
    let kind = match hotspot.as_ref().and_then(own_item) {
        Some(own) if !cue.has("item") => own,
        _ => cue.get(&ITEM)?,
    };

    if let Some(hotspot) = hotspot {
        // A character or a door gives only once too, but does not vanish.
        let is_prop = hotspot.actor().is_some_and(|actor| !actor.is_character());
        let switch = if is_prop {
            Switch::Taken
        } else {
            Switch::Given
        };
        let RoomPart { room, id } = hotspot;
        if switch.is_on(world, cue.player, &room, &id) {
            return Ok(Flow::End);
        }
        room::change_switch(world, cue.player, &room, &id, switch, SwitchChange::On);
    }
    grant(world, cue, cue.player, kind);
    Ok(Flow::Next)
}

/// The item that a hotspot looks like, or else the one that its id names.
fn own_item(hotspot: &RoomPart) -> Option<ItemKind> {
    match hotspot.actor()?.appearance {
        Appearance::Item(kind) => Some(kind),
        Appearance::Block(kind) => Some(kind.to_item_kind()),
        Appearance::Text(_) | Appearance::Entity(_) => ItemKind::find(&hotspot.id),
    }
}

fn grant(world: &mut World, cue: &Cue, receiver: Player, kind: ItemKind) {
    inventory::grant(world, receiver, &item::one(kind), amount(cue), cue.reason);
}

/// Takes the items, or tells the player that they have too few and returns false.
fn try_take(world: &mut World, cue: &Cue, kind: ItemKind) -> bool {
    let amount = amount(cue);
    if inventory::count(world, cue.player, kind) < amount {
        not_enough(kind, amount).send(world, cue.player);
        return false;
    }
    inventory::take(world, cue.player, kind, amount, cue.reason);
    true
}

fn amount(arguments: &Arguments) -> i64 {
    arguments.optional(&AMOUNT).unwrap_or(1)
}

fn not_enough(kind: ItemKind, amount: i64) -> Notice {
    notice("scripts.lacking")
        .with("item", title(kind.key()))
        .with("amount", amount)
}

fn check_payment(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    if !arguments.text("amount").is_empty() {
        parse_payment(world, arguments)?;
    }
    Ok(())
}

fn can_pay(
    world: &World,
    player: Player,
    arguments: &Arguments,
    demand: &mut TotalCost,
) -> Outcome {
    match parse_payment(world, arguments)? {
        Some(Payment::Charge(money)) => demand.add_money(world, player, &money),
        _ => Ok(()),
    }
}

fn pay(world: &mut World, cue: &Cue) -> Performed {
    let payment = parse_payment(world, cue)?.ok_or_else(|| notice("core.money.unavailable"))?;
    match payment {
        Payment::Deposit(money) => {
            money::deposit(world, cue.player, &money, cue.reason);
        }
        Payment::Charge(money) => {
            if let Err(refusal) = money::charge(world, cue.player, &money, cue.reason) {
                refusal.send(world, cue.player);
                return Ok(Flow::End);
            }
        }
    }
    Ok(Flow::Next)
}

/// `None` if there is no currency, as when a flag has yet to fill it in.
fn parse_payment(world: &World, arguments: &Arguments) -> Result<Option<Payment>, Notice> {
    let text = arguments.text("amount").trim();
    let digits = text.strip_prefix('-').unwrap_or(text);
    number::unsigned(digits).map_err(|error| bad_number(error, text))?;

    let currency = if arguments.has("currency") {
        arguments.optional(&CURRENCY)
    } else {
        world.config::<Currencies>().get("").cloned()
    };
    let Some(currency) = currency else {
        return Ok(None);
    };

    let money = currency
        .parse(digits)
        .map_err(|error| bad_number(error, text))?;
    if text.starts_with('-') {
        Ok(Some(Payment::Charge(money)))
    } else {
        Ok(Some(Payment::Deposit(money)))
    }
}
