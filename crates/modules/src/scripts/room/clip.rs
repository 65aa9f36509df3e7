//! A list of items, blocks or poses, shown one after another.

use std::sync::Arc;
use std::time::Duration;

use rungstone_core::model::minecraft::{BlockKind, ItemKind, Named};
use rungstone_core::prelude::*;

/// Each with the protocol's number for it.
const POSES: [(&str, i32); 6] = [
    ("standing", 0),
    ("gliding", 1),
    ("sleeping", 2),
    ("swimming", 3),
    ("spinning", 4),
    ("crouching", 5),
];

pub(in crate::scripts) struct Clip {
    pub(in crate::scripts) frames: Vec<Frame>,
    pub(in crate::scripts) frame_seconds: f64,
    loops: bool,
}

#[derive(Clone, Copy)]
pub(in crate::scripts) enum Frame {
    Item(ItemKind),
    Block(BlockKind),
    Pose(i32),
}

impl Read for Clip {
    fn read(field: &Field) -> Option<Self> {
        let frames: Vec<_> = field.get("frames").or_default();
        let frame_time = field.get("frame-time").or(Duration::from_millis(500));
        let loops = field.get("loop").or(true);
        if frames.is_empty() || frame_time.is_zero() {
            field.error("needs `frames`, and a `frame-time` above 0");
            return None;
        }
        Some(Self {
            frames,
            frame_seconds: frame_time.as_secs_f64(),
            loops,
        })
    }
}

impl Read for Frame {
    fn read(field: &Field) -> Option<Self> {
        field.parse(|text| {
            let text = text.to_lowercase();
            match (
                POSES.iter().find(|(name, _)| *name == text),
                text.strip_prefix("block:"),
            ) {
                (Some(&(_, pose)), _) => Ok(Self::Pose(pose)),
                (_, Some(block)) => BlockKind::from_name(block).map(Self::Block),
                _ => ItemKind::from_name(&text).map(Self::Item),
            }
        })
    }
}

#[derive(Clone)]
pub(in crate::scripts) struct Playback {
    pub(in crate::scripts) clip: Arc<Clip>,
    start: f64,
    frozen_at: Option<f64>,
}

impl Playback {
    pub(in crate::scripts) fn new(clip: Arc<Clip>, now: f64) -> Self {
        Self {
            clip,
            start: now,
            frozen_at: None,
        }
    }

    fn count(&self, now: f64) -> usize {
        ((self.frozen_at.unwrap_or(now) - self.start) / self.clip.frame_seconds) as usize
    }

    pub(in crate::scripts) fn frame(&self, now: f64) -> Frame {
        let (frames, count) = (&self.clip.frames, self.count(now));
        frames[if self.clip.loops {
            count % frames.len()
        } else {
            count.min(frames.len() - 1)
        }]
    }

    pub(in crate::scripts) fn is_running(&self, now: f64) -> bool {
        self.frozen_at.is_none() && (self.clip.loops || self.count(now) < self.clip.frames.len())
    }

    pub(in crate::scripts) fn freeze(&mut self, now: f64) {
        self.frozen_at.get_or_insert(now);
    }

    pub(in crate::scripts) fn freeze_on(&mut self, frame: i64) {
        self.frozen_at = Some(self.start + (frame as f64 + 0.5) * self.clip.frame_seconds);
    }

    /// False if it was not frozen.
    pub(in crate::scripts) fn resume(&mut self, now: f64) -> bool {
        self.frozen_at
            .take()
            .inspect(|frozen_at| self.start += now - frozen_at)
            .is_some()
    }
}
