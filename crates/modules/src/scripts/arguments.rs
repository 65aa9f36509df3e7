//! The arguments that many verbs share, and that room files write in the same way.

use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::model::minecraft::{DVec3, ItemKind, RgbColor};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::Arguments;
use rungstone_core::runtime::settings::Settings;
use rungstone_core::stats::variables::{self, Variable};
use rungstone_core::text::{parse_colour, rgb_of};

/// Each with its yaw.
pub(super) const FACINGS: [(&str, f32); 8] = [
    ("south", 0.0),
    ("southwest", 45.0),
    ("west", 90.0),
    ("northwest", 135.0),
    ("north", 180.0),
    ("northeast", 225.0),
    ("east", 270.0),
    ("southeast", 315.0),
];
const WORLD_EDGE: f64 = 29_999_000.0;

pub(super) const FACING: Arg<f32> = Arg::new("facing", |_, text| args::choice(text, &FACINGS));
pub(super) const RESET: Arg<bool> = SWITCH.named("reset");
pub(super) const ITEM: Arg<ItemKind> = Arg::new("item", |_, text| args::named(text));
pub(super) const VARIABLE: Arg<Variable> = Arg::new("variable", |world, name| {
    Variable::declared(world, &name.to_lowercase())
        .ok_or_else(|| args::unknown(name, variables::names(world)))
});
/// In blocks a second.
pub(super) const SPEED: Arg<f64> = Arg::new("speed", |_, text| within(text, 0.1, 100.0));
/// Written in milliseconds, and read as seconds.
pub(super) const DUR: Arg<f64> =
    Arg::new("dur", |_, text| Ok(within(text, 0.0, 60_000.0)? / 1000.0));
pub(super) const FRAME: Arg<i64> = Arg::new("frame", |_, text| args::between(text, 0, 10_000));
pub(super) const XYZ: [Arg<f64>; 3] = [
    Arg::new("x", |_, text| across(text)),
    ranged::<-2048, 2048>("y"),
    Arg::new("z", |_, text| across(text)),
];
/// `x,y,z` as one argument.
pub(super) const PLACE: Arg<DVec3> = Arg::new("place", |_, text| {
    match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [x, y, z] => Ok(DVec3::new(
            across(x)?,
            within(y, -2048.0, 2048.0)?,
            across(z)?,
        )),
        _ => Err(notice("scripts.fault.place").with("input", text)),
    }
});

pub(super) const fn ranged<const LEAST: i32, const MOST: i32>(name: &'static str) -> Arg<f64> {
    Arg::new(name, |_, text| within(text, LEAST.into(), MOST.into()))
}

pub(super) fn within(text: &str, least: f64, most: f64) -> Result<f64, Notice> {
    let number = number::signed(text)
        .map_err(|error| rungstone_core::text::messages::bad_number(error, text))?;
    f64::try_from(number)
        .ok()
        .filter(|it| (least..=most).contains(it))
        .ok_or_else(|| {
            let range = notice("core.number.range").with("input", text);
            range
                .with("least", least.to_string())
                .with("most", most.to_string())
        })
}

/// A whole number is the middle of its block, as in `/tp`.
fn across(text: &str) -> Result<f64, Notice> {
    Ok(within(text, -WORLD_EDGE, WORLD_EDGE)? + if text.contains('.') { 0.0 } else { 0.5 })
}

pub(super) fn colour(world: &World, text: &str) -> Result<RgbColor, Notice> {
    let colour = parse_colour(text, &world.config::<Settings>().palette).map(rgb_of);
    colour.ok_or_else(|| notice("scripts.fault.colour").with("input", text))
}

pub(super) fn position(arguments: &Arguments) -> Result<DVec3, Notice> {
    let [x, y, z] = XYZ.map(|arg| arguments.get(&arg));
    Ok(DVec3::new(x?, y?, z?))
}

/// Whether a position that may be left out was written. Part of one is refused.
pub(super) fn has_position(arguments: &Arguments) -> Result<bool, Notice> {
    match XYZ.map(|arg| arguments.has(arg.name())) {
        [x, y, z] if x == y && y == z => Ok(x),
        _ => Err(notice("scripts.fault.part-of-place")),
    }
}

pub(super) fn resets(arguments: &Arguments) -> bool {
    arguments.optional(&RESET) == Some(true)
}

/// How many seconds a journey takes: `dur` wins over `speed`.
pub(super) fn travel_time(arguments: &Arguments, blocks: f64, usual_speed: f64) -> f64 {
    arguments
        .optional(&DUR)
        .unwrap_or(blocks / arguments.optional(&SPEED).unwrap_or(usual_speed))
}

/// The yaw and the pitch of a look along `way`.
pub(super) fn aim(way: DVec3) -> (f32, f32) {
    let (yaw, pitch) = ((-way.x).atan2(way.z), (-way.y).atan2(way.x.hypot(way.z)));
    (yaw.to_degrees() as f32, pitch.to_degrees() as f32)
}
