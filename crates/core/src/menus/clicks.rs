//! A click in a menu: its gates, and then its actions.

use bevy_ecs::prelude::*;

use super::layout::Layouts;
use super::screen::screen;
use crate::commands::Outcome;
use crate::config::Configs;
use crate::goods::inventory::Click;
use crate::rules::actions::Cause;
use crate::rules::gate::Terms;
use crate::rules::script;
use crate::runtime::clock;
use crate::state::player::Player;

/// More than a hand can click. Each click works out the page anew.
const CLICKS_PER_TICK: u8 = 2;
/// How much of a button's name goes into the variable for its cooldown. PostgreSQL cannot index a
/// long name.
const MAX_NAME_LENGTH: usize = 100;

/// How often the player clicked in the last tick that they clicked in.
#[derive(Component)]
struct Clicks {
    tick: u64,
    count: u8,
}

pub(crate) fn click(world: &mut World, player: Player, click: Click) {
    let (Click::Pick { slot, is_right } | Click::Shift { slot, is_right }) = click else {
        return;
    };
    let tick = clock::tick(world);
    let earlier = world
        .get::<Clicks>(player.entity())
        .filter(|clicks| clicks.tick == tick);
    let count = earlier.map_or(0, |clicks| clicks.count);
    // In a cutscene a menu is only on show.
    if count >= CLICKS_PER_TICK || script::is_in_cutscene(world, player) {
        return;
    }
    let count = count + 1;
    player.insert(world, Clicks { tick, count });
    if let Err(refusal) = press(world, player, slot, is_right) {
        refusal.refuse(world, player);
    }
}

fn press(world: &mut World, player: Player, slot: usize, is_right: bool) -> Outcome {
    let layouts = world.config::<Layouts>();
    let Some(screen) = screen(world, player) else {
        return Ok(());
    };
    let Some(layout) = layouts.0.get(&screen.id) else {
        return Ok(());
    };
    let Some((button, tokens, name)) = screen.button_at(world, layout, slot) else {
        return Ok(());
    };
    if button.on_click.actions(is_right).is_empty() {
        return Ok(());
    }
    let name: String = name.chars().take(MAX_NAME_LENGTH).collect();
    let last_use = format!("menus.used.{}.{name}", screen.id);
    let cause = Cause::new(format!("menu {}", screen.id), tokens);

    let _free = layout.gate.check(world, player, Terms::default())?;
    button
        .on_click
        .press(world, player, is_right, &last_use, cause)
}
