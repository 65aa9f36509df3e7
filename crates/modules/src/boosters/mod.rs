//! Multipliers on money and experience, for one player or for everyone, that run for a time.

mod booster;
mod commands;
mod config;
mod display;

use rungstone_core::goods::money::{Boosted, Source};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::saving::Value;
use rungstone_core::state::events::{PlayerSecondEvent, SharedEvent};
use rungstone_core::state::holder::Network;
use rungstone_core::view::output::To;
use rust_decimal::Decimal;

use self::booster::Booster;
use self::config::Settings;

pub(crate) struct BoostersPlugin;

impl Plugin for BoostersPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("boosters")
            .add_progress("boosters", &["boosters."])
            .add_config::<Settings>()
            .add_commands(commands::all())
            .add_placeholders(display::placeholders())
            .add_menu(display::menu())
            .add_boost(|world, player, what, source| {
                stacked(world, &running_for(world, player), what, source)
            })
            .on(|world, _: &SecondEvent| expire(world, Network, To::Everyone))
            .on(follow_other_servers)
            .on(|world, &PlayerSecondEvent(player)| {
                expire(world, player, player.into());
                display::draw_bar(world, player);
            });
    }
}

/// The player's own running boosters, and everyone's.
fn running_for(world: &World, player: Player) -> Vec<Booster> {
    [
        booster::running(world, player),
        booster::running(world, Network),
    ]
    .concat()
}

fn stacked(world: &World, boosters: &[Booster], what: Boosted, source: Source) -> Decimal {
    let fitting = boosters
        .iter()
        .filter(|it| it.what == what && it.source.is_none_or(|it| it == source));
    world
        .config::<Settings>()
        .stack(fitting.map(|booster| booster.multiplier))
}

/// A booster stops counting the moment it ends. This only tidies up and says so.
fn expire(world: &mut World, holder: impl Holder, tell: To) {
    for booster in booster::all(world, holder) {
        if booster.has_ended(world) && clock::is_date_trusted(world) {
            booster.delete(world, holder);
            notice("boosters.ended")
                .with_all(&booster.tokens(world))
                .send(world, tell);
        }
    }
}

fn follow_other_servers(world: &mut World, SharedEvent { name, before }: &SharedEvent) {
    let (text, news) = match (before, Network.text(world, name)) {
        (None, Some(text)) => (text, notice("boosters.global-started")),
        (Some(Value::Text(text)), None) => (text.as_str(), notice("boosters.ended")),
        _ => return,
    };
    if let Some(booster) = Booster::stored_as(name, text) {
        news.with_all(&booster.tokens(world))
            .send(world, To::Everyone);
    }
}
