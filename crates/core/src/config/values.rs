//! How the everyday types are written in a file.

use std::time::Duration;

use rust_decimal::Decimal;

use super::{Field, Read};
use crate::minecraft::BlockPos;
use crate::{duration, number};

impl Read for String {
    fn read(field: &Field) -> Option<Self> {
        field.text().map(str::to_owned)
    }
}

impl Read for bool {
    fn read(field: &Field) -> Option<Self> {
        const WORDS: [&str; 6] = ["true", "false", "yes", "no", "on", "off"];
        field.parse(|text| {
            field.note(|shape| shape.note_choices(WORDS.into_iter()));
            let index = WORDS
                .iter()
                .position(|word| word.eq_ignore_ascii_case(text));
            index
                .map(|it| it % 2 == 0)
                .ok_or_else(|| format!("`{text}` is neither true nor false"))
        })
    }
}

fn read_number<T>(field: &Field, parse: fn(&str) -> Result<T, number::NumberError>) -> Option<T> {
    field.parse(|text| {
        field.note(super::shape::Shape::note_number);
        parse(text).map_err(|error| error.about(text))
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
                read_number(field, number::whole)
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
        let written = field
            .list()
            .iter()
            .filter_map(Field::text)
            .collect::<Vec<_>>()
            .join(",");
        parse_place(&written)
            .map_err(|cause| field.error(cause))
            .ok()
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
        .map(|it| it.parse().ok().filter(is_inside))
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
