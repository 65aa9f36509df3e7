//! `%survivalcore_economy_…%` and `%vault_eco_…%`

use rungstone_core::goods::money::{self, Currencies, Money};
use rungstone_core::prelude::*;
use rungstone_core::saving::{Board, RankedPlayer};
use rungstone_core::stats::rankings;
use rungstone_core::text::messages::dash;
use rungstone_core::text::placeholders::position_and_id;

pub(super) fn all() -> Vec<Placeholder> {
    let mut all = vec![
        of_balance(
            "vault_eco_balance".to_owned(),
            "The balance as a bare number",
            bare_number,
        ),
        of_balance(
            "vault_eco_balance_formatted".to_owned(),
            "The balance, as shown",
            |balance| balance.show(),
        ),
        of_top("name", "Who is at a position by balance", |row, _| {
            row.name.clone()
        }),
        of_top("amount", "The balance at a position", |_, balance| {
            balance.show()
        }),
    ];

    // Each comes twice: for the default currency, and for a named one.
    let mut add = |name: &str, description, show: fn(Money) -> String| {
        for ending in ["", "_<currency>"] {
            let pattern = format!("survivalcore_economy_{name}{ending}");
            all.push(of_balance(pattern, description, show));
        }
    };
    add("balance", "The balance, as shown: $1,500", |balance| {
        balance.show()
    });
    add("raw", "The balance as a bare number: 1500.00", bare_number);
    add("compact", "The balance, shortened: $1.5k", |balance| {
        balance.compact()
    });
    add("name", "The currency's name", |balance| {
        balance.currency.name.clone()
    });
    add("symbol", "The currency's symbol", |balance| {
        balance.currency.symbol.clone()
    });
    all
}

fn bare_number(balance: Money) -> String {
    balance.amount().to_string()
}

fn of_balance(
    pattern: String,
    description: &'static str,
    show: fn(Money) -> String,
) -> Placeholder {
    Placeholder::of_player(pattern, description, move |world, player, currency| {
        let currencies = world.config::<Currencies>();
        let balance = money::balance(world, player, currencies.get(currency)?);
        Some(show(balance))
    })
    .with_ids(currency_ids)
}

fn of_top(
    name: &str,
    description: &'static str,
    show: fn(&RankedPlayer, Money) -> String,
) -> Placeholder {
    let pattern = format!("survivalcore_economy_top_{name}_<position>_<currency>");
    Placeholder::of_server(pattern, description, move |world, rest| {
        let (index, currency) = position_and_id(rest)?;
        let currency = world.config::<Currencies>().get(currency)?.clone();
        let row = rankings::top(world, Board::highest(&currency.variable), index);
        Some(match row {
            Some(row) => show(row, currency.of(row.value)).into(),
            None => dash(world),
        })
    })
    .with_ids(currency_ids)
}

fn currency_ids(world: &World) -> Vec<String> {
    world.config::<Currencies>().ids()
}
