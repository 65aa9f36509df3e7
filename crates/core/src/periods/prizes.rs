//! Who wins what.

use std::ops::RangeInclusive;

use crate::config::Field;
use crate::rules::actions::Actions;

pub(super) const LAST_POSITION: u32 = 100;

/// What the players who end a period at these positions are given.
#[derive(Clone)]
pub struct Prize {
    pub positions: RangeInclusive<u32>,
    pub actions: Actions,
}

/// Reads a section whose keys are positions, such as `1` or `2-5`.
pub fn read_prizes(section: &Field, read_actions: impl Fn(&Field) -> Actions) -> Vec<Prize> {
    let mut prizes = Vec::new();
    for (positions, field) in section.entries() {
        match parse_positions(positions) {
            Some(positions) => prizes.push(Prize {
                positions,
                actions: read_actions(&field),
            }),
            None => field.error(format!(
                "write a position from 1 to {LAST_POSITION}, or a range such as 2-5"
            )),
        }
    }
    prizes
}

fn parse_positions(text: &str) -> Option<RangeInclusive<u32>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let first: u32 = first.trim().parse().ok()?;
    let last: u32 = last.trim().parse().ok()?;
    let is_valid = 1 <= first && first <= last && last <= LAST_POSITION;
    is_valid.then_some(first..=last)
}
