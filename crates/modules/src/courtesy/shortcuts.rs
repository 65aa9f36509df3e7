//! Commands that players type out of habit. Each runs a longer one, with that one's permission.

use rungstone_core::commands::{self, Form};
use rungstone_core::prelude::*;
use rungstone_core::runtime::manifest::Manifest;

/// Those whose longer command's module is on.
pub(super) fn commands(manifest: &Manifest) -> Vec<Form> {
    let mut shortcuts = vec![
        (
            "rankup",
            command("prestige", |world, call| {
                run(world, call, "rankup prestige")
            }),
        ),
        (
            "rankup",
            command("ranks", |world, call| run(world, call, "rankup")),
        ),
        (
            "economy",
            command("sellall", |world, call| run(world, call, "sell all")),
        ),
        (
            "armorskin",
            command("skins", |world, call| run(world, call, "wardrobe")),
        ),
    ];
    shortcuts.retain(|(module, _)| manifest.is_on(module));
    shortcuts.into_iter().map(|(_, form)| form).collect()
}

fn run(world: &mut World, call: &Call, line: &str) -> Outcome {
    commands::run(world, call.sender, line);
    Ok(())
}
