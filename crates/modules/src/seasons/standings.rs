//! Who leads a season that is running.

use rungstone_core::prelude::*;
use rungstone_core::saving::{Board, RankedPlayer};
use rungstone_core::stats::rankings;

use super::config::Season;

impl Season {
    fn ranking(&self, world: &World) -> Option<Board> {
        self.board.current(world, &self.counter)
    }

    /// `index` is from 0.
    pub(super) fn leader<'w>(&self, world: &'w World, index: usize) -> Option<&'w RankedPlayer> {
        rankings::top(world, self.ranking(world)?, index)
    }

    pub(super) fn position(&self, world: &World, player: Player) -> Option<i64> {
        rankings::position(world, self.ranking(world)?, player.uuid(world)).flatten()
    }

    pub(super) fn score(&self, world: &World, player: Player) -> String {
        let gains = self
            .ranking(world)
            .map(|ranking| player.count(world, &ranking.variable));
        self.show(world, gains.unwrap_or(0))
    }

    pub(super) fn show(&self, world: &World, score: i64) -> String {
        self.format.show(world, &self.counter.0, score)
    }

    pub(super) fn time_left(&self, world: &World) -> String {
        self.board.calendar.show_time_left(world, self.board.period)
    }

    /// A line such as "1. Alex 2,500".
    pub(super) fn line(&self, world: &World, position: u32, name: &str, score: i64) -> Styled {
        let line = notice("seasons.place")
            .with("position", position)
            .with("name", name);
        line.with("score", self.show(world, score)).bare(world)
    }
}
