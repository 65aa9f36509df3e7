//! Telling players that a booster has ended, or that another server has started one.

use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::saving::Value;
use rungstone_core::state::events::NetworkVariableEvent;
use rungstone_core::state::holder::Network;
use rungstone_core::view::output::To;

use super::booster::{self, Booster};

/// A booster stops counting the moment it ends. This only tidies up and says so.
pub(super) fn remove_ended(world: &mut World, holder: impl Holder, audience: To) {
    for booster in booster::all(world, holder) {
        if booster.has_ended(world) && clock::is_date_trusted(world) {
            booster.delete(world, holder);
            notice("boosters.ended")
                .with_all(&booster.tokens(world))
                .send(world, audience);
        }
    }
}

/// Announces a global booster that another server has started or removed.
pub(super) fn follow_other_servers(
    world: &mut World,
    NetworkVariableEvent { name, before }: &NetworkVariableEvent,
) {
    let (text, message) = match (before, Network.text(world, name)) {
        (None, Some(text)) => (text, notice("boosters.global-started")),
        (Some(Value::Text(text)), None) => (text.as_str(), notice("boosters.ended")),
        _ => return,
    };
    if let Some(booster) = Booster::from_variable(name, text) {
        message
            .with_all(&booster.tokens(world))
            .send(world, To::Everyone);
    }
}
