//! `/boosters` and `/boostersadmin`.

use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, COUNT, DURATION};
use rungstone_core::goods::money::{Boosted, Source};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::state::holder::{Network, ThisServer};
use rungstone_core::text::messages::bad_number;
use rungstone_core::view::output::To;
use rungstone_core::{menus, saving};
use rust_decimal::Decimal;

use super::booster::{self, Booster, KINDS, SOURCES};
use super::config::Settings;

const NUMBER: Arg<i64> = COUNT.named("number");
const KIND: Arg<Boosted> = Arg::new("money|xp", |_, text| args::choice(text, &KINDS))
    .suggesting(|_| args::words(&KINDS.map(|(name, _)| name)));
const SOURCE: Arg<Option<Source>> = Arg::new("source", |_, text| args::choice(text, &SOURCES))
    .suggesting(|_| args::words(&SOURCES.map(|(name, _)| name)));
const MULTIPLIER: Arg<Decimal> = Arg::new("multiplier", parse_multiplier);

pub(super) fn all() -> [Form; 5] {
    let with_booster_arguments = |form: Form| {
        let form = form
            .arg(KIND)
            .arg(MULTIPLIER)
            .arg(DURATION)
            .arg(SOURCE)
            .changes();
        form.check(|_, call| typed_booster(call, 0).map(drop))
    };
    [
        command("boosters", open_menu),
        command("boosters start <number>", start)
            .arg(NUMBER)
            .changes(),
        with_booster_arguments(command(
            "boostersadmin give <player> <money|xp> <multiplier> <duration> [source]",
            give,
        )),
        with_booster_arguments(command(
            "boostersadmin global <money|xp> <multiplier> <duration> [source]",
            start_global,
        )),
        command("boostersadmin clear", clear).changes(),
    ]
}

/// Reads `2`, `2x` or `x2`.
fn parse_multiplier(_: &World, text: &str) -> Result<Decimal, Notice> {
    let digits = text.trim_matches(['x', 'X']);
    let multiplier = number::unsigned(digits).map_err(|error| bad_number(error, text))?;
    if multiplier <= Decimal::ONE || multiplier > Decimal::ONE_HUNDRED {
        return Err(notice("boosters.bad-multiplier"));
    }
    Ok(multiplier)
}

fn open_menu(world: &mut World, call: &Call) -> Outcome {
    menus::open(world, call.sender()?, "boosters");
    Ok(())
}

/// The booster that a command's arguments describe, not yet started.
fn typed_booster(call: &Call, number: i64) -> Result<Booster, Notice> {
    let duration = call.get(&DURATION)?;
    if duration.is_zero() {
        return Err(notice("boosters.no-time"));
    }
    Ok(Booster {
        number,
        origin: None,
        kind: call.get(&KIND)?,
        multiplier: call.get(&MULTIPLIER)?,
        duration,
        source: call.optional(&SOURCE).flatten(),
        ends: None,
    })
}

fn give(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let booster = typed_booster(call, booster::next_number(world, player))?;
    booster.save(world, player);
    notice("boosters.received")
        .with_all(&booster.tokens(world))
        .send(world, player);
    let reply = notice("boosters.admin.gave").with_all(&booster.tokens(world));
    call.reply(world, reply);
    Ok(())
}

fn start_global(world: &mut World, call: &Call) -> Outcome {
    let mut booster = typed_booster(call, booster::next_number(world, ThisServer))?;
    booster.origin = Some(saving::server_id(world).to_owned());
    booster.start(world);
    booster.save(world, Network);
    notice("boosters.global-started")
        .with_all(&booster.tokens(world))
        .send(world, To::Everyone);
    Ok(())
}

fn clear(world: &mut World, call: &Call) -> Outcome {
    let running = booster::running(world, Network);
    for booster in &running {
        booster.delete(world, Network);
    }
    let reply = notice("boosters.admin.cleared").with("count", running.len());
    call.reply(world, reply);
    Ok(())
}

fn start(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let number = call.get(&NUMBER)?;
    let stored = booster::unstarted(world, player)
        .into_iter()
        .find(|booster| booster.number == number);
    let mut booster = stored.ok_or_else(|| notice("boosters.not-stored"))?;
    let rival = booster::running(world, player)
        .into_iter()
        .find(|other| other.kind == booster.kind);
    if let Some(rival) = rival
        && world.config::<Settings>().one_per_type
    {
        return Err(notice("boosters.one-per-type").with_all(&rival.tokens(world)));
    }
    booster.start(world);
    booster.save(world, player);
    let reply = notice("boosters.started").with_all(&booster.tokens(world));
    call.reply(world, reply);
    Ok(())
}
