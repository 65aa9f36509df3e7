//! The missions of one day or week. They follow from its number alone, so every player on every
//! server gets the same, before and after a restart.

use rungstone_core::runtime::calendar::Period;
use twox_hash::XxHash3_128;

use super::config::{Mission, Missions};

/// Each with its target.
pub(super) fn draw(missions: &Missions, pool: Period, number: i64) -> Vec<(&Mission, i64)> {
    let lot =
        |mission: &Mission| XxHash3_128::oneshot_with_seed(number as u64, mission.id.as_bytes());
    let mut drawn: Vec<_> = missions.all.iter().filter(|it| it.pool == pool).collect();
    drawn.sort_by_key(|mission| lot(mission));
    drawn.truncate(missions.count(pool));

    let target = |mission: &Mission| {
        let choices = mission.amount.end().abs_diff(*mission.amount.start()) + 1;
        let exact = mission.amount.start() + (lot(mission) as u64 % choices) as i64;
        round_figure(exact).max(*mission.amount.start())
    };
    drawn
        .into_iter()
        .map(|mission| (mission, target(mission)))
        .collect()
}

/// Keeps the first two digits, so that 4,856 is 4,800.
fn round_figure(number: i64) -> i64 {
    let step = 10_i64.pow(number.ilog10().saturating_sub(1));
    number / step * step
}
