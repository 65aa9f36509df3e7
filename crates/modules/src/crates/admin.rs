//! `/cratesadmin`. The engine does most of its work.

use rungstone_core::commands::{Form, args, history};
use rungstone_core::crates::{keys, staff};
use rungstone_core::goods::total_cost::TotalCost;
use rungstone_core::prelude::*;
use rungstone_core::saving::AuditRow;
use rungstone_core::state::player;

use super::commands::{CRATE, print_draws, print_keys};
use super::wiring::KEY_AUDIT;

const AMOUNT: Arg<i64> = args::COUNT.named("amount");
const GIFT: Arg<i64> = Arg::new("amount", |_, text| args::between(text, 1, 6400));

pub(super) fn all() -> [Form; 10] {
    [
        command("cratesadmin key give <player> <crate> <amount>", give_items)
            .arg(GIFT)
            .changes(),
        command("cratesadmin key virtual <player> <crate> <amount>", give)
            .arg(AMOUNT)
            .changes(),
        command("cratesadmin key take <player> <crate> <amount>", take)
            .arg(AMOUNT)
            .takes_from_target(can_take)
            .changes(),
        command("cratesadmin key set <player> <crate> <amount>", set)
            .arg(AMOUNT)
            .changes(),
        command("cratesadmin key giveall <crate> <amount>", give_to_all)
            .arg(GIFT)
            .changes(),
        command("cratesadmin key check <player>", print_keys),
        command("cratesadmin history <player>", print_draws_and_keys),
        command("cratesadmin block add <crate>", |world, call| {
            staff::add_block(world, call, &call.get(&CRATE)?)
        }),
        command("cratesadmin block remove", remove_block),
        command("cratesadmin block list <crate>", |world, call| {
            staff::list_blocks(world, call, &*call.get(&CRATE)?)
        }),
    ]
    .map(|form| form.arg(CRATE))
}

fn give_items(world: &mut World, call: &Call) -> Outcome {
    let the_crate = call.get(&CRATE)?;
    let count = call.get(&GIFT)?;
    keys::give_items(world, call.player()?, &the_crate, count, &call.reason);
    let reply = notice("crates.keys.gave").with("crate", the_crate.name(world));
    call.reply(world, reply.with("count", count));
    Ok(())
}

fn give(world: &mut World, call: &Call) -> Outcome {
    staff::give_keys(world, call, &*call.get(&CRATE)?, call.get(&AMOUNT)?)
}

fn take(world: &mut World, call: &Call) -> Outcome {
    staff::take_keys(world, call, &*call.get(&CRATE)?, call.get(&AMOUNT)?)
}

fn can_take(world: &World, call: &Call, demand: &mut TotalCost) -> Outcome {
    staff::can_take_keys(world, call, demand, &*call.get(&CRATE)?, call.get(&AMOUNT)?)
}

fn set(world: &mut World, call: &Call) -> Outcome {
    staff::set_keys(world, call, &*call.get(&CRATE)?, call.get(&AMOUNT)?)
}

fn give_to_all(world: &mut World, call: &Call) -> Outcome {
    let the_crate = call.get(&CRATE)?;
    let count = call.get(&GIFT)?;
    let everyone = player::online(world).to_vec();
    for &player in &everyone {
        keys::add(world, player, &the_crate, count, &call.reason);
        let received = the_crate.messages.keys_received.clone();
        received.with("count", count).send(world, player);
    }
    call.reply(
        world,
        notice("crates.keys.gave-all").with("count", everyone.len()),
    );
    Ok(())
}

fn remove_block(world: &mut World, call: &Call) -> Outcome {
    let the_crate = staff::crate_in_sight(world, call.sender()?);
    let the_crate = the_crate.ok_or_else(|| notice("crates.block.not-bound"))?;
    staff::remove_block(world, call, &the_crate)
}

fn print_draws_and_keys(world: &mut World, call: &Call) -> Outcome {
    print_draws(world, call)?;
    let header = notice("crates.history.keys-header");
    history::print(world, call, &[KEY_AUDIT], header, key_line)
}

fn key_line(_: &World, row: &AuditRow) -> Notice {
    notice("crates.history.keys")
        .with("change", format!("{:+}", row.change))
        .with("kind", &row.subject)
}
