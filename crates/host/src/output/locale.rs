//! A client says its language just after it joins. With `language: auto`, what it is sent waits for
//! that.

use rungstone_core::state::player::Player;
use rungstone_core::text::language;
use rungstone_core::view::output::Output;
use valence::prelude::*;

use crate::connections::{client_of, player_of};

const PATIENCE_TICKS: u32 = 40;

#[derive(Component)]
pub(crate) struct Unheard {
    outputs: Vec<Output>,
    ticks_left: u32,
}

pub(crate) fn await_locale(world: &mut World, client: Entity) {
    if language::is_auto(world) {
        world.entity_mut(client).insert(Unheard {
            outputs: Vec::new(),
            ticks_left: PATIENCE_TICKS,
        });
    }
}

pub(crate) fn hear(world: &mut World, player: Player, locale: &str) {
    language::set_locale(world, player, locale);
    if let Some(mut unheard) = client_of(world, player).and_then(|it| world.get_mut::<Unheard>(it))
    {
        unheard.ticks_left = 0;
    }
}

pub(crate) fn release(world: &mut World, waiting: &mut QueryState<(Entity, &mut Unheard)>) {
    let count_down = |(client, mut unheard): (Entity, Mut<Unheard>)| {
        unheard.ticks_left = unheard.ticks_left.saturating_sub(1);
        (unheard.ticks_left == 0).then_some(client)
    };
    for client in waiting
        .iter_mut(world)
        .filter_map(count_down)
        .collect::<Vec<_>>()
    {
        let unheard = world.entity_mut(client).take::<Unheard>();
        unheard
            .iter()
            .flat_map(|it| &it.outputs)
            .for_each(|output| show(world, client, output));
    }
}

pub(super) fn show(world: &mut World, client: Entity, output: &Output) {
    if !language::is_auto(world) {
        return super::show(world, client, output);
    }
    let unheard = world
        .get_mut::<Unheard>(client)
        .filter(|_| !matches!(output, Output::Kick(_)));
    if let Some(mut unheard) = unheard {
        return unheard.outputs.push(output.clone());
    }
    let locale = player_of(world, client).and_then(|player| language::of_reader(world, player));
    let translated = locale.and_then(|locale| output.in_language(locale));
    super::show(world, client, translated.as_ref().unwrap_or(output));
}
