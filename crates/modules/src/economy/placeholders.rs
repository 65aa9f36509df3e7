use rungstone_core::goods::money::{self, Currencies, Money};
use rungstone_core::prelude::*;
use rungstone_core::saving::{Board, RankedPlayer};
use rungstone_core::stats::rankings;
use rungstone_core::text::messages::dash;
use rungstone_core::text::placeholders::position_and_id;

pub(super) fn all() -> Vec<Placeholder> {
    let raw: fn(Money) -> String = |balance| balance.amount().to_string();
    let forms: [(_, _, fn(Money) -> String); 5] = [
        ("balance", "The balance, as shown: $1,500", |balance| {
            balance.show()
        }),
        ("raw", "The balance as a bare number: 1500.00", raw),
        ("compact", "The balance, shortened: $1.5k", |balance| {
            balance.compact()
        }),
        ("name", "The currency's name", |balance| {
            balance.currency.name.clone()
        }),
        ("symbol", "The currency's symbol", |balance| {
            balance.currency.symbol.clone()
        }),
    ];
    let mut all = vec![
        of_balance(
            "vault_eco_balance".to_owned(),
            "The balance as a bare number",
            raw,
        ),
        of_balance(
            "vault_eco_balance_formatted".to_owned(),
            "The balance, as shown",
            |it| it.show(),
        ),
        of_top("name", "Who is at a position by balance", |row, _| {
            row.name.clone()
        }),
        of_top("amount", "The balance at a position", |_, balance| {
            balance.show()
        }),
    ];
    for (name, description, show) in forms {
        for ending in ["", "_<currency>"] {
            all.push(of_balance(
                format!("survivalcore_economy_{name}{ending}"),
                description,
                show,
            ));
        }
    }
    all
}

fn of_balance(
    pattern: String,
    description: &'static str,
    show: fn(Money) -> String,
) -> Placeholder {
    Placeholder::of_player(pattern, description, move |world, player, currency| {
        Some(show(money::balance(
            world,
            player,
            world.config::<Currencies>().get(currency)?,
        )))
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
        Some(row.map_or_else(
            || dash(world),
            |row| show(row, currency.of(row.value)).into(),
        ))
    })
    .with_ids(currency_ids)
}

fn currency_ids(world: &World) -> Vec<String> {
    world.config::<Currencies>().ids()
}
