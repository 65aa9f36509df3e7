//! Coordinates in commands: `12`, `12.5`, `~` and `~-3`.

use rungstone_core::commands::{Form, args};
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;

use crate::players;

pub(super) const EDGE: DVec3 = DVec3::new(29_000_000.0, 10_000.0, 29_000_000.0);

pub(super) type Slots = [&'static str; 3];
pub(super) const PLACE: Slots = ["x", "y", "z"];
pub(super) const OTHER_CORNER: Slots = ["x2", "y2", "z2"];

#[derive(Clone, Copy)]
pub(super) struct Coordinate {
    number: f64,
    is_relative: bool,
    is_whole: bool,
}

pub(super) const COORDINATE: Arg<Coordinate> =
    Arg::new("x", |_, text| Coordinate::parse(text)).suggesting(|_| args::words(&["~"]));

impl Coordinate {
    pub(super) fn parse(text: &str) -> Result<Self, Notice> {
        let offset = text.strip_prefix('~');
        let number = match offset {
            Some("") => Some(0.0),
            _ => offset.unwrap_or(text).parse::<f64>().ok(),
        };
        let Some(number) = number.filter(|number| number.is_finite()) else {
            return Err(notice("core.number.invalid").with("input", text));
        };
        Ok(Self {
            number,
            is_relative: offset.is_some(),
            is_whole: !text.contains('.'),
        })
    }

    /// Its value where `~` stands for `origin`.
    pub(super) fn resolve(self, origin: f64) -> f64 {
        if self.is_relative {
            origin + self.number
        } else {
            self.number
        }
    }
}

pub(super) fn with_coordinates(form: Form) -> Form {
    let names = [PLACE, OTHER_CORNER]
        .concat()
        .into_iter()
        .chain(["yaw", "pitch"]);
    names.fold(form, |form, name| form.arg(COORDINATE.named(name)))
}

/// `~` is the sender's place, or from the console the target's, or else the spawn. A whole x or z
/// means the middle of that block.
pub(super) fn read(world: &World, call: &Call, slots: Slots) -> Result<DVec3, Notice> {
    let someone = call
        .sender()
        .or_else(|_| call.player())
        .ok()
        .and_then(|player| player.presence(world));
    let mut place = match someone {
        Some(presence) => presence.position,
        None => players::spawn_place(world).position,
    };
    for (axis, slot) in slots.into_iter().enumerate() {
        if let Some(coordinate) = call.optional(&COORDINATE.named(slot)) {
            let is_centred = axis != 1 && coordinate.is_whole && !coordinate.is_relative;
            place[axis] = coordinate.resolve(place[axis]) + if is_centred { 0.5 } else { 0.0 };
        }
    }
    if place.abs().cmple(EDGE).all() {
        Ok(place)
    } else {
        Err(notice("world.outside"))
    }
}
