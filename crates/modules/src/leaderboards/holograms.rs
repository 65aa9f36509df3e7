//! The panels that each player is near, with that player's own page and variable.

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::component::Component;
use rungstone_core::events::{JoinEvent, PulseEvent, TickEvent};
use rungstone_core::minecraft::{DVec3, centre};
use rungstone_core::prelude::*;
use rungstone_core::props::{self, Body, Pose, Prop, PropEvent};
use rungstone_core::{clock, player};

use super::config::Panels;
use super::placement::{Placement, Placements};
use super::sheet::View;

const GROUP: &str = "leaderboards";
const RANGE: f64 = 32.0;
const REFRESH_EVERY: Duration = Duration::from_secs(10);
/// How long a page may be awaited before the panel says that it is loading.
const PATIENCE: Duration = Duration::from_secs(2);
const SCALE: f32 = 0.7;
/// A pixel of a text display, in blocks. A line is ten high.
const PIXEL: f64 = 0.025 * SCALE as f64;

/// The ids of one panel's props, after its first.
const TEXT: u32 = 0;
const PREVIOUS: u32 = 1;
const NEXT: u32 = 2;
const SELECTOR: u32 = 3;
const IDS: u32 = 4;

pub(super) struct ViewersPlugin;

impl Plugin for ViewersPlugin {
    fn build(&self, app: &mut App) {
        app.on(|world, &JoinEvent(player)| look_around(world, player))
            .on(|world, &PulseEvent(player)| look_around(world, player))
            .on(answer_promptly)
            .on(click);
    }
}

#[derive(Component, Default)]
struct Viewing(Vec<Seen>);

struct Seen {
    /// Of the panel in the file.
    index: u32,
    view: View,
    text: Styled,
    sent_at: Duration,
    /// Since when the viewer has been owed a page: on coming near, or after a click.
    owed_since: Option<Duration>,
    /// Where it was last shown: the middle of its lower edge, and its yaw.
    stand: Option<(DVec3, f32)>,
}

fn look_around(world: &mut World, player: Player) {
    let Some(feet) = player.presence(world).map(|it| it.position) else {
        return;
    };
    let (panels, now, before) = (
        world.config::<Panels>(),
        clock::uptime(world),
        player.take::<Viewing>(world),
    );
    let (mut before, mut viewing, mut has_changed) =
        (before.unwrap_or_default().0, Vec::new(), false);
    for (panel, index) in panels.all.values().zip(0..) {
        let placement = world.resource::<Placements>().0.get(&panel.id);
        let Some(&placement) = placement.filter(|it| centre(it.block).distance(feet) < RANGE)
        else {
            continue;
        };
        // A reload makes new panels, and so sends viewers back to the first page.
        let known = before
            .iter()
            .position(|seen| Arc::ptr_eq(&seen.view.panel, panel));
        let new = || Seen {
            index,
            view: View::of(panel),
            text: Styled::default(),
            sent_at: now,
            owed_since: Some(now),
            stand: None,
        };
        let mut seen = known.map_or_else(new, |at| before.swap_remove(at));
        let stand = seen.stand_for(placement, feet);
        has_changed |=
            seen.refresh(world, player, now) | (seen.stand.replace(stand) != Some(stand));
        viewing.push(seen);
    }
    if has_changed || !before.is_empty() {
        props::show(
            world,
            player,
            GROUP,
            viewing.iter().flat_map(Seen::props).collect(),
        );
    }
    if !viewing.is_empty() {
        player.insert(world, Viewing(viewing));
    }
}

fn answer_promptly(world: &mut World, _: &TickEvent) {
    let is_owed = |it: &Viewing| it.0.iter().any(|seen| seen.owed_since.is_some());
    for player in player::having(world, is_owed) {
        look_around(world, player);
    }
}

