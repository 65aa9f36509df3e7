//! Tells a player whose land they have walked onto, and outlines that chunk for a while.

use std::time::Duration;

use bevy_ecs::component::Component;
use rungstone_core::model::minecraft::{Area, ChunkPos, block_of};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::state::events::{PlayerSecondEvent, StepEvent};
use rungstone_core::view::effect::Effect;
use rungstone_core::view::output::Output;
use rungstone_core::view::{outbox, outline};

use super::deeds;

const SHOWN_FOR: Duration = Duration::from_secs(8);

/// The uptime until which a player is shown the border of the claim that they are in.
#[derive(Component)]
struct ShowsBorders(Duration);

pub(super) fn show(world: &mut World, player: Player) {
    let until = clock::uptime(world) + SHOWN_FOR;
    player.insert(world, ShowsBorders(until));
    draw(world, player);
}

pub(super) fn keep_showing(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let shown = world.get::<ShowsBorders>(player.entity());
    if shown.is_some_and(|until| clock::uptime(world) < until.0) {
        draw(world, player);
    }
}

fn draw(world: &mut World, player: Player) -> Option<()> {
    let feet = block_of(player.presence(world)?.position);
    deeds::owner_at(world, feet)?;
    let area = Area::of_chunk(ChunkPos::from_block_pos(feet), feet.y, feet.y + 1);
    outline::draw(world, player, area);
    Some(())
}

pub(super) fn greet_on_entry(world: &mut World, step: &StepEvent) {
    let player = step.player;
    let left = ChunkPos::from_pos(step.from);
    let entered = player
        .presence(world)
        .map(|it| ChunkPos::from_pos(it.position));
    if let Some(entered) = entered.filter(|&entered| entered != left)
        && let Some(owner) = deeds::owner_of(world, entered)
        && deeds::owner_of(world, left) != Some(owner)
    {
        let greeting = notice("land.entered").with("owner", deeds::name_of(world, owner));
        let text = greeting.about(player).bare(world);
        outbox::send(
            world,
            player,
            Output::Effect(Effect::ActionBar { text, ticks: 0 }),
        );
        draw(world, player);
    }
}
