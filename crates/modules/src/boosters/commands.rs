use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, COUNT, DURATION};
use rungstone_core::goods::money::{Boosted, Source};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::state::holder::{Network, ThisServer};
use rungstone_core::view::output::To;
use rungstone_core::{menus, saving};
use rust_decimal::Decimal;

use super::booster::{self, Booster, SOURCES, TYPES};
use super::config::Settings;

const NUMBER: Arg<i64> = COUNT.named("number");
const TYPE: Arg<Boosted> = Arg::new("money|xp", |_, text| args::choice(text, &TYPES))
    .suggesting(|_| args::words(&TYPES.map(|(name, _)| name)));
const SOURCE: Arg<Option<Source>> = Arg::new("source", |_, text| args::choice(text, &SOURCES))
    .suggesting(|_| args::words(&SOURCES.map(|(name, _)| name)));
const MULTIPLIER: Arg<Decimal> = Arg::new("multiplier", |_, text| {
    let multiplier = number::unsigned(text.trim_matches(['x', 'X']))
        .map_err(|it| rungstone_core::text::messages::bad_number(it, text))?;
    let is_allowed = multiplier > Decimal::ONE && multiplier <= Decimal::ONE_HUNDRED;
    is_allowed
        .then_some(multiplier)
        .ok_or_else(|| notice("boosters.bad-multiplier"))
});

pub(super) fn all() -> [Form; 5] {
    let describes_one = |form: Form| {
        let form = form
            .arg(TYPE)
            .arg(MULTIPLIER)
            .arg(DURATION)
            .arg(SOURCE)
            .changes();
        form.check(|_, call| described(call, 0).map(drop))
    };
    [
        command("boosters", |world, call| {
            call.sender().map(|it| menus::open(world, it, "boosters"))
        }),
        command("boosters start <number>", start)
            .arg(NUMBER)
            .changes(),
        describes_one(command(
            "boostersadmin give <player> <money|xp> <multiplier> <duration> [source]",
            give,
        )),
        describes_one(command(
            "boostersadmin global <money|xp> <multiplier> <duration> [source]",
            start_global,
        )),
        command("boostersadmin clear", clear).changes(),
    ]
}

fn described(call: &Call, number: i64) -> Result<Booster, Notice> {
    let lasts = Some(call.get(&DURATION)?).filter(|time| !time.is_zero());
    Ok(Booster {
        number,
        origin: None,
        what: call.get(&TYPE)?,
        multiplier: call.get(&MULTIPLIER)?,
        lasts: lasts.ok_or_else(|| notice("boosters.no-time"))?,
        source: call.optional(&SOURCE).flatten(),
        ends: None,
    })
}

fn give(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let booster = described(call, booster::next_number(world, player))?;
    booster.save(world, player);
    notice("boosters.received")
        .with_all(&booster.tokens(world))
        .send(world, player);
    call.reply(
        world,
        notice("boosters.admin.gave").with_all(&booster.tokens(world)),
    );
    Ok(())
}

fn start_global(world: &mut World, call: &Call) -> Outcome {
    let mut booster = described(call, booster::next_number(world, ThisServer))?;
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
    running
        .iter()
        .for_each(|booster| booster.delete(world, Network));
    call.reply(
        world,
        notice("boosters.admin.cleared").with("count", running.len()),
    );
    Ok(())
}

fn start(world: &mut World, call: &Call) -> Outcome {
    let (player, number) = (call.sender()?, call.get(&NUMBER)?);
    let stored = booster::all(world, player)
        .into_iter()
        .find(|it| it.number == number && it.ends.is_none());
    let mut booster = stored.ok_or_else(|| notice("boosters.not-stored"))?;
    let rival = booster::running(world, player)
        .into_iter()
        .find(|it| it.what == booster.what);
    if let Some(rival) = rival.filter(|_| world.config::<Settings>().one_per_type) {
        return Err(notice("boosters.one-per-type").with_all(&rival.tokens(world)));
    }
    booster.start(world);
    booster.save(world, player);
    call.reply(
        world,
        notice("boosters.started").with_all(&booster.tokens(world)),
    );
    Ok(())
}
