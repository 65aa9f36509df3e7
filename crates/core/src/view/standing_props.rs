//! Props that stand at fixed places, and are worked out again every second for whoever is near.

use bevy_ecs::prelude::*;

use super::outbox;
use super::props::Prop;
use crate::state::player::Player;

/// The groups of which a player was last shown at least one prop.
#[derive(Component, Default)]
struct GroupsInView(Vec<&'static str>);

/// As [`outbox::show_props`], but it costs nothing for a player who is near none of the group.
pub fn show(world: &mut World, player: Player, group: &'static str, props: Vec<Prop>) {
    let in_view = world.get::<GroupsInView>(player.entity());
    let saw_some = in_view.is_some_and(|groups| groups.0.contains(&group));
    if !saw_some && props.is_empty() {
        return;
    }
    if !saw_some || props.is_empty() {
        let mut groups = in_view.map(|groups| groups.0.clone()).unwrap_or_default();
        groups.retain(|&other| other != group);
        groups.extend((!props.is_empty()).then_some(group));
        player.insert(world, GroupsInView(groups));
    }
    outbox::show_props(world, player, group, props);
}
