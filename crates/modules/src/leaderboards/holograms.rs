//! Shows each player the panels that they are near, on that player's own page and variable.

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::component::Component;
use rungstone_core::model::minecraft::{DVec3, centre};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::player;
use rungstone_core::text::language;
use rungstone_core::view::outbox;
use rungstone_core::view::props::{Pose, Prop, PropEvent, PropKind};

use super::config::{Panel, Panels, Placement};
use super::page::PanelPage;
use super::placement::Placements;
use super::table::table_lines;

const GROUP: &str = "leaderboards";
const VIEW_DISTANCE: f64 = 32.0;
const REFRESH_INTERVAL: Duration = Duration::from_secs(10);
/// How long a page may be awaited before the hologram says that it is loading.
const LOADING_DELAY: Duration = Duration::from_secs(2);
const SCALE: f32 = 0.7;
/// The size of a pixel of the text.
const BLOCKS_PER_PIXEL: f64 = 0.025 * SCALE as f64;
const LINE_PIXELS: f64 = 10.0;
const ARROW_PIXELS: f64 = 24.0;
const SELECTOR_PIXELS: f64 = 48.0;

// A prop's id is the panel's index times `PROPS_PER_PANEL`, plus one of these.
const TEXT: u32 = 0;
const PREVIOUS_BUTTON: u32 = 1;
const NEXT_BUTTON: u32 = 2;
const SELECTOR_BUTTON: u32 = 3;
const PROPS_PER_PANEL: u32 = 4;

/// A player has this while they are near any panel.
#[derive(Component, Default)]
struct VisibleHolograms(Vec<Hologram>);

/// One panel as one player sees it.
struct Hologram {
    /// The panel's place in the file.
    panel_index: u32,
    page: PanelPage,
    text: Styled,
    sent_at: Duration,
    /// When the viewer came near or clicked, if they have yet to be shown the rows.
    waiting_since: Option<Duration>,
    /// Where it was last shown.
    anchor: Option<Anchor>,
}

#[derive(Clone, Copy, PartialEq)]
struct Anchor {
    /// The middle of the text's lower edge.
    position: DVec3,
    yaw: f32,
}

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
    let mut previous = player.take::<VisibleHolograms>(world).unwrap_or_default();
    let mut visible = Vec::new();
    let mut has_changed = false;

    for (panel, panel_index) in panels.all.values().zip(0..) {
        let Some(&placement) = world.resource::<Placements>().0.get(&panel.id) else {
            continue;
        };
        let is_near = centre(placement.location.block).distance(feet) < VIEW_DISTANCE;
        if !is_near {
            continue;
        }

        let mut hologram = previous
            .remove(panel)
            .unwrap_or_else(|| Hologram::new(panel, panel_index, now));
        let anchor = Some(Anchor::facing(feet, panel, placement));
        let has_new_text = hologram.refresh(world, player, now);
        has_changed |= has_new_text || hologram.anchor != anchor;
        hologram.anchor = anchor;
        visible.push(hologram);
    }

    let has_lost_any = !previous.0.is_empty();
    if has_changed || has_lost_any {
        let props = visible.iter().flat_map(Hologram::props).collect();
        outbox::show_props(world, player, GROUP, props);
    }
    if !visible.is_empty() {
        player.insert(world, VisibleHolograms(visible));
    }
}

pub(super) fn on_click(world: &mut World, click: &PropEvent) {
    if click.group != GROUP {
        return;
    }
    let Some(mut visible) = click.player.take::<VisibleHolograms>(world) else {
        return;
    };
    let panel_index = click.id / PROPS_PER_PANEL;
    if let Some(hologram) = visible
        .0
        .iter_mut()
        .find(|hologram| hologram.panel_index == panel_index)
    {
        hologram.press(world, click.id % PROPS_PER_PANEL);
    }
    click.player.insert(world, visible);
}

impl VisibleHolograms {
    fn is_waiting(&self) -> bool {
        self.0
            .iter()
            .any(|hologram| hologram.waiting_since.is_some())
    }

    /// A reload makes new panels, which match nothing here, so viewers go back to the first page.
    fn remove(&mut self, panel: &Arc<Panel>) -> Option<Hologram> {
        let index = self
            .0
            .iter()
            .position(|hologram| Arc::ptr_eq(&hologram.page.panel, panel))?;
        Some(self.0.swap_remove(index))
    }
}

impl Hologram {
    fn new(panel: &Arc<Panel>, panel_index: u32, now: Duration) -> Self {
        Self {
            panel_index,
            page: PanelPage::first(panel),
            text: Styled::default(),
            sent_at: now,
            waiting_since: Some(now),
            anchor: None,
        }
    }

