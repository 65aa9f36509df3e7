use std::sync::Arc;

use rungstone_core::commands::args::{CURRENCY, PAGE};
use rungstone_core::commands::{Form, history, ranking_pages};
use rungstone_core::goods::money::{self, Currencies, Currency, Money};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::saving::{AuditRow, Board, away};

/// Only its form: how fine it may be depends on the currency, which comes after it.
const AMOUNT: Arg<()> = Arg::new("amount", |_, text| {
    number::unsigned(text)
        .map(drop)
        .map_err(|it| rungstone_core::text::messages::bad_number(it, text))
});

pub(super) fn all() -> Vec<Form> {
    let with_amount = |form: Form| {
        form.arg(AMOUNT)
            .arg(CURRENCY)
            .check(|world, call| amount(world, call).map(drop))
    };
    vec![
        command("balance [player]", balance),
        command("baltop [page] [currency]", top)
            .arg(PAGE)
            .arg(CURRENCY),
        with_amount(command("pay <player> <amount> [currency]", pay)).changes_sender(),
        with_amount(command("eco give <player> <amount> [currency]", give)).changes(),
        with_amount(command("eco take <player> <amount> [currency]", take))
            .changes()
            .takes_from_target(|world, call, demand| {
                demand.add_money(world, call.player()?, &amount(world, call)?)
            }),
        with_amount(command("eco set <player> <amount> [currency]", set)).changes(),
        command("eco reset <player> [currency]", reset)
            .arg(CURRENCY)
            .changes(),
        command("eco history <player>", history),
    ]
}

fn currency(world: &World, call: &Call) -> Result<Arc<Currency>, Notice> {
    let chosen = call
        .optional(&CURRENCY)
        .or_else(|| world.config::<Currencies>().get("").cloned());
    chosen.ok_or_else(|| notice("core.money.unavailable"))
}

fn amount(world: &World, call: &Call) -> Result<Money, Notice> {
    let text = call.text("amount");
    currency(world, call)?
        .parse(text)
        .map_err(|error| rungstone_core::text::messages::bad_number(error, text))
}

fn balance(world: &mut World, call: &Call) -> Outcome {
    let (player, currencies) = (call.player()?, world.config::<Currencies>());
    let balances = currencies
        .all()
        .map(|currency| money::balance(world, player, currency));
    let shown = balances.filter(|it| it.minor != 0 || Some(&it.currency) == currencies.get(""));
    let shown = shown
        .map(|balance| balance.show())
        .collect::<Vec<_>>()
        .join(", ");
    let is_own = call.sender.player() == Some(player);
    let line = if is_own {
        notice("economy.balance")
    } else {
        notice("economy.balance-of")
    };
    call.reply(world, line.with("balance", shown));
    Ok(())
}

fn top(world: &mut World, call: &Call) -> Outcome {
    let currency = currency(world, call)?;
    let (title, board) = (
        Template::translated(&currency.name, world).fixed(),
        Board::highest(&currency.variable),
    );
    let page = call.optional(&PAGE).unwrap_or(1);
    ranking_pages::print(world, call.sender, title, board, page, move |_, it| {
        currency.of(it).show()
    });
    Ok(())
}

fn pay(world: &mut World, call: &Call) -> Outcome {
    let (from, to, money) = (call.sender()?, call.player()?, amount(world, call)?);
    if from == to {
        return Err(notice("economy.pay.self"));
    }
    if money.minor == 0 {
        return Err(notice("economy.pay.nothing"));
    }
    money::transfer(world, from, to, &money)?;
    call.reply(
        world,
        notice("economy.pay.sent").with("amount", money.show()),
    );
    Ok(())
}

fn give(world: &mut World, call: &Call) -> Outcome {
    let (player, money) = (call.player()?, amount(world, call)?);
    if !money::can_hold(world, player, &money) {
        return Err(notice("core.money.too-much").until_fixed());
    }
    money::deposit(world, player, &money, &call.reason);
    report(world, call, notice("economy.admin.gave"), &money)
}

fn take(world: &mut World, call: &Call) -> Outcome {
    let (player, mut money) = (call.player()?, amount(world, call)?);
    money.minor = money
        .minor
        .min(money::balance(world, player, &money.currency).minor.max(0));
    money::charge(world, player, &money, &call.reason)?;
    report(world, call, notice("economy.admin.took"), &money)
}

fn set(world: &mut World, call: &Call) -> Outcome {
    set_to(world, call, &amount(world, call)?)
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    let currency = currency(world, call)?;
    set_to(world, call, &currency.of(0))?;
    money::forget_balance(world, call.player()?, &currency);
    Ok(())
}

fn set_to(world: &mut World, call: &Call, money: &Money) -> Outcome {
    let player = call.player()?;
    money::set_balance(world, player, money, &call.reason);
    away::tell_if_away(
        world,
        player,
        notice("economy.balance").with("balance", money.show()),
    );
    report(world, call, notice("economy.admin.set"), money)
}

fn report(world: &mut World, call: &Call, done: Notice, money: &Money) -> Outcome {
    let balance = money::balance(world, call.player()?, &money.currency);
    call.reply(
        world,
        done.with("amount", money.show())
            .with("balance", balance.show()),
    );
    Ok(())
}

fn history(world: &mut World, call: &Call) -> Outcome {
    history::print(
        world,
        call,
        &["money"],
        notice("economy.history.header"),
        history_line,
    )
}

fn history_line(world: &World, row: &AuditRow) -> Notice {
    let amount = match world.config::<Currencies>().get(&row.subject) {
        Some(currency) => currency.of(row.change.saturating_abs()).show(),
        None => format!("{} {}", row.change.saturating_abs(), row.subject),
    };
    let line = if row.change < 0 {
        notice("economy.history.out")
    } else {
        notice("economy.history.in")
    };
    line.with("amount", amount)
}
