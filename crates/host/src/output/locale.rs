//! A client says its language just after it joins. With `language: auto`, what it is sent waits for
//! that.

use rungstone_core::language::{self, Language};
use rungstone_core::outbox::Output;
use rungstone_core::player::Player;
use valence::prelude::*;

use super::dispatch;
use crate::clients::{client_of, player_of};

const PATIENCE_TICKS: u32 = 40;

#[derive(Component)]
pub(crate) struct AwaitingLocale {
    outputs: Vec<Output>,
    ticks_left: u32,
}

pub(crate) fn await_locale(world: &mut World, client: Entity) {
    if language::of_server(world) == Language::Auto {
        world.entity_mut(client).insert(AwaitingLocale {
            outputs: Vec::new(),
            ticks_left: PATIENCE_TICKS,
        });
    }
}

pub(crate) fn hear(world: &mut World, player: Player, locale: &str) {
    language::set_locale(world, player, locale);
    if let Some(mut unheard) =
        client_of(world, player).and_then(|it| world.get_mut::<AwaitingLocale>(it))
    {
        unheard.ticks_left = 0;
    }
}

pub(crate) fn release(world: &mut World, waiting: &mut QueryState<(Entity, &mut AwaitingLocale)>) {
    let count_down = |(client, mut unheard): (Entity, Mut<AwaitingLocale>)| {
        unheard.ticks_left = unheard.ticks_left.saturating_sub(1);
        (unheard.ticks_left == 0).then_some(client)
    };
    for client in waiting
        .iter_mut(world)
        .filter_map(count_down)
        .collect::<Vec<_>>()
    {
        let unheard = world.entity_mut(client).take::<AwaitingLocale>();
        unheard
            .iter()
            .flat_map(|it| &it.outputs)
            .for_each(|output| show(world, client, output));
    }
}

pub(super) fn show(world: &mut World, client: Entity, output: &Output) {
    if language::of_server(world) != Language::Auto {
        return dispatch::show(world, client, output);
    }
    let unheard = world
        .get_mut::<AwaitingLocale>(client)
        .filter(|_| !matches!(output, Output::Kick(_)));
    if let Some(mut unheard) = unheard {
        return unheard.outputs.push(output.clone());
    }
    let reader = player_of(world, client).filter(|&player| language::reads_spanish(world, player));
    dispatch::show(
        world,
        client,
        reader
            .and_then(|_| output.in_spanish())
            .as_ref()
            .unwrap_or(output),
    );
}
