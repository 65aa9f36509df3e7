//! The `refill` of a region, which makes it a mine.

use std::time::Duration;

use rungstone_core::model::minecraft::{Area, BlockKind, BlockPos, Named};
use rungstone_core::model::number;
use rungstone_core::prelude::*;

use crate::blocks::above;
use crate::terrain::Mix;

const MAX_BLOCKS: i64 = 16_000_000;

pub(super) const REFILL_KEYS: &[Key] = &[
    Key::new("every", Kind::Duration, "The time between refills.").required(),
    Key::new(
        "blocks",
        Kind::Entries("block", &Kind::Number),
        "The weight of each block in the mix, which may be a fraction. At least one block needs \
         a weight above 0.",
    )
    .required(),
    Key::new(
        "at-mined",
        Kind::Text,
        "The mine refills early once this much of it is dug, such as `80%`.",
    ),
    Key::new(
        "warn",
        Kind::List(&Kind::Duration),
        "How long before a refill the players inside are warned, such as `[30s, 5s]`.",
    ),
    Key::new(
        "exit",
        Kind::Position,
        "Where the players inside go when it refills.",
    )
    .otherwise("the nearest free place"),
];

pub(crate) struct Refill {
    pub(crate) every: Duration,
    pub(crate) mix: Mix,
    /// From 0 to 1.
    pub(crate) at_mined: Option<f64>,
    pub(crate) warnings: Vec<Duration>,
    pub(crate) exit: Option<BlockPos>,
}

impl Refill {
    pub(super) fn read_for(field: &Field, area: Area) -> Option<Self> {
        let mut refill: Self = field.optional()?;
        if area.volume() > MAX_BLOCKS {
            let limit = number::grouped(MAX_BLOCKS);
            field.error(format!(
                "a region that refills holds at most {limit} blocks"
            ));
        }
        refill.exit = field.leniently("exit", |exit| {
            let place = exit.optional()?;
            if area.contains(place) || area.contains(above(place)) {
                exit.error("is inside the mine, where players would be buried");
                return None;
            }
            Some(place)
        });
        Some(refill)
    }
}

impl Read for Refill {
    fn read(field: &Field) -> Option<Self> {
        let blocks = field.get("blocks");
        let weighted = |(name, weight): (&str, Field)| {
            let kind = BlockKind::from_name(name).map_err(|cause| weight.error(cause));
            kind.ok().zip(weight.needed().parse(parse_weight))
        };
        let mix: Mix = blocks.entries().into_iter().filter_map(weighted).collect();
        if mix.iter().all(|(_, weight)| *weight == 0.0) {
            blocks.error("needs a block with a weight above 0");
        }
        Some(Self {
            at_mined: field.leniently("at-mined", |share| share.parse(parse_share)),
            warnings: field.leniently("warn", Field::or_default),
            every: field.get("every").required()?,
            mix,
            exit: None,
        })
    }
}

fn parse_weight(text: &str) -> Result<f64, String> {
    let number = number::unsigned(text.trim_end_matches(['%', ' ']));
    let number = number.map_err(|error| error.about(text))?;
    Ok(number.try_into().unwrap_or_default())
}

fn parse_share(text: &str) -> Result<f64, String> {
    let percent = parse_weight(text)?;
    // `0.8` could mean 80% as well.
    let is_unclear = percent <= 1.0 && !text.ends_with('%');
    if is_unclear || percent == 0.0 || percent > 100.0 {
        return Err(format!("`{text}` is not a share; write it like 80%"));
    }
    Ok(percent / 100.0)
}
