//! Frame-by-frame animations.

use std::time::Duration;

use rungstone_core::config::{Key, Kind, Shared};
use rungstone_core::model::minecraft::{BlockKind, ItemKind, Named};
use rungstone_core::prelude::*;

static CLIP: Shared = Shared::new("clip", "scripts.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new(
        "frames",
        Kind::LINES,
        "The items, `block:` materials or poses to show. Only a character can take a pose.",
    )
    .required(),
    Key::new(
        "frame-time",
        Kind::Duration,
        "How long each frame lasts. It must be above 0.",
    )
    .default("0.5s"),
    Key::new(
        "loop",
        Kind::Switch,
        "Starts the clip again after its last frame.",
    )
    .default("true"),
];

/// The poses that a character can take, each with the protocol's number for it.
const POSES: [(&str, i32); 6] = [
    ("standing", 0),
    ("gliding", 1),
    ("sleeping", 2),
    ("swimming", 3),
    ("spinning", 4),
    ("crouching", 5),
];

/// A list of items, blocks or poses, shown one after another.
pub(crate) struct Clip {
    /// There is at least one.
    pub(crate) frames: Vec<Frame>,
    pub(crate) frame_seconds: f64,
    pub(crate) loops: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Frame {
    Item(ItemKind),
    Block(BlockKind),
    Pose(i32),
}

impl Frame {
    /// The item that stands for this frame, unless it is a pose.
    pub(crate) fn item(self) -> Option<ItemKind> {
        match self {
            Self::Item(item) => Some(item),
            Self::Block(block) => Some(block.to_item_kind()),
            Self::Pose(_) => None,
        }
    }
}

impl Clip {
    pub(super) const KIND: Kind = Kind::Shared(&CLIP);
}

impl Read for Clip {
    fn read(field: &Field) -> Option<Self> {
        let frames: Vec<_> = field.get("frames").or_default();
        let frame_time: Duration = field.get("frame-time").or_default();
        let loops = field.get("loop").or_default();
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
            if let Some(&(_, pose)) = POSES.iter().find(|(name, _)| *name == text) {
                Ok(Self::Pose(pose))
            } else if let Some(block) = text.strip_prefix("block:") {
                BlockKind::from_name(block).map(Self::Block)
            } else {
                ItemKind::from_name(&text).map(Self::Item)
            }
        })
    }
}
