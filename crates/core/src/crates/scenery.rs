//! The file that sets the look of the 3D opening.

use crate::model::minecraft::{BlockKind, BlockState};
use crate::prelude::*;
use crate::runtime::clock::TICKS_PER_SECOND;

const FILE: &[Key] = &[
    Key::new(
        "distance",
        Kind::Number,
        "How many blocks ahead of the player the crate appears.",
    )
    .between(2.0, 8.0),
    Key::new("crate", Kind::Section(CHEST), "How the crate looks."),
    Key::new("reel", Kind::Section(REEL), "How the reel looks."),
    Key::new("prize", Kind::Section(PRIZE), "How a prize is shown."),
    Key::new(
        "close-after-seconds",
        Kind::Number,
        "The show ends after this many seconds if the player presses neither button.",
    )
    .between(0.0, 3600.0),
];

const CHEST: &[Key] = &[
    Key::new("body", Kind::Text, "The block that the crate is made of."),
    Key::new("lid", Kind::Text, "The block that its lid is made of."),
    Key::new("size", Kind::Number, "The size of the crate, in blocks.").between(0.1, 4.0),
];

const REEL: &[Key] = &[
    Key::new("scale", Kind::Number, "The size of each prize on the reel.").between(0.1, 4.0),
    Key::new(
        "spacing",
        Kind::Number,
        "The distance between two prizes on the reel, in blocks.",
    )
    .between(0.1, 4.0),
];

const PRIZE: &[Key] = &[
    Key::new("scale", Kind::Number, "The size of the prize.").between(0.1, 4.0),
    Key::new(
        "grow-seconds",
        Kind::Number,
        "The seconds that the prize takes to grow to that size.",
    )
    .between(0.0, 3600.0),
    Key::new(
        "hold-seconds",
        Kind::Number,
        "The seconds that each of several prizes stays before the next spin.",
    )
    .between(0.0, 3600.0),
    Key::new(
        "show-body",
        Kind::Switch,
        "Shows the player's own figure beside the crate, wearing the prize.",
    ),
];

/// The blocks, sizes and times of a 3D opening. Sizes are in blocks.
#[derive(Clone, Copy, Default)]
pub struct Scenery {
    /// How far ahead of the player the crate appears.
    pub(super) distance: f64,
    pub(super) body: BlockState,
    pub(super) lid: BlockState,
    pub(super) size: f32,
    pub(super) reel_scale: f32,
    pub(super) reel_spacing: f32,
    pub(super) prize_scale: f32,
    pub(super) has_figure: bool,
    /// How long the crate takes to appear, and a prize to reach its full size.
    pub(super) grow_ticks: u32,
    /// The time from a reel's stop to the next spin.
    pub(super) reveal_ticks: u32,
    /// How long the buttons wait to be pressed.
    pub(super) close_after_ticks: u32,
}

impl Scenery {
    /// The keys of its file. The shipped file must give each a value.
    pub const KEYS: &[Key] = FILE;

    pub fn read(file: &Field) -> Self {
        let chest = file.get("crate");
        let reel = file.get("reel");
        let prize = file.get("prize");
        let grow_ticks = read_ticks(&prize.get("grow-seconds"));
        Self {
            distance: file.get("distance").or_default(),
            body: read_block(&chest.get("body")),
            lid: read_block(&chest.get("lid")),
            size: chest.get("size").or_default(),
            reel_scale: reel.get("scale").or_default(),
            reel_spacing: reel.get("spacing").or_default(),
            prize_scale: prize.get("scale").or_default(),
            has_figure: prize.get("show-body").or_default(),
            grow_ticks,
            reveal_ticks: grow_ticks + read_ticks(&prize.get("hold-seconds")),
            close_after_ticks: read_ticks(&file.get("close-after-seconds")),
        }
    }
}

fn read_block(field: &Field) -> BlockState {
    let name: String = field.or_default();
    field.name_or(&name, BlockKind::OakPlanks).to_state()
}

/// Reads seconds, and gives at least one tick.
fn read_ticks(field: &Field) -> u32 {
    let seconds: f64 = field.or_default();
    (seconds * TICKS_PER_SECOND as f64).round().max(1.0) as u32
}
