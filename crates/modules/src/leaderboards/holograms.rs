//! Shows each player the panels that they are near, on that player's own page and variable.

use std::sync::Arc;

use bevy_ecs::component::Component;
use rungstone_core::commands::{self, Sender};
use rungstone_core::model::minecraft::{DVec3, centre};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::runtime::manifest::Manifest;
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::props::PropEvent;

use super::config::{Panel, Panels, Placement};
use super::hologram::Hologram;
use super::hologram_props::{Anchor, PROPS_PER_PANEL, Part};
use super::placement::Placements;

const GROUP: &str = "leaderboards";
const VIEW_DISTANCE: f64 = 32.0;

/// The panels that a player is near.
#[derive(Component, Default)]
struct VisibleHolograms(Vec<Hologram>);

/// Those who are waiting for a page are served in every tick, and everyone else once a second.
pub(super) fn update_waiting_viewers(world: &mut World, _: &TickEvent) {
    for player in player::online_with(world, VisibleHolograms::is_waiting) {
        update(world, player);
    }
}

/// Adds, refreshes and removes the player's holograms, and sends them if anything changed.
pub(super) fn update(world: &mut World, player: Player) {
    let Some(feet) = player.presence(world).map(|presence| presence.position) else {
        return;
    };
    let panels = world.config::<Panels>();
    let now = clock::uptime(world);
    let mut previous = VisibleHolograms::take(world, player);
    let mut visible = Vec::new();
    let mut has_changed = false;

    for (panel_index, panel, placement) in panels_near(world, &panels, feet) {
        let mut hologram = previous
            .remove(panel)
            .unwrap_or_else(|| Hologram::new(panel, panel_index, now));
        let anchor = Some(Anchor::facing(feet, panel, placement));
        let has_new_text = hologram.refresh(world, player, now);
        has_changed |=
            has_new_text || hologram.anchor != anchor || hologram.panel_index != panel_index;
        hologram.panel_index = panel_index;
        hologram.anchor = anchor;
        visible.push(hologram);
    }

    let has_lost_any = !previous.0.is_empty();
    if has_changed || has_lost_any {
        let props_of = |it: &Hologram| Some(it.face.props(it.panel_index, it.anchor?));
        let props = visible.iter().filter_map(props_of).flatten().collect();
        outbox::show_props(world, player, GROUP, props);
    }
    player.insert(world, VisibleHolograms(visible));
}

/// In the order of the file, each with its place there.
fn panels_near<'a>(
    world: &World,
    panels: &'a Panels,
    feet: DVec3,
) -> Vec<(u32, &'a Arc<Panel>, Placement)> {
    let mut near = Vec::new();
    for (id, &placement) in &world.resource::<Placements>().0 {
        if centre(placement.location.block).distance(feet) < VIEW_DISTANCE
            && let Some((index, _, panel)) = panels.all.get_full(id)
        {
            near.push((index as u32, panel, placement));
        }
    }
    near.sort_unstable_by_key(|&(index, ..)| index);
    near
}

pub(super) fn on_click(world: &mut World, click: &PropEvent) {
    let Some(button) = Part::button(click.id % PROPS_PER_PANEL).filter(|_| click.group == GROUP)
    else {
        return;
    };
    let mut visible = VisibleHolograms::take(world, click.player);
    let clicked = visible
        .0
        .iter_mut()
        .find(|it| it.panel_index == click.id / PROPS_PER_PANEL);
    let mut named = None;
    match (clicked, button) {
        (Some(hologram), Part::Name(row)) => {
            named = hologram.face.rows.get(row as usize).map(|row| row.uuid)
        }
        (Some(hologram), _) => hologram.press(world, button),
        (None, _) => {}
    }
    click.player.insert(world, visible);
    if let Some(uuid) = named.filter(|_| world.resource::<Manifest>().is_on("stats")) {
        commands::run(
            world,
            Sender::Player(click.player),
            &format!("stats {uuid}"),
        );
    }
}

impl VisibleHolograms {
    /// Leaves an empty list, since removing a component would move all of the player's others.
    fn take(world: &mut World, player: Player) -> Self {
        let shown = world.get_mut::<Self>(player.entity());
        shown.map_or_else(Self::default, |mut shown| std::mem::take(&mut *shown))
    }

    fn is_waiting(&self) -> bool {
        self.0
            .iter()
            .any(|hologram| hologram.waiting_since.is_some())
    }

    /// A panel that a reload has changed matches nothing here, so its viewers go back to its first page.
    fn remove(&mut self, panel: &Arc<Panel>) -> Option<Hologram> {
        let is_same = |shown: &Arc<Panel>| Arc::ptr_eq(shown, panel) || shown.looks_like(panel);
        let index = self
            .0
            .iter()
            .position(|hologram| is_same(&hologram.page.panel))?;
        let mut hologram = self.0.swap_remove(index);
        hologram.page.panel = panel.clone();
        Some(hologram)
    }
}
