//! `/balance`, `/baltop`, `/pay` and `/eco`.

use std::sync::Arc;

use rungstone_core::commands::args::{self, CURRENCY};
use rungstone_core::commands::{Form, history, ranking_pages};
use rungstone_core::goods::money::{self, Currencies, Currency, Money};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::saving::{AuditRow, Board, away};
use rungstone_core::text::messages::bad_number;

/// Checks only that it is a number. How many decimals it may have depends on the currency, which
/// comes after it.
const AMOUNT: Arg<()> = Arg::new("amount", |world, text| {
    number::unsigned(without_symbol(world, text).0)
        .map(drop)
        .map_err(|error| bad_number(error, text))
});

/// The first word after `/baltop`.
#[derive(Clone)]
enum TopChoice {
    Page(i64),
    Currency(Arc<Currency>),
}

const PAGE_OR_CURRENCY: Arg<TopChoice> = Arg::new("page", |world, text| {
    match world.config::<Currencies>().get(text) {
        Some(currency) if !text.starts_with(char::is_numeric) => {
            Ok(TopChoice::Currency(currency.clone()))
        }
        _ => args::between(text, 1, 1000).map(TopChoice::Page),
    }
})
.suggesting(|world| world.config::<Currencies>().ids());

pub(super) fn all() -> Vec<Form> {
    let with_amount = |form: Form| {
        form.arg(AMOUNT)
            .arg(CURRENCY)
            .check(|world, call| amount(world, call).map(drop))
    };
    vec![
        command("balance [player]", balance),
        command("baltop [page] [currency]", top)
            .arg(PAGE_OR_CURRENCY)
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

/// The currency that the command names, or else the default one, whose id is empty.
fn currency(world: &World, call: &Call) -> Result<Arc<Currency>, Notice> {
    let chosen = call
        .optional(&CURRENCY)
        .or_else(|| world.config::<Currencies>().get("").cloned());
    chosen.ok_or_else(|| notice("core.money.unavailable"))
}

fn amount(world: &World, call: &Call) -> Result<Money, Notice> {
    let text = call.text("amount");
    let (digits, by_symbol) = without_symbol(world, text);
    let currency = match (call.optional(&CURRENCY), by_symbol) {
        (Some(named), Some(other)) if named.symbol != other.symbol => {
            return Err(notice("core.number.invalid").with("input", text));
        }
        (None, Some(by_symbol)) => by_symbol,
        _ => currency(world, call)?,
    };
    currency
        .parse(digits)
        .map_err(|error| bad_number(error, text))
}

/// The digits of `$5` or `5$`, with the currency of that symbol. The default one comes first.
fn without_symbol<'a>(world: &World, text: &'a str) -> (&'a str, Option<Arc<Currency>>) {
    let currencies = world.config::<Currencies>();
    let strip = |currency: &Arc<Currency>| {
        let symbol = Some(currency.symbol.as_str()).filter(|_| number::unsigned(text).is_err())?;
        let digits = text.strip_prefix(symbol).or(text.strip_suffix(symbol))?;
        Some((digits, Some(currency.clone()))).filter(|_| !symbol.is_empty())
    };
    let mut all = currencies.get("").into_iter().chain(currencies.all());
    all.find_map(strip).unwrap_or((text, None))
}

fn balance(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let currencies = world.config::<Currencies>();
    let mut shown = Vec::new();
    for currency in currencies.all() {
        let balance = money::balance(world, player, currency);
        let is_default = Some(currency) == currencies.get("");
        if balance.minor != 0 || is_default {
            shown.push(balance.show());
        }
    }

    let is_own = call.sender.player() == Some(player);
    let line = if is_own {
        notice("economy.balance")
    } else {
        notice("economy.balance-of")
    };
    call.reply(world, line.with("balance", shown.join(", ")));
    Ok(())
}

fn top(world: &mut World, call: &Call) -> Outcome {
    let (page, currency) = match call.optional(&PAGE_OR_CURRENCY) {
        Some(TopChoice::Currency(named)) => (1, named),
        Some(TopChoice::Page(page)) => (page, currency(world, call)?),
        None => (1, currency(world, call)?),
    };
    let title = Template::translated(&currency.name, world).fixed();
    let board = Board::highest(&currency.variable);
    let show = move |_: &World, minor| currency.of(minor).show();
    ranking_pages::print(world, call.sender, title, board, page, show);
    Ok(())
}

fn pay(world: &mut World, call: &Call) -> Outcome {
    let from = call.sender()?;
    let to = call.player()?;
    let money = amount(world, call)?;
    if from == to {
        return Err(notice("economy.pay.self"));
    }
    if money.minor == 0 {
        return Err(notice("economy.pay.nothing"));
    }
    money::transfer(world, from, to, &money)?;
    let reply = notice("economy.pay.sent").with("amount", money.show());
    call.reply(world, reply);
    Ok(())
}

fn give(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let money = amount(world, call)?;
    if !money::can_hold(world, player, &money) {
        return Err(notice("core.money.too-much").until_fixed());
    }
    money::deposit(world, player, &money, &call.reason);
    report(world, call, notice("economy.admin.gave"), &money)
}

fn take(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let mut money = amount(world, call)?;
    let balance = money::balance(world, player, &money.currency);
    money.minor = money.minor.min(balance.minor.max(0));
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
    let message = notice("economy.balance").with("balance", money.show());
    away::tell_if_away(world, player, message);
    report(world, call, notice("economy.admin.set"), money)
}

fn report(world: &mut World, call: &Call, done: Notice, money: &Money) -> Outcome {
    let balance = money::balance(world, call.player()?, &money.currency);
    let reply = done
        .with("amount", money.show())
        .with("balance", balance.show());
    call.reply(world, reply);
    Ok(())
}

fn history(world: &mut World, call: &Call) -> Outcome {
    let header = notice("economy.history.header");
    history::print(world, call, &["money"], header, history_line)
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
