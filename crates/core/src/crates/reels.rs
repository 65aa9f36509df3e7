//! The opening as columns in a menu, each stopping after the one before.

use super::definition::Crate;
use super::keys;
use super::prize::Award;
use super::settings::MOST_AT_ONCE;
use super::show::{self, Show, ShowStatus};
use crate::menus::{self, Entry, Menu, Viewer};
use crate::prelude::*;
use crate::runtime::clock;

const COLUMNS: usize = MOST_AT_ONCE as usize;
const ROWS: usize = 3;
/// The row in which a reel stops on its prize.
const PRIZE_ROW: usize = 1;

/// The menu in which the reels spin. Its file has the list `reels`, of three rows of seven slots.
/// Its `states` are `item`, `won` and, if a prize can be one, `duplicate`.
pub fn reels_menu(id: &'static str, path: &'static str, states: &'static [&'static str]) -> Menu {
    Menu::new(id, path)
        .tokens(menu_tokens)
        .list("reels", states, entries)
}

pub(super) fn begin(world: &mut World, player: Player, the_crate: &Crate) {
    menus::open(world, player, the_crate.menus.reels);
}

/// The show is over once the menu has been closed.
pub(super) fn advance(world: &mut World, player: Player, show: &Show) -> ShowStatus {
    let reels = 0..show.prizes.len();
    let has_moved = reels
        .clone()
        .any(|reel| frames_left(show, reel, show.age - 1) != frames_left(show, reel, show.age));
    let stopped = reels
        .take_while(|&reel| frames_left(show, reel, show.age) == 0)
        .count();
    let is_open = menus::showing(world, player) == Some(show.the_crate.menus.reels);

    if is_open && has_moved {
        show::play_spin_effects(world, player, &show.the_crate);
        menus::redraw(world, player);
    }
    show::tell_up_to(world, player, stopped);
    if is_open {
        ShowStatus::Playing
    } else {
        ShowStatus::Over
    }
}

fn menu_tokens(world: &World, viewer: &Viewer) -> Tokens {
    let player = viewer.player;
    let of_crate =
        show::current(world, player).map(|it| crate_tokens(world, player, &it.the_crate));
    let is_spinning = show::is_spinning(world, player);
    of_crate.unwrap_or_default().with("spinning", is_spinning)
}

/// The values that each of a crate's menus has.
pub(super) fn crate_tokens(world: &World, player: Player, the_crate: &Crate) -> Tokens {
    Tokens::new()
        .with("crate", the_crate.name(world))
        .with("crate_id", &the_crate.id)
        .with("keys", keys::available(world, player, the_crate))
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let Some(show) = show::current(world, viewer.player) else {
        return Vec::new();
    };
    let tick = clock::tick(world);
    (0..show.prizes.len())
        .flat_map(|reel| (0..ROWS).map(move |row| cell(show, reel, row, tick)))
        .collect()
}

fn cell(show: &Show, reel: usize, row: usize, tick: u64) -> Entry {
    let drawn = &show.prizes[reel];
    let frames_left = frames_left(show, reel, show.age);
    let before_winner = i64::from(frames_left) + PRIZE_ROW as i64 - row as i64;
    let shown = show.spin.prize_on_reel(reel, &drawn.prize, before_winner);

    let is_result = frames_left == 0 && row == PRIZE_ROW;
    let state = match drawn.award {
        Award::Won if is_result => "won",
        Award::Duplicate { .. } if is_result => "duplicate",
        _ => "item",
    };
    let tokens = if is_result {
        drawn.tokens()
    } else {
        shown.tokens()
    };
    Entry {
        place: Some(row * COLUMNS + column(reel, show.prizes.len())),
        ..Entry::showing(
            format!("{reel}-{row}"),
            state,
            shown.reward.icon(tick),
            tokens,
        )
    }
}

/// How many frames a reel has still to turn when the show is `age` ticks old.
fn frames_left(show: &Show, reel: usize, age: u32) -> u32 {
    let delay = reel as u32 * show.the_crate.settings.stagger_ticks;
    let stops_at = show.spin.total_ticks() + delay;
    show.spin.frames_left(stops_at.saturating_sub(age))
}

/// Where the `index`th of `count` things goes in a row of seven, spread about the middle.
pub(super) fn column(index: usize, count: usize) -> usize {
    let gap = if count <= COLUMNS.div_ceil(2) { 2 } else { 1 };
    let first = (COLUMNS - 1 - gap * (count - 1)) / 2;
    first + gap * index
}

#[cfg(test)]
mod tests {
    fn columns(count: usize) -> Vec<usize> {
        (0..count)
            .map(|index| super::column(index, count))
            .collect()
    }

    #[test]
    fn reels_are_spread_about_the_middle() {
        assert_eq!(
            [1, 2, 4, 5].map(columns),
            [vec![3], vec![2, 4], vec![0, 2, 4, 6], vec![1, 2, 3, 4, 5]]
        );
        assert_eq!(columns(7), [0, 1, 2, 3, 4, 5, 6]);
    }
}