fn click(world: &mut World, &PropEvent { player, group, id }: &PropEvent) {
    let Some(mut viewing) = (group == GROUP)
        .then(|| player.take::<Viewing>(world))
        .flatten()
    else {
        return;
    };
    if let Some(seen) = viewing.0.iter_mut().find(|seen| seen.index == id / IDS) {
        let view = &mut seen.view;
        let last = view.pages(world).map_or(view.page, |pages| pages - 1);
        match id % IDS {
            PREVIOUS => view.page = view.page.saturating_sub(1),
            NEXT => view.page = (view.page + 1).min(last),
            SELECTOR => (view.variable, view.page) = (view.next_variable(), 0),
            _ => {}
        }
        seen.owed_since = Some(clock::uptime(world));
    }
    player.insert(world, viewing);
}

/// To the right of whoever faces a prop that has this yaw.
fn right_of(yaw: f32) -> DVec3 {
    let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
    DVec3::new(cos, 0.0, sin)
}

impl Seen {
    /// Says whether the text changed.
    fn refresh(&mut self, world: &World, viewer: Player, now: Duration) -> bool {
        if let Some(pages) = self.view.pages(world) {
            self.view.page = self.view.page.min(pages - 1);
        }
        // Read even when nothing is due, so that what is sent next is fresh.
        let is_loaded = self.view.is_loaded(world, Some(viewer));
        let is_due = match self.owed_since {
            Some(since) => is_loaded || now >= since + PATIENCE,
            None => now >= self.sent_at + REFRESH_EVERY,
        };
        if !is_due {
            return false;
        }
        self.owed_since = self.owed_since.filter(|_| self.view.rows(world).is_none());
        let text = Some(self.write(world, viewer)).filter(|text| *text != self.text);
        text.map(|text| (self.text, self.sent_at) = (text, now))
            .is_some()
    }

    /// The pager is the last line, and the selector the one above it.
    fn write(&self, world: &World, viewer: Player) -> Styled {
        let line = |line: Notice| line.with_all(&self.view.tokens(world)).bare(world);
        let mut lines = vec![line(notice("leaderboards.panel.header"))];
        lines.extend(self.view.table(world, viewer));
        lines.push(self.view.own_line(world, viewer));
        lines.extend(
            self.has_selector()
                .then(|| line(notice("leaderboards.panel.selector"))),
        );
        lines.push(line(notice("leaderboards.panel.pager")));
        rungstone_core::language::as_read_by(world, viewer, Styled::join(lines, "\n"))
    }

    fn has_selector(&self) -> bool {
        self.view.panel.variables.len() > 1
    }

    /// A text display has one face, so it is turned to whichever side the viewer is on.
    fn stand_for(&self, placement: Placement, viewer: DVec3) -> (DVec3, f32) {
        let (yaw, [side, up]) = (f32::from(placement.facing) * 90.0, self.view.panel.offset);
        let base = centre(placement.block) + right_of(yaw) * side + DVec3::Y * (up - 0.5);
        (
            base,
            if (viewer - base).dot(right_of(yaw + 90.0)) < 0.0 {
                yaw + 180.0
            } else {
                yaw
            },
        )
    }

    fn props(&self) -> Vec<Prop> {
        let pager = self.text.lines().pop().filter(|_| !self.text.is_empty());
        let Some((pager, (base, yaw))) = pager.zip(self.stand) else {
            return Vec::new();
        };
        let right = right_of(yaw);
        let prop = |id: u32, position, body| Prop {
            pose: Pose::scaled(SCALE),
            ..Prop::new(self.index * IDS + id, position, Some(yaw), body)
        };
        let button = |id, across: f64, line: f64, pixels: f64| {
            let area = Body::Button {
                width: (pixels * PIXEL) as f32,
                height: (10.0 * PIXEL) as f32,
            };
            prop(
                id,
                base + (right * across + DVec3::Y * line * 10.0) * PIXEL,
                area,
            )
        };
        let end = pager.width() as f64 / 2.0 - 3.0;
        let mut all = vec![
            prop(TEXT, base, Body::Text(self.text.clone())),
            button(PREVIOUS, -end, 0.0, 24.0),
            button(NEXT, end, 0.0, 24.0),
        ];
        all.extend(
            self.has_selector()
                .then(|| button(SELECTOR, 0.0, 1.0, 48.0)),
        );
        all
    }
}
