//! One panel as one player sees it, on their own page and variable.

use std::sync::Arc;
use std::time::Duration;

use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::text::language;

use super::config::Panel;
use super::hologram_props::{Anchor, Face, Part};
use super::page::PanelPage;
use super::table::table;

const REFRESH_INTERVAL: Duration = Duration::from_secs(10);
/// How long a page may be awaited before the hologram says that it is loading.
const LOADING_DELAY: Duration = Duration::from_secs(2);

pub(super) struct Hologram {
    /// The panel's place in the file.
    pub(super) panel_index: u32,
    pub(super) page: PanelPage,
    pub(super) face: Face,
    /// Where it was last shown.
    pub(super) anchor: Option<Anchor>,
    /// When the viewer came near or clicked, if they have yet to be shown the rows.
    pub(super) waiting_since: Option<Duration>,
    is_selector_open: bool,
    sent_at: Duration,
}

impl Hologram {
    pub(super) fn new(panel: &Arc<Panel>, panel_index: u32, now: Duration) -> Self {
        Self {
            panel_index,
            page: PanelPage::first(panel),
            face: Face::default(),
            anchor: None,
            waiting_since: Some(now),
            is_selector_open: false,
            sent_at: now,
        }
    }

    pub(super) fn press(&mut self, world: &World, button: Part) {
        let page = &mut self.page;
        let last = page
            .page_count(world)
            .map_or(page.page_index, |pages| pages - 1);
        match button {
            Part::Previous => page.page_index = page.page_index.saturating_sub(1),
            Part::Next => page.page_index = (page.page_index + 1).min(last),
            Part::Variable(index) if (index as usize) < page.panel.variables.len() => {
                page.variable_index = index as usize;
                page.page_index = 0;
            }
            _ => {}
        }
        self.is_selector_open = button == Part::Selector;
        self.waiting_since = Some(clock::uptime(world));
    }

    /// Writes the text again if that is due, and says whether it changed.
    pub(super) fn refresh(&mut self, world: &World, viewer: Player, now: Duration) -> bool {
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
        let face = self.render(world, viewer);
        if face.text == self.face.text {
            return false;
        }
        self.face = face;
        self.sent_at = now;
        true
    }

    fn render(&self, world: &World, viewer: Player) -> Face {
        let tokens = self.page.tokens(world);
        let line = |message: Notice| message.with_all(&tokens).bare(world);
        let table = table(world, &self.page, viewer);
        let choices = self.choices(world, line(notice("leaderboards.panel.selector")));

        let mut below_headings = table.lines[1..].to_vec();
        below_headings.push(self.page.own_line(world, viewer));
        below_headings.extend(choices.iter().rev().map(|(_, line)| line.clone()));
        below_headings.push(line(notice("leaderboards.panel.pager")));
        let below_headings = Styled::join(below_headings, "\n");
        let first_row_line = below_headings.lines().len() - 1;

        let text = Styled::join(
            [
                line(notice("leaderboards.panel.header")),
                table.lines[0].clone(),
                below_headings,
            ],
            "\n",
        );
        let rows = self.page.rows(world).unwrap_or_default();
        Face {
            text: language::as_read_by(world, viewer, text),
            choices: choices.into_iter().map(|(part, _)| part).collect(),
            rows: rows.into_iter().map(|(_, row)| row.clone()).collect(),
            first_row_line,
            names: table.names,
        }
    }

    /// The lines above the pager that can be clicked, the lowest first.
    fn choices(&self, world: &World, selector: Styled) -> Vec<(Part, Styled)> {
        if !self.is_selector_open {
            return Vec::from_iter(
                self.page
                    .has_several_variables()
                    .then_some((Part::Selector, selector)),
            );
        }
        let mut choices = Vec::new();
        for (index, variable) in self.page.panel.variables.iter().enumerate().rev() {
            let line = match index == self.page.variable_index {
                true => notice("leaderboards.panel.chosen"),
                false => notice("leaderboards.panel.choice"),
            };
            choices.push((
                Part::Variable(index as u32),
                line.with("variable", &variable.label).bare(world),
            ));
        }
        choices
    }
}
