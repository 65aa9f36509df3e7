//! Level curves. Only experience is stored, and everything here is worked out from it when read.

use num_bigint::BigUint;

use crate::config::{Field, Key, Kind, Read, words};
use crate::model::number;

const MOST: i64 = 100_000;
const MAX_TABLE_CHARS: usize = 1000;

/// How much experience each level needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    shape: Shape,
    max_level: i64,
}

#[derive(Clone, Debug, PartialEq)]
enum Shape {
    Linear {
        step: i64,
    },
    /// Each level's threshold, up to the first that passes 64 bits.
    Listed(Vec<i128>),
    /// Levels with their thresholds, from level 1. Those between are spaced evenly.
    Manual(Vec<(i64, i64)>),
}

/// A number that is worked out from experience, such as the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    CurrentLevel,
    CurrentXp,
    Progress,
    ProgressPercentage,
    XpRequired,
    XpRemaining,
    IsMaxed,
    MaxLevel,
}

impl Part {
    pub const ALL: [(&str, Self); 8] = [
        ("current_level", Self::CurrentLevel),
        ("current_xp", Self::CurrentXp),
        ("progress", Self::Progress),
        ("progress_percentage", Self::ProgressPercentage),
        ("xp_required", Self::XpRequired),
        ("xp_remaining", Self::XpRemaining),
        ("is_maxed", Self::IsMaxed),
        ("max_level", Self::MaxLevel),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

impl Curve {
    fn linear(step: i64, max_level: i64) -> Self {
        Self {
            shape: Shape::Linear { step },
            max_level,
        }
    }

    /// A threshold is the exact sum of the steps before it, rounded down. With n steps and
    /// r = (100 + factor) / 100, that is base × (rⁿ − 1) / (r − 1).
    fn exponential(base: i64, factor: i64, max_level: i64) -> Self {
        let base = base.unsigned_abs();
        let factor = factor.unsigned_abs();
        // rⁿ is kept exact, as `grown / whole`.
        let mut grown = BigUint::from(1_u8);
        let mut whole = BigUint::from(1_u8);
        let mut thresholds = vec![0];
        while thresholds.len() < max_level as usize && thresholds.last() <= Some(&i64::MAX.into()) {
            grown *= 100 + factor;
            whole *= 100_u8;
            let sum = (&grown - &whole) * (100 * base) / (&whole * factor);
            thresholds.push(sum.try_into().unwrap_or(i128::MAX));
        }
        Self {
            shape: Shape::Listed(thresholds),
            max_level,
        }
    }

    fn manual(rows: &[(i64, i64)]) -> Result<Self, String> {
        let points = [&[(1, 0)], rows.strip_prefix(&[(1, 0)]).unwrap_or(rows)].concat();
        if let Some([(a, a_xp), (b, b_xp)]) = points
            .array_windows()
            .find(|[a, b]| b.0 <= a.0 || b.1 <= a.1)
        {
            return Err(format!(
                "levels and experience must both rise, but {b}={b_xp} follows {a}={a_xp}"
            ));
        }
        match points.last() {
            Some(&(max_level @ 2..=MOST, _)) => Ok(Self {
                shape: Shape::Manual(points),
                max_level,
            }),
            _ => Err(format!("its last level must be from 2 to {MOST}")),
        }
    }

    /// The experience at which a level from 1 to the last begins. It may pass 64 bits.
    pub fn threshold(&self, level: i64) -> i128 {
        match &self.shape {
            Shape::Linear { step } => i128::from(level - 1) * i128::from(*step),
            Shape::Listed(thresholds) => thresholds
                .get(level as usize - 1)
                .copied()
                .unwrap_or(i128::MAX),
            Shape::Manual(points) => {
                let after = points
                    .partition_point(|&(known, _)| known < level)
                    .clamp(1, points.len() - 1);
                let [(from, from_xp), (to, to_xp)] = [points[after - 1], points[after]];
                i128::from(from_xp)
                    + i128::from(to_xp - from_xp) * i128::from(level - from) / i128::from(to - from)
            }
        }
    }

    pub fn max_level(&self) -> i64 {
        self.max_level
    }

    /// The level that this much experience reaches. Negative experience counts as 0.
    pub fn level(&self, xp: i64) -> i64 {
        let mut low = 1;
        let mut high = self.max_level;
        while low < high {
            let middle = (low + high + 1) / 2;
            if self.threshold(middle) <= xp.max(0).into() {
                low = middle
            } else {
                high = middle - 1
            }
        }
        low
    }

    /// `is_maxed` has no value: it is `Some` at the last level and `None` before it.
    pub fn part(&self, part: Part, xp: i64) -> Option<i64> {
        let level = self.level(xp);
        let is_maxed = level == self.max_level;
        let floor = self.threshold(level);
        let (progress, required) = if is_maxed {
            (0, 0)
        } else {
            (
                i128::from(xp.max(0)) - floor,
                self.threshold(level + 1) - floor,
            )
        };
        let value = match part {
            Part::CurrentLevel => level.into(),
            Part::CurrentXp => xp.into(),
            Part::Progress => progress,
            Part::ProgressPercentage => (progress * 100).checked_div(required).unwrap_or(100),
            Part::XpRequired => required,
            Part::XpRemaining => required - progress,
            Part::IsMaxed => is_maxed.then_some(0)?,
            Part::MaxLevel => self.max_level.into(),
        };
        Some(value.try_into().unwrap_or(i64::MAX))
    }
}

/// The keys of a variable's `levels`.
pub(super) const LEVELS: &[Key] = &[
    Key::new(
        "mode",
        Kind::Choice(|| words(&MODES)),
        "How the cost of a level grows.",
    )
    .required(),
    Key::new(
        "step",
        Kind::Whole,
        "For `linear`: the experience that each level costs.",
    )
    .required()
    .between(1.0, MOST as f64),
    Key::new(
        "base",
        Kind::Whole,
        "For `exponential`: the experience that level 2 costs.",
    )
    .required()
    .between(1.0, MOST as f64),
    Key::new(
        "factor",
        Kind::Whole,
        "For `exponential`: how many percent more each level costs than the one before.",
    )
    .required()
    .between(1.0, MOST as f64),
    Key::new(
        "max-level",
        Kind::Whole,
        "For `linear` and `exponential`: the highest level.",
    )
    .required()
    .between(2.0, MOST as f64),
    Key::new(
        "table",
        Kind::Any,
        "For `manual`: levels, each with the experience at which it begins. It may have 1,000 \
         characters, and its last level is from 2 to 100,000.",
    )
    .required(),
    Key::new(
        "expose",
        Kind::List(&Kind::Choice(|| words(&Part::ALL))),
        "The parts that can be read.",
    )
    .otherwise("all parts"),
    Key::new(
        "experience-bar",
        Kind::Switch,
        "Shows the level on the experience bar, and announces level-ups. Only one variable may \
         have this.",
    )
    .default("false"),
];

const MODES: [(&str, fn(&Field) -> Option<Curve>); 3] = [
    ("linear", read_linear),
    ("exponential", read_exponential),
    ("manual", |levels| read_table(levels.get("table").needed())),
];

impl Read for Curve {
    fn read(field: &Field) -> Option<Self> {
        let read = field.get("mode").needed().choice("mode", &MODES)?;
        read(field)
    }
}

fn read_linear(levels: &Field) -> Option<Curve> {
    let step = levels.get("step").required();
    let max_level = levels.get("max-level").required();
    Some(Curve::linear(step?, max_level?))
}

fn read_exponential(levels: &Field) -> Option<Curve> {
    let base = levels.get("base").required();
    let factor = levels.get("factor").required();
    let max_level = levels.get("max-level").required();
    Some(Curve::exponential(base?, factor?, max_level?))
}

/// Lines of `level=xp`, or a map.
fn read_table(field: &Field) -> Option<Curve> {
    let text = if field.is_section() {
        let row = |(level, xp): (&str, Field)| Some(format!("{level}={}", xp.needed().text()?));
        field
            .entries()
            .into_iter()
            .map(row)
            .collect::<Option<Vec<_>>>()?
            .join("\n")
    } else {
        field
            .required::<Vec<String>>()?
            .join("\n")
            .replace("\\n", "\n")
    };
    let whole = |text: &str| number::whole(text).map_err(|error| error.about(text.trim()));
    let row = |line: &str| {
        let (level, xp) = line
            .split_once('=')
            .ok_or_else(|| format!("`{line}` is not like 5=100"))?;
        Ok((whole(level)?, whole(xp)?))
    };
    let rows = match text.trim() {
        long if long.chars().count() > MAX_TABLE_CHARS => {
            Err(format!("is longer than {MAX_TABLE_CHARS} characters"))
        }
        text => text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(row)
            .collect::<Result<Vec<_>, String>>(),
    };
    let curve = rows.and_then(|rows| Curve::manual(&rows));
    let curve = curve.map_err(|cause| field.error(cause)).ok()?;
    let is_free = |&level: &i64| curve.threshold(level) == curve.threshold(level - 1);
    if let Some(level) = (2..=curve.max_level).find(is_free) {
        field.warn(format!(
            "has more levels than experience between two rows, so level {level} and others like it \
             need no experience; write each row as level=experience"
        ));
    }
    Some(curve)
}

#[cfg(test)]
mod tests;
