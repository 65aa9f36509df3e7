//! How the everyday types are written in a file.

use std::time::Duration;

use bevy_ecs::system::Resource;
use rungstone_model::duration;
use rungstone_model::minecraft::{
    Area, BlockKind, BlockPos, DVec3, EntityKind, ItemKind, Named, ParticleKind, RgbColor, Sound,
};
use rungstone_model::number::{self, NumberError};
use rungstone_model::text::{Palette, Styled, parse_colour};
use rust_decimal::Decimal;

use crate::field::{Field, Read};

impl Read for String {
    fn read(field: &Field) -> Option<Self> {
        field.text().map(str::to_owned)
    }
}

impl Read for bool {
    fn read(field: &Field) -> Option<Self> {
        field.parse(|text| match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(format!("`{text}` is neither true nor false")),
        })
    }
}

/// Holds the number to the limits of its key.
fn read_number<T: Copy + Into<Decimal>>(
    field: &Field,
    parse: fn(&str) -> Result<T, NumberError>,
) -> Option<T> {
    field.parse(|text| {
        let value = parse(text).map_err(|error| error.about(text))?;
        let exact = value.into().normalize();
        let limits = field.limits();
        match limits.words() {
            Some(range) if !f64::try_from(exact).is_ok_and(|number| limits.allow(number)) => {
                Err(format!("must be {range}, not {exact}"))
            }
            _ => Ok(value),
        }
    })
}

impl Read for Decimal {
    fn read(field: &Field) -> Option<Self> {
        read_number(field, number::signed)
    }
}

impl Read for f64 {
    fn read(field: &Field) -> Option<Self> {
        Decimal::read(field)?.try_into().ok()
    }
}

impl Read for f32 {
    fn read(field: &Field) -> Option<Self> {
        Decimal::read(field)?.try_into().ok()
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {
        $(impl Read for $type {
            fn read(field: &Field) -> Option<Self> {
                let value = read_number(field, number::whole)?;
                field.warn_of_point_for_thousands(value);
                Some(value)
            }
        })*
    };
}

whole_numbers!(i32, i64, u8, u32, usize);

impl Read for Duration {
    fn read(field: &Field) -> Option<Self> {
        field.parse(|text| {
            let hint = "write it like 45s, 30m, 12h, 7d, 1w or 1h30m";
            duration::parse(text).ok_or_else(|| format!("`{text}` is not a duration; {hint}"))
        })
    }
}

/// `5,66,3`, `world,5,66,3` or `[5, 66, 3]`.
impl Read for BlockPos {
    fn read(field: &Field) -> Option<Self> {
        read_coordinates(field, parse_place)
    }
}

fn read_coordinates<T>(field: &Field, parse: fn(&str) -> Result<T, String>) -> Option<T> {
    let parts: Vec<_> = field.list().iter().filter_map(Field::text).collect();
    parse(&parts.join(","))
        .map_err(|cause| field.error(cause))
        .ok()
}

/// The name of the built-in base world.
pub const STARTER: &str = "starter";

/// The place of a block. Written as `starter,5,66,3`, it is only in the starter world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    pub block: BlockPos,
    pub is_starter_only: bool,
}

impl Location {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (first, rest) = text.split_once(',').unwrap_or_default();
        let is_starter_only = first.trim().eq_ignore_ascii_case(STARTER);
        Ok(Self {
            block: parse_place(if is_starter_only { rest } else { text })?,
            is_starter_only,
        })
    }
}

impl Read for Location {
    fn read(field: &Field) -> Option<Self> {
        read_coordinates(field, Self::parse)
    }
}

/// An exact place, such as `5.25,66,3.8`. A whole x or z is the middle of that block.
impl Read for DVec3 {
    fn read(field: &Field) -> Option<Self> {
        read_coordinates(field, |text| {
            let mut parts: Vec<_> = text.split(',').map(str::trim).collect();
            parts.retain(|part| !part.eq_ignore_ascii_case("world"));
            let coordinate = |(axis, part): (usize, &str)| {
                let number = part.parse().ok().filter(|it: &f64| it.abs() <= 3e7)?;
                let is_centred = axis != 1 && !part.contains('.');
                Some(if is_centred { number + 0.5 } else { number })
            };
            let numbers: Vec<_> = parts.into_iter().enumerate().map(coordinate).collect();
            match numbers[..] {
                [Some(x), Some(y), Some(z)] => Ok(Self::new(x, y, z)),
                _ => Err(format!(
                    "`{text}` is not a place; write it in quotes, like \"5.5,66,3.5\""
                )),
            }
        })
    }
}

pub fn parse_place(text: &str) -> Result<BlockPos, String> {
    let mut parts: Vec<_> = text.split(',').map(str::trim).collect();
    if parts.len() == 4 && !parts.remove(0).eq_ignore_ascii_case("world") {
        return Err("the only world is called `world`".to_owned());
    }
    let is_inside = |number: &i32| number.unsigned_abs() <= 30_000_000;
    match parts
        .iter()
        .map(|part| part.parse().ok().filter(is_inside))
        .collect::<Vec<_>>()[..]
    {
        [Some(x), Some(y), Some(z)] => Ok(BlockPos::new(x, y, z)),
        _ => Err(format!(
            "`{text}` is not a block's place; write it in quotes, like \"5,66,3\""
        )),
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(field: &Field) -> Option<Self> {
        Some(field.list().iter().filter_map(Field::required).collect())
    }
}

/// The box between a section's `from` and `to`.
pub fn read_area(section: &Field) -> Area {
    let corner = |key| section.get(key).required::<BlockPos>().unwrap_or_default();
    Area::between(corner("from"), corner("to"))
}

macro_rules! read_by_name {
    ($($type:ty),*) => {
        $(impl Read for $type {
            fn read(field: &Field) -> Option<Self> {
                field.parse(Self::from_name)
            }
        })*
    };
}

read_by_name!(BlockKind, EntityKind, ItemKind, ParticleKind, Sound);

impl Read for Palette {
    fn read(field: &Field) -> Option<Self> {
        let hint = "write it in quotes like \"#ffaa00\", \"&6\" or gold";
        let parse = |text: &str| {
            parse_colour(text, &Self::default())
                .ok_or_else(|| format!("`{text}` is not a colour; {hint}"))
        };
        let colour = |name: &str| {
            field.get(name).optional::<String>()?;
            Some((name.to_lowercase(), field.get(name).parse(parse)?))
        };
        Some(field.keys().into_iter().filter_map(colour).collect())
    }
}

/// Reads what depends on the owner's palette and languages. Whatever loads those puts one in the
/// world.
#[derive(Resource)]
pub struct TextReader {
    pub styled: fn(&Field) -> Option<Styled>,
    pub colour: fn(&Field) -> Option<RgbColor>,
}

impl Read for Styled {
    fn read(field: &Field) -> Option<Self> {
        (field.world().resource::<TextReader>().styled)(field)
    }
}

impl Read for RgbColor {
    fn read(field: &Field) -> Option<Self> {
        (field.world().resource::<TextReader>().colour)(field)
    }
}
