//! How the skin crate's commands are spelt. The engine does their work, apart from the history.

use rungstone_core::commands::{Form, args, history};
use rungstone_core::crates::{self, MOST_AT_ONCE, Payment, keys, staff};
use rungstone_core::goods::total_cost::TotalCost;
use rungstone_core::prelude::*;
use rungstone_core::saving::AuditRow;

use super::admin::ITEM_COUNT;
use super::skin_crate::{self, DRAW_AUDIT, KEY_AUDIT};
use super::skins::Catalogue;

const KEY_AMOUNT: Arg<i64> = args::COUNT.named("amount");
const CRATE_COUNT: Arg<i64> = Arg::new("count", |_, text| args::between(text, 1, MOST_AT_ONCE));

pub(super) fn key_commands() -> [Form; 5] {
    [
        command("armorskinsadmin keys give <player> <amount>", give_keys).changes(),
        command("armorskinsadmin keys take <player> <amount>", take_keys)
            .takes_from_target(can_take_keys)
            .changes(),
        command("armorskinsadmin keys set <player> <amount>", set_keys).changes(),
        command("armorskinsadmin keys check <player>", check_keys),
        command("armorskinsadmin item key <player> [1-64]", give_key_items).changes(),
    ]
    .map(|form| form.arg(KEY_AMOUNT).arg(ITEM_COUNT))
}

pub(super) fn opening_commands() -> [Form; 6] {
    [
        command("wardrobe crate", show_amounts),
        command("wardrobe crate <count>", open).arg(CRATE_COUNT),
        command("wardrobe odds", show_odds),
        command("wardrobe history", print_draws),
        command("armorskinsadmin crate open <player>", show_amounts).online_only(),
        command("armorskinsadmin history <player>", print_draws_and_keys),
    ]
}

pub(super) fn block_commands() -> [Form; 4] {
    [
        command("armorskinsadmin crate block add", |world, call| {
            staff::add_block(world, call, &skin_crate::current(world))
        }),
        command("armorskinsadmin crate block remove", |world, call| {
            staff::remove_block(world, call, &skin_crate::current(world))
        }),
        command("armorskinsadmin crate block clear", |world, call| {
            staff::clear_blocks(world, call, &skin_crate::current(world))
        }),
        command("armorskinsadmin crate block list", |world, call| {
            staff::list_blocks(world, call, &skin_crate::current(world))
        }),
    ]
}

fn give_keys(world: &mut World, call: &Call) -> Outcome {
    let amount = call.get(&KEY_AMOUNT)?;
    staff::give_keys(world, call, &skin_crate::current(world), amount)
}

fn take_keys(world: &mut World, call: &Call) -> Outcome {
    let amount = call.get(&KEY_AMOUNT)?;
    staff::take_keys(world, call, &skin_crate::current(world), amount)
}

fn can_take_keys(world: &World, call: &Call, demand: &mut TotalCost) -> Outcome {
    let amount = call.get(&KEY_AMOUNT)?;
    staff::can_take_keys(world, call, demand, &skin_crate::current(world), amount)
}

fn set_keys(world: &mut World, call: &Call) -> Outcome {
    let amount = call.get(&KEY_AMOUNT)?;
    staff::set_keys(world, call, &skin_crate::current(world), amount)
}

fn check_keys(world: &mut World, call: &Call) -> Outcome {
    staff::check_keys(world, call, &skin_crate::current(world))
}

fn give_key_items(world: &mut World, call: &Call) -> Outcome {
    let the_crate = skin_crate::current(world);
    let count = call.optional(&ITEM_COUNT).unwrap_or(1);
    keys::give_items(world, call.player()?, &the_crate, count, &call.reason);
    call.reply(world, notice("armorskin.admin.gave").with("count", count));
    Ok(())
}

fn show_amounts(world: &mut World, call: &Call) -> Outcome {
    crates::show_amounts(world, call.player()?, &skin_crate::current(world))
}

fn open(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let payment = Payment::Keys(call.get(&CRATE_COUNT)?);
    crates::open(world, player, &skin_crate::current(world), payment)
}

fn show_odds(world: &mut World, call: &Call) -> Outcome {
    crates::show_odds(world, call.sender()?, &skin_crate::current(world))
}

fn print_draws_and_keys(world: &mut World, call: &Call) -> Outcome {
    print_draws(world, call)?;
    let header = notice("armorskin.history.keys-header");
    history::print(world, call, &[KEY_AUDIT], header, key_line)
}

fn print_draws(world: &mut World, call: &Call) -> Outcome {
    let header = notice("armorskin.history.header");
    history::print(world, call, &[DRAW_AUDIT], header, draw_line)
}

fn draw_line(world: &World, row: &AuditRow) -> Notice {
    let line = if row.change > 0 {
        notice("armorskin.history.won")
    } else {
        notice("armorskin.history.duplicate")
    };
    match world.config::<Catalogue>().get(&row.subject) {
        Some(skin) => line.with("reward", &skin.name),
        None => line.with("reward", &row.subject),
    }
}

fn key_line(_: &World, row: &AuditRow) -> Notice {
    notice("armorskin.history.keys")
        .with("change", format!("{:+}", row.change))
        .with("kind", &row.subject)
}
