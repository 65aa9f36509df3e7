//! What a player gets on their first join, and on each later one.

use rungstone_core::prelude::*;
use rungstone_core::state::changes;
use rungstone_core::state::events::JoinEvent;
use rungstone_core::view::outbox;

const WELCOMED: &str = "welcome.done";

const FILE: &[Key] = &[
    Key::new(
        "first-join",
        Actions::REWARD,
        "What a player gets on their first join.",
    ),
    Key::new(
        "later-joins",
        Actions::REWARD,
        "What a player gets on each later join.",
    ),
];

pub(crate) struct WelcomePlugin;

impl Plugin for WelcomePlugin {
    fn build(&self, app: &mut App) {
        app.add_config::<Welcome>()
            .add_progress("welcome", &["welcome."])
            .on(welcome);
    }
}

#[derive(Default)]
struct Welcome {
    first_join: Actions,
    later_joins: Actions,
}

impl Config for Welcome {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/welcome/config.yml", FILE, |file| Self {
            first_join: Actions::reward(&file.get("first-join"), &[]),
            later_joins: Actions::reward(&file.get("later-joins"), &[]),
        })
    }
}

/// A kit that cannot be given whole waits for a join on which it can.
fn welcome(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let welcome = world.config::<Welcome>();
    let is_new = !player.has(world, WELCOMED);
    let reward = if is_new {
        &welcome.first_join
    } else {
        &welcome.later_joins
    };
    if reward.check(world).is_ok() {
        player.set(world, WELCOMED, 1);
        outbox::confirm(world, player);
        let cause = Cause::new("welcome", Tokens::new());
        changes::unearned(world, |world| reward.run(world, player, cause));
    }
}
