//! The vanilla commands that need a world.

mod blocks;
mod coordinates;
mod entities;

use rungstone_core::commands::{Form, args};
use rungstone_core::prelude::*;

use crate::players;

const TIMES: [(&str, i64); 4] = [
    ("day", 1000),
    ("noon", 6000),
    ("night", 13_000),
    ("midnight", 18_000),
];

const TIME: Arg<i64> = Arg::new("time", |_, text| {
    args::choice(text, &TIMES).or_else(|_| args::between(text, 0, i32::MAX.into()))
})
.suggesting(|_| args::words(&TIMES.map(|(name, _)| name)));

pub(crate) fn all() -> impl Iterator<Item = Form> {
    let time = [
        command("time set <time>", |world, call| set_time(world, call, 0))
            .arg(TIME)
            .changes(),
        command("time add <time>", |world, call| {
            set_time(world, call, players::time(world))
        })
        .arg(TIME)
        .changes(),
        command("time query daytime", tell_time),
    ];
    time.into_iter()
        .chain(entities::commands())
        .chain(blocks::commands())
}

fn set_time(world: &mut World, call: &Call, from: i64) -> Outcome {
    players::set_time(world, from + call.get(&TIME)?);
    tell_time(world, call)
}

fn tell_time(world: &mut World, call: &Call) -> Outcome {
    call.reply(
        world,
        notice("world.time").with("time", players::time(world)),
    );
    Ok(())
}