    fn press(&mut self, world: &World, button: u32) {
        let page = &mut self.page;
        let last = page
            .page_count(world)
            .map_or(page.page_index, |pages| pages - 1);
        match button {
            PREVIOUS_BUTTON => page.page_index = page.page_index.saturating_sub(1),
            NEXT_BUTTON => page.page_index = (page.page_index + 1).min(last),
            SELECTOR_BUTTON => {
                page.variable_index = page.next_variable_index();
                page.page_index = 0;
            }
            _ => {}
        }
        self.waiting_since = Some(clock::uptime(world));
    }

    /// Writes the text again if that is due, and says whether it changed.
    fn refresh(&mut self, world: &World, viewer: Player, now: Duration) -> bool {
        if let Some(pages) = self.page.page_count(world) {
            self.page.page_index = self.page.page_index.min(pages - 1);
        }
        // The page is loaded even when nothing is due, so that what is sent next is fresh.
        let is_loaded = self.page.load(world, Some(viewer));
        let is_due = match self.waiting_since {
            Some(since) => is_loaded || now >= since + LOADING_DELAY,
            None => now >= self.sent_at + REFRESH_INTERVAL,
        };
        if !is_due {
            return false;
        }

        if self.waiting_since.is_some() && self.page.rows(world).is_some() {
            self.waiting_since = None;
        }
        let text = self.render(world, viewer);
        if text == self.text {
            return false;
        }
        self.text = text;
        self.sent_at = now;
        true
    }

    /// The buttons rely on the pager being the last line, and the selector the one above it.
    fn render(&self, world: &World, viewer: Player) -> Styled {
        let line = |message: Notice| message.with_all(&self.page.tokens(world)).bare(world);
        let mut lines = vec![line(notice("leaderboards.panel.header"))];
        lines.extend(table_lines(world, &self.page, viewer));
        lines.push(self.page.own_line(world, viewer));
        if self.page.has_several_variables() {
            lines.push(line(notice("leaderboards.panel.selector")));
        }
        lines.push(line(notice("leaderboards.panel.pager")));
        language::as_read_by(world, viewer, Styled::join(lines, "\n"))
    }

    /// The text, and the invisible buttons over its last lines.
    fn props(&self) -> Vec<Prop> {
        let (Some(anchor), Some(pager)) = (self.anchor, self.text.lines().pop()) else {
            return Vec::new();
        };
        if self.text.is_empty() {
            return Vec::new();
        }

        let prop = |id: u32, position, body| {
            let id = self.panel_index * PROPS_PER_PANEL + id;
            Prop {
                pose: Pose::scaled(SCALE),
                ..Prop::new(id, position, Some(anchor.yaw), body)
            }
        };
        let arrow_x = pager.width() as f64 / 2.0 - 3.0;
        let mut props = vec![
            prop(TEXT, anchor.position, PropKind::Text(self.text.clone())),
            prop(
                PREVIOUS_BUTTON,
                anchor.at_pixel(-arrow_x, 0.0),
                button(ARROW_PIXELS),
            ),
            prop(
                NEXT_BUTTON,
                anchor.at_pixel(arrow_x, 0.0),
                button(ARROW_PIXELS),
            ),
        ];
        if self.page.has_several_variables() {
            let position = anchor.at_pixel(0.0, LINE_PIXELS);
            props.push(prop(SELECTOR_BUTTON, position, button(SELECTOR_PIXELS)));
        }
        props
    }
}

fn button(width_pixels: f64) -> PropKind {
    PropKind::Button {
        width: (width_pixels * BLOCKS_PER_PIXEL) as f32,
        height: (LINE_PIXELS * BLOCKS_PER_PIXEL) as f32,
    }
}

impl Anchor {
    /// A text display has only one face, so it is turned to whichever side the viewer is on.
    fn facing(viewer: DVec3, panel: &Panel, placement: Placement) -> Self {
        let yaw = f32::from(placement.facing) * 90.0;
        let position = centre(placement.location.block)
            + right_of(yaw) * panel.offset_side
            + DVec3::Y * (panel.offset_up - 0.5);
        let front = right_of(yaw + 90.0);
        let is_viewer_behind = (viewer - position).dot(front) < 0.0;
        Self {
            position,
            yaw: if is_viewer_behind { yaw + 180.0 } else { yaw },
        }
    }

    /// The point that is so many pixels to the right of the anchor, and above it.
    fn at_pixel(self, right: f64, up: f64) -> DVec3 {
        self.position + (right_of(self.yaw) * right + DVec3::Y * up) * BLOCKS_PER_PIXEL
    }
}

/// The direction to the right of whoever faces a prop that has this yaw.
fn right_of(yaw: f32) -> DVec3 {
    let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
    DVec3::new(cos, 0.0, sin)
}
