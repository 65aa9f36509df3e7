//! The opening as columns in a menu, each stopping after the one before.

use rungstone_core::menus::{self, Entry, Menu, Viewer};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;

use super::settings::MOST_AT_ONCE;
use super::show::{self, Show};
use crate::armorskin::settings::Settings;

const MENU: &str = "crate_open";
const COLUMNS: usize = MOST_AT_ONCE as usize;

pub(super) fn menu() -> Menu {
    Menu::new(MENU, "modules/armorskin/menus/crate_open.yml")
        .tokens(|world, viewer| {
            Tokens::new().with("spinning", show::is_running(world, viewer.player))
        })
        .list("reels", &["item", "won", "duplicate"], entries)
}

/// Where the `index`th of `count` things goes in a row of seven, spread about the middle.
pub(super) fn column(index: usize, count: usize) -> usize {
    let gap = if count <= COLUMNS.div_ceil(2) { 2 } else { 1 };
    (COLUMNS - 1 - gap * (count - 1)) / 2 + gap * index
}

pub(super) fn begin(world: &mut World, player: Player) {
    menus::open(world, player, MENU);
}

fn frames_left(world: &World, show: &Show, reel: usize, age: u32) -> u32 {
    let stops_at =
        show.spin_ticks() + reel as u32 * world.config::<Settings>().crates.stagger_ticks;
    show.frames_left(stops_at.saturating_sub(age))
}

/// False once the menu has been closed.
pub(super) fn advance(world: &mut World, player: Player, show: &Show) -> bool {
    let at = |age| {
        (0..show.prizes.len())
            .map(|reel| frames_left(world, show, reel, age))
            .collect::<Vec<_>>()
    };
    let (before, now, is_open) = (
        at(show.age - 1),
        at(show.age),
        menus::showing(world, player) == Some(MENU),
    );
    if is_open && before != now {
        show::play_spin(world, player);
        menus::redraw(world, player);
    }
    show::tell_up_to(
        world,
        player,
        now.iter().take_while(|&&left| left == 0).count(),
    );
    is_open
}

/// Three rows of seven, with the prizes in the middle row.
fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let Some(show) = show::current(world, viewer.player) else {
        return Vec::new();
    };
    let cell = |(reel, row): (usize, usize)| {
        let (left, prize) = (frames_left(world, show, reel, show.age), &show.prizes[reel]);
        let skin = show.on_reel(reel, i64::from(left) + 1 - row as i64);
        let (state, tokens) = match (left, row, prize.refund) {
            (0, 1, None) => ("won", prize.tokens()),
            (0, 1, Some(_)) => ("duplicate", prize.tokens()),
            _ => ("item", skin.tokens()),
        };
        let entry = Entry::showing(
            format!("{reel}-{row}"),
            state,
            skin.preview(None, clock::tick(world)),
            tokens,
        );
        Entry {
            place: Some(row * COLUMNS + column(reel, show.prizes.len())),
            ..entry
        }
    };
    (0..show.prizes.len())
        .flat_map(|reel| [(reel, 0), (reel, 1), (reel, 2)])
        .map(cell)
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn reels_are_spread_about_the_middle() {
        let columns = |count| {
            (0..count)
                .map(|it| super::column(it, count))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            [1, 2, 4, 5].map(columns),
            [vec![3], vec![2, 4], vec![0, 2, 4, 6], vec![1, 2, 3, 4, 5]]
        );
        assert_eq!(columns(7), [0, 1, 2, 3, 4, 5, 6]);
    }
}
