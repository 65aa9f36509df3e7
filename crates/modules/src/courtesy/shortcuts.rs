//! Commands that players type out of habit. Each runs a longer one, with that one's permission.

use rungstone_core::commands::{self, Form};
use rungstone_core::prelude::*;

pub(super) fn commands() -> [Form; 4] {
    [
        command("prestige", |world, call| {
            run(world, call, "rankup prestige")
        }),
        command("ranks", |world, call| run(world, call, "rankup")),
        command("sellall", |world, call| run(world, call, "sell all")),
        command("skins", |world, call| run(world, call, "wardrobe")),
    ]
}

fn run(world: &mut World, call: &Call, line: &str) -> Outcome {
    commands::run(world, call.sender, line);
    Ok(())
}
