//! `time set`, `time add` and `time query`.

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

pub(super) fn commands() -> [Form; 3] {
    [
        command("time set <time>", set_time).arg(TIME).changes(),
        command("time add <time>", add_time).arg(TIME).changes(),
        command("time query daytime", tell_time),
    ]
}

fn set_time(world: &mut World, call: &Call) -> Outcome {
    players::set_time(world, call.get(&TIME)?);
    tell_time(world, call)
}

fn add_time(world: &mut World, call: &Call) -> Outcome {
    players::set_time(world, players::time(world) + call.get(&TIME)?);
    tell_time(world, call)
}

fn tell_time(world: &mut World, call: &Call) -> Outcome {
    call.reply(
        world,
        notice("world.time").with("time", players::time(world)),
    );
    Ok(())
}
