//! `/crates` and `/keys`.

use std::sync::Arc;

use rungstone_core::commands::{Form, args, history};
use rungstone_core::crates::{self, Crate, MOST_IN_BULK, Payment, keys};
use rungstone_core::menus;
use rungstone_core::prelude::*;
use rungstone_core::saving::AuditRow;

use super::menu::CRATE_LIST;
use super::wiring::DRAW_AUDIT;

pub(super) const CRATE: Arg<Arc<Crate>> = Arg::new("crate", |world, text| {
    crates::find(world, &text.to_lowercase()).ok_or_else(|| args::unknown(text, crate_ids(world)))
})
.one_of(crate_ids);

/// `None` is all.
const COUNT: Arg<Option<i64>> = Arg::new("count|all", |_, text| {
    match text.eq_ignore_ascii_case("all") {
        true => Ok(None),
        false => args::between(text, 1, MOST_IN_BULK).map(Some),
    }
})
.suggesting(|_| args::words(&["1", "all"]));

pub(super) fn crate_ids(world: &World) -> Vec<String> {
    crates::all(world).iter().map(|it| it.id.clone()).collect()
}

pub(super) fn all() -> [Form; 6] {
    [
        command("crates", list),
        command("crates preview <crate>", preview),
        command("crates choose <crate>", choose),
        command("crates open <crate> [count|all]", open).arg(COUNT),
        command("crates history", print_draws),
        command("keys", print_keys),
    ]
    .map(|form| form.arg(CRATE))
}

fn list(world: &mut World, call: &Call) -> Outcome {
    menus::open(world, call.sender()?, CRATE_LIST);
    Ok(())
}

fn preview(world: &mut World, call: &Call) -> Outcome {
    crates::show_odds(world, call.sender()?, &call.get(&CRATE)?)
}

fn choose(world: &mut World, call: &Call) -> Outcome {
    crates::show_amounts(world, call.sender()?, &call.get(&CRATE)?)
}

fn open(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let the_crate = call.get(&CRATE)?;
    let count = call.optional(&COUNT).unwrap_or(Some(1));
    let count = count.unwrap_or_else(|| crates::most_openable(world, player, &the_crate).max(1));
    crates::open(world, player, &the_crate, Payment::Keys(count))
}

pub(super) fn print_keys(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    call.reply(world, notice("crates.keys.header"));
    for the_crate in crates::all(world)
        .iter()
        .filter(|it| it.settings.is_enabled)
    {
        let line = notice("crates.keys.line")
            .with("crate", the_crate.name(world))
            .with("crate_id", &the_crate.id)
            .with("keys", keys::available(world, player, the_crate));
        call.reply(world, line);
    }
    Ok(())
}

pub(super) fn print_draws(world: &mut World, call: &Call) -> Outcome {
    let header = notice("crates.history.header");
    history::print(world, call, &[DRAW_AUDIT], header, draw_line)
}

/// A crate or a prize that the files no longer have is shown by its id.
fn draw_line(world: &World, row: &AuditRow) -> Notice {
    let (crate_id, prize_id) = row.subject.split_once('/').unwrap_or_default();
    let the_crate = crates::find(world, crate_id);
    let prize = the_crate.as_ref().and_then(|it| it.prize(prize_id));
    notice("crates.history.prize")
        .with(
            "reward",
            prize.map_or(prize_id.into(), |it| it.name.clone()),
        )
        .with(
            "crate",
            the_crate.map_or(crate_id.into(), |it| it.name(world)),
        )
}
