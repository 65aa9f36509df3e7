//! Playing a clip.

use std::sync::Arc;

use crate::scripts::config::{Clip, Frame};

/// A clip, and how far it has been played.
#[derive(Clone)]
pub(crate) struct ClipPlayback {
    pub(crate) clip: Arc<Clip>,
    start: f64,
    frozen_at: Option<f64>,
}

impl ClipPlayback {
    pub(crate) fn new(clip: Arc<Clip>, now: f64) -> Self {
        Self {
            clip,
            start: now,
            frozen_at: None,
        }
    }

    pub(crate) fn frame(&self, now: f64) -> Frame {
        let frames = &self.clip.frames;
        let played = self.frames_played(now);
        let index = if self.clip.loops {
            played % frames.len()
        } else {
            played.min(frames.len() - 1)
        };
        frames[index]
    }

    pub(super) fn is_running(&self, now: f64) -> bool {
        let has_more = self.clip.loops || self.frames_played(now) < self.clip.frames.len();
        !self.is_frozen() && has_more
    }

    fn frames_played(&self, now: f64) -> usize {
        let seconds = self.frozen_at.unwrap_or(now) - self.start;
        (seconds / self.clip.frame_seconds) as usize
    }

    pub(crate) fn is_frozen(&self) -> bool {
        self.frozen_at.is_some()
    }

    pub(crate) fn freeze(&mut self, now: f64) {
        self.frozen_at.get_or_insert(now);
    }

    pub(crate) fn freeze_on(&mut self, frame: i64) {
        self.frozen_at = Some(self.start + (frame as f64 + 0.5) * self.clip.frame_seconds);
    }

    pub(crate) fn resume(&mut self, now: f64) {
        if let Some(frozen_at) = self.frozen_at.take() {
            self.start += now - frozen_at;
        }
    }
}
