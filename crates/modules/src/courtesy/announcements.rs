//! `announcements.yml`

use std::time::Duration;

use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::{self, TICKS_PER_SECOND};
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

const FILE: &[Key] = &[
    Key::new(
        "every",
        Kind::Duration,
        "The time between two announcements. 0 turns them off.",
    ),
    Key::new(
        "messages",
        Kind::List(&Kind::LINES),
        "What is said, in turn. A message may be a list of lines.",
    ),
];

#[derive(Default)]
pub(super) struct Announcements {
    every: Duration,
    messages: Vec<Lines>,
}

impl Config for Announcements {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/courtesy/announcements.yml", FILE, |file| Self {
            every: file.get("every").or_default(),
            messages: file.get("messages").or_default(),
        })
    }
}

/// Each player's placeholders are filled for them.
pub(super) fn say_next(world: &mut World, _: &SecondEvent) {
    let announcements = world.config::<Announcements>();
    let every = announcements.every.as_secs();
    let second = clock::tick(world) / TICKS_PER_SECOND;
    if announcements.messages.is_empty() || second == 0 || !second.is_multiple_of(every) {
        return;
    }
    let turn = (second / every - 1) as usize % announcements.messages.len();
    for player in player::online(world).to_vec() {
        let text = announcements.messages[turn].render(world, Some(player), &Tokens::new());
        outbox::send(world, player, Output::Chat(text));
    }
}
