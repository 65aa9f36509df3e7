//! Items and money. A take or a charge that fails ends its chain.

use rungstone_core::commands::args::{self, CURRENCY};
use rungstone_core::goods::inventory::{self, item};
use rungstone_core::goods::money::{self, Currencies, Money};
use rungstone_core::goods::total_cost::TotalCost;
use rungstone_core::model::minecraft::{ItemKind, Named, title};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Flow, Performed, verb};
use rungstone_core::saving::PlayerRef;
use rungstone_core::state::player;
use rungstone_core::view::outbox;

use crate::scripts::arguments::ITEM;
use crate::scripts::room::{Look, Part, Switch};

const AMOUNT: Arg<i64> = Arg::new("amount", |_, text| args::between(text, 1, 6400));

pub(super) fn add(app: &mut App) {
    let items = [
        verb(
            "GIVEITEM:<item>|[player]|amount=",
            "Gives an item, or moves it to another player",
            give,
        ),
        verb(
            "TAKEITEM:<item>|amount=",
            "Takes an item, or ends the chain",
            |world, cue| {
                Ok(if take(world, cue, cue.get(&ITEM)?) {
                    Flow::Next
                } else {
                    Flow::End
                })
            },
        )
        .charges(can_take),
        verb(
            "PICKUP:[item]|amount=",
            "Gives an item, or the hotspot's own, once for each clicked hotspot; a prop vanishes",
            pick_up,
        ),
    ];
    app.add_verbs(items.map(|verb| verb.arg(ITEM).arg(AMOUNT).changes().gates()))
        .add_verbs([verb(
            "MONEY:<amount>|[currency]",
            "Pays; a negative amount charges, or ends the chain",
            pay,
        )
        .arg(CURRENCY)
        .check(|world, it| {
            if it.text("amount").is_empty() {
                Ok(())
            } else {
                Ok(sum(world, it).map(drop)?)
            }
        })
        .charges(can_pay)
        .changes()
        .gates()]);
}

fn amount(cue: &Cue) -> i64 {
    cue.optional(&AMOUNT).unwrap_or(1)
}

fn take(world: &mut World, cue: &Cue, kind: ItemKind) -> bool {
    let has_enough = inventory::count(world, cue.player, kind) >= amount(cue);
    if has_enough {
        inventory::take(world, cue.player, kind, amount(cue), cue.reason);
    } else {
        lacking(kind, amount(cue)).send(world, cue.player);
    }
    has_enough
}

fn lacking(kind: ItemKind, amount: i64) -> Notice {
    notice("scripts.lacking")
        .with("item", title(kind.key()))
        .with("amount", amount)
}

fn can_take(
    world: &World,
    player: Player,
    arguments: &Arguments,
    demand: &mut TotalCost,
) -> Outcome {
    let kind = arguments.get(&ITEM)?;
    let total = demand.add_items(kind, arguments.optional(&AMOUNT).unwrap_or(1));
    if inventory::count(world, player, kind) < total {
        Err(lacking(kind, total))
    } else {
        Ok(())
    }
}

fn can_pay(
    world: &World,
    player: Player,
    arguments: &Arguments,
    demand: &mut TotalCost,
) -> Outcome {
    match sum(world, arguments)? {
        Some((money, true)) => demand.add_money(world, player, &money),
        _ => Ok(()),
    }
}

fn give(world: &mut World, cue: &Cue) -> Performed {
    let (kind, name) = (cue.get(&ITEM)?, cue.text("player"));
    if !cue.has("player") {
        inventory::grant(world, cue.player, &item::one(kind), amount(cue), cue.reason);
        return Ok(Flow::Next);
    }
    let Some(other) = player::find_online(world, &PlayerRef::from(name)) else {
        notice("core.player.offline")
            .with("name", name)
            .send(world, cue.player);
        return Ok(Flow::End);
    };
    if !take(world, cue, kind) {
        return Ok(Flow::End);
    }
    inventory::grant(world, other, &item::one(kind), amount(cue), cue.reason);
    outbox::confirm(world, other);
    Ok(Flow::Next)
}

fn pick_up(world: &mut World, cue: &Cue) -> Performed {
    let spot = Part::Clickable.of(world, cue, "hotspot").ok();
    let shown = spot.as_ref().and_then(|spot| match spot.actor()?.look {
        Look::Item(kind) => Some(kind),
        Look::Block(kind) => Some(kind.to_item_kind()),
        _ => ItemKind::find(&spot.id),
    });
    let kind = shown
        .filter(|_| !cue.has("item"))
        .map_or_else(|| cue.get(&ITEM), Ok)?;
    if let Some(spot) = spot {
        // A character or a door gives once too, but stays.
        let is_prop = spot.actor().is_some_and(|actor| !actor.is_character());
        let record = if is_prop {
            Switch::TAKEN
        } else {
            Switch::GIVEN
        };
        if record.is_on(world, cue.player, &spot.room, &spot.id) {
            return Ok(Flow::End);
        }
        record.set(world, cue.player, &spot.room, &spot.id, Some(true));
    }
    inventory::grant(world, cue.player, &item::one(kind), amount(cue), cue.reason);
    Ok(Flow::Next)
}

/// The amount, and whether it is a charge. `None` while the currency is yet to be filled in.
fn sum(world: &World, arguments: &Arguments) -> Result<Option<(Money, bool)>, Notice> {
    let text = arguments.text("amount").trim();
    let (digits, is_charge) = text
        .strip_prefix('-')
        .map_or((text, false), |digits| (digits, true));
    number::unsigned(digits)
        .map_err(|error| rungstone_core::text::messages::bad_number(error, text))?;
    let usual = || world.config::<Currencies>().get("").cloned();
    let currency = if arguments.has("currency") {
        arguments.optional(&CURRENCY)
    } else {
        usual()
    };
    let money = currency.map(|it| {
        it.parse(digits)
            .map_err(|error| rungstone_core::text::messages::bad_number(error, text))
    });
    Ok(money.transpose()?.map(|money| (money, is_charge)))
}

fn pay(world: &mut World, cue: &Cue) -> Performed {
    let (money, is_charge) = sum(world, cue)?.ok_or_else(|| notice("core.money.unavailable"))?;
    if !is_charge {
        money::deposit(world, cue.player, &money, cue.reason);
    } else if let Err(refusal) = money::charge(world, cue.player, &money, cue.reason) {
        refusal.send(world, cue.player);
        return Ok(Flow::End);
    }
    Ok(Flow::Next)
}
