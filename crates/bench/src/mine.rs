//! A mine of a million blocks under the plain's grass. In each round every player is put into a
//! pocket in it, and then it is refilled.

use valence::prelude::DVec3;

use crate::layout::{self, scatter};

const CORNER: [i32; 3] = [200, -40, 200];
const SIDE: i32 = 100;
const ROUND_TICKS: u32 = 200;
/// The players are put in during the ticks before this one.
const REFILL_TICK: u32 = 100;

pub(crate) fn world_config() -> String {
    let [x, y, z] = CORNER;
    let to = CORNER.map(|axis| axis + SIDE - 1);
    let refill = "{every: 1h, blocks: {STONE: 80, COAL_ORE: 12, IRON_ORE: 7.5, DIAMOND_ORE: 0.5}}";
    format!(
        "spawn: '{},65,{}'\nregions:\n  pit: {{from: [{x}, {y}, {z}], to: {to:?}, refill: {refill}}}",
        x + SIDE / 2,
        z + SIDE / 2
    )
}

/// What the console types in this tick.
pub(crate) fn commands(tick: u32, players: u32) -> Vec<String> {
    let now = tick % ROUND_TICKS;
    if now == REFILL_TICK {
        return vec!["region reset pit".to_owned()];
    }
    let put_in = |player: u32| {
        let along = |axis: usize| (scatter(player + tick, axis as u32) % (SIDE as u32 - 1)) as i32;
        let [x, y, z] = [0, 1, 2].map(|axis| CORNER[axis] + along(axis));
        let pocket = format!("fill {x} {y} {z} {x} {} {z} air", y + 1);
        [pocket, format!("tp {} {x} {y} {z}", layout::name(player))]
    };
    let due = (0..players).filter(|player| player % (REFILL_TICK - 20) == now);
    due.flat_map(put_in).collect()
}

/// Whether everyone is in the mine in this tick, and is about to be lifted out.
pub(crate) fn is_before_refill(tick: u32) -> bool {
    tick % ROUND_TICKS == REFILL_TICK - 1
}

/// Whether everyone should be out of it again.
pub(crate) fn is_end_of_round(tick: u32) -> bool {
    tick % ROUND_TICKS == ROUND_TICKS - 1
}

/// Everything under the grass is solid, once the mine is full.
pub(crate) fn is_underground(feet: DVec3) -> bool {
    feet.y < f64::from(layout::FLOOR)
}
