//! The file that sets the look of the 3D opening.

use crate::model::minecraft::{BlockKind, BlockState};
use crate::prelude::*;
use crate::runtime::clock::TICKS_PER_SECOND;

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
    pub fn read(file: &Field) -> Self {
        let chest = file.get("crate");
        let reel = file.get("reel");
        let prize = file.get("prize");
        let grow_ticks = read_ticks(&prize.get("grow-seconds"));
        Self {
            distance: file.get("distance").within(2.0..=8.0).unwrap_or(3.0),
            body: read_block(&chest.get("body")),
            lid: read_block(&chest.get("lid")),
            size: read_size(&chest.get("size")),
            reel_scale: read_size(&reel.get("scale")),
            reel_spacing: read_size(&reel.get("spacing")),
            prize_scale: read_size(&prize.get("scale")),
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

fn read_size(field: &Field) -> f32 {
    field.within(0.1..=4.0).unwrap_or(1.0)
}

/// Reads seconds, and gives at least one tick.
fn read_ticks(field: &Field) -> u32 {
    let seconds: f64 = field.within(0.0..=3600.0).unwrap_or(0.0);
    (seconds * TICKS_PER_SECOND as f64).round().max(1.0) as u32
}
