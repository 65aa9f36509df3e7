//! The boss bar, which shows the booster that ends first.

use bevy_ecs::component::Component;
use rungstone_core::prelude::*;
use rungstone_core::view::effect::Bar;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

use super::config::Settings;
use super::{booster, multiplier};

/// Marks a player whose bar must be taken away once no booster runs.
#[derive(Component)]
struct ShowsBar;

pub(super) fn draw(world: &mut World, player: Player) {
    let bar = render(world, player);
    if bar.is_some() {
        player.insert(world, ShowsBar);
    } else if world.get::<ShowsBar>(player.entity()).is_some() {
        player.take::<ShowsBar>(world);
    } else {
        return;
    }
    let id = "boosters";
    outbox::send(world, player, Output::Bar { id, bar });
}

fn render(world: &World, player: Player) -> Option<Bar<Styled>> {
    let settings = world.config::<Settings>();
    let bar = settings.bar.as_ref()?;
    let running = booster::running_for(world, player);
    let first = running.iter().min_by_key(|booster| booster.ends)?;

    let total = multiplier::best(world, Some(player), first.kind);
    let tokens = first.tokens(world).with("total", total);
    Some(Bar {
        progress: first.left(world).div_duration_f32(first.duration).min(1.0),
        ..bar.map(|text| text.render(world, Some(player), &tokens))
    })
}
