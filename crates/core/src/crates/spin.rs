//! How a reel slows down, and what passes by on it. None of this changes what was drawn.

use std::sync::Arc;

use super::definition::Crate;
use super::odds::Odds;
use super::prize::Prize;
use crate::runtime::random::Random;

/// How many ticks longer a reel's last frame takes than its first.
const SLOWING_TICKS: f32 = 6.0;

/// The motion that all reels of one opening share. A frame moves a reel on by one prize.
#[derive(Clone)]
pub(super) struct Spin {
    frames: u32,
    /// The prizes that pass by are drawn from these odds, with a generator of their own.
    filler: Arc<Odds<Arc<Prize>>>,
    seed: u64,
}

impl Spin {
    pub(super) fn new(the_crate: &Crate, seed: u64) -> Self {
        Self {
            frames: the_crate.settings.spin_frames,
            filler: Arc::new(the_crate.usual_odds()),
            seed,
        }
    }

    /// How long a whole spin takes.
    pub(super) fn total_ticks(&self) -> u32 {
        (0..self.frames).map(|frame| self.frame_ticks(frame)).sum()
    }

    /// How many frames a reel has still to turn when it stops in `ticks_left`.
    pub(super) fn frames_left(&self, ticks_left: u32) -> u32 {
        let mut frames = 0;
        let mut ticks = 0;
        while ticks < ticks_left {
            ticks += self.frame_ticks(frames);
            frames += 1;
        }
        frames
    }

    /// How long the frame takes that is `before_stop` frames from the end.
    pub(super) fn frame_ticks(&self, before_stop: u32) -> u32 {
        let nearness = 1.0 - before_stop.min(self.frames) as f32 / self.frames.max(1) as f32;
        1 + (SLOWING_TICKS * nearness.powi(3)) as u32
    }

    /// What a reel that stops on `winner` has `before_winner` places ahead of it.
    pub(super) fn prize_on_reel<'a>(
        &'a self,
        reel: usize,
        winner: &'a Prize,
        before_winner: i64,
    ) -> &'a Prize {
        if before_winner == 0 {
            return winner;
        }
        let place = ((reel as u64) << 32).wrapping_add_signed(before_winner);
        let mut random = Random::seeded(self.seed ^ place);
        self.filler.draw(&mut random).map_or(winner, Arc::as_ref)
    }
}
