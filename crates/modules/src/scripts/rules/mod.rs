//! Starts a rule's chain when its trigger fires and its conditions hold.
//!
//! - `conditions`: whether a condition holds for a player.
//! - `firing`: finds the rules that are due, and starts them.
//! - `listeners`: turns each thing that happens into a trigger, with the values that a chain gets.

mod conditions;
mod firing;
mod listeners;

use rungstone_core::prelude::*;

pub(super) use self::listeners::{fire_click, fire_enter_room, fire_step, fire_step_into_region};
use super::quit::remove_on_quit;

pub(super) struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<listeners::PendingJoins>()
            .on(listeners::on_join)
            .on(listeners::fire_pending_joins)
            .on(listeners::on_quit)
            .on(listeners::on_chat)
            .on(listeners::on_harvest)
            .on(listeners::on_kill)
            .on(listeners::on_rankup)
            .on(listeners::on_prestige)
            .on(listeners::on_prize)
            .on(listeners::on_pulse)
            .on(remove_on_quit::<listeners::SecondsOnline>)
            .on(listeners::on_variable_change);
    }
}
