//! A client says its language just after it joins. With `language: auto`, what it is sent waits for
//! that.

use rungstone_core::state::player::Player;
use rungstone_core::text::language;
use rungstone_core::view::output::Output;
use valence::prelude::*;

use super::dispatch;
use crate::clients::{client_of, player_of};

const MAX_WAIT_TICKS: u32 = 40;

/// Holds the outputs for a client that has not yet said its language.
#[derive(Component)]
pub(crate) struct AwaitingLocale {
    outputs: Vec<Output>,
    ticks_left: u32,
}

pub(crate) fn await_locale(world: &mut World, client: Entity) {
    if language::is_auto(world) {
        world.entity_mut(client).insert(AwaitingLocale {
            outputs: Vec::new(),
            ticks_left: MAX_WAIT_TICKS,
        });
    }
}

/// Notes the language that a client has said, and ends its wait.
pub(crate) fn set(world: &mut World, player: Player, locale: &str) {
    language::set_locale(world, player, locale);
    if let Some(client) = client_of(world, player)
        && let Some(mut awaiting) = world.get_mut::<AwaitingLocale>(client)
    {
        awaiting.ticks_left = 0;
    }
}

/// Shows the held outputs of each client whose wait is over.
pub(crate) fn release(world: &mut World, waiting: &mut QueryState<(Entity, &mut AwaitingLocale)>) {
    let mut due = Vec::new();
    for (client, mut awaiting) in waiting.iter_mut(world) {
        awaiting.ticks_left = awaiting.ticks_left.saturating_sub(1);
        if awaiting.ticks_left == 0 {
            due.push(client);
        }
    }

    for client in due {
        let Some(awaiting) = world.entity_mut(client).take::<AwaitingLocale>() else {
            continue;
        };
        for output in &awaiting.outputs {
            show(world, client, output);
        }
    }
}

/// Shows an output in the client's language, or holds it until that is known. A kick never
/// waits.
pub(super) fn show(world: &mut World, client: Entity, output: &Output) {
    if !language::is_auto(world) {
        dispatch::show(world, client, output);
        return;
    }
    if !matches!(output, Output::Kick(_))
        && let Some(mut awaiting) = world.get_mut::<AwaitingLocale>(client)
    {
        awaiting.outputs.push(output.clone());
        return;
    }

    let locale = player_of(world, client).and_then(|player| language::of_reader(world, player));
    let translated = locale.and_then(|locale| output.in_language(locale));
    dispatch::show(world, client, translated.as_ref().unwrap_or(output));
}
