//! A click on an NPC.

use bevy_ecs::component::Component;
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use rungstone_core::rules::script;
use rungstone_core::runtime::clock;
use rungstone_core::view::props::PropEvent;

use super::config::Npcs;
use super::display::{GROUP, PROPS_PER_NPC};

/// A held button clicks every four ticks. It must be let go before it counts again, so that nobody
/// pays twice for one press.
const TICKS_BETWEEN_PRESSES: u64 = 6;

/// The tick of the player's last click on an NPC.
#[derive(Component)]
struct LastClick(u64);

pub(super) fn click(world: &mut World, click: &PropEvent) {
    let player = click.player;
    let npcs = world.config::<Npcs>();
    let npc = npcs.0.get(click.id as usize / PROPS_PER_NPC);
    let Some(npc) = npc.filter(|npc| click.group == GROUP && npc.placement.is_here(world)) else {
        return;
    };
    let chest = npc.placement.position + DVec3::Y;
    let can_click = player
        .presence(world)
        .is_some_and(|presence| presence.health > 0.0 && presence.reaches(chest));

    let now = clock::tick(world);
    let last = world.get::<LastClick>(player.entity());
    let is_held = last.is_some_and(|last| now < last.0 + TICKS_BETWEEN_PRESSES);
    player.insert(world, LastClick(now));
    if !can_click || is_held || script::is_in_cutscene(world, player) {
        return;
    }

    let last_use = format!("npcs.used.{}", npc.id);
    let cause = Cause::new(format!("npc {}", npc.id), Tokens::new());
    if let Err(refusal) = npc
        .on_click
        .press(world, player, click.is_right, &last_use, cause)
    {
        refusal.refuse(world, player);
    }
}
