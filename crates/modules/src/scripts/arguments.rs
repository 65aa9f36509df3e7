//! The arguments that many verbs share, and that room files write in the same way.

use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::model::minecraft::{BlockPos, DVec3, ItemKind, RgbColor};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue};
use rungstone_core::runtime::settings::Settings;
use rungstone_core::state::bound_blocks::BlockLookup;
use rungstone_core::stats::variables::{self, Variable};
use rungstone_core::text::messages::bad_number;
use rungstone_core::text::{parse_colour, rgb_of};

/// The compass directions, and then the sides of a map with north at its top, each with its yaw.
pub(crate) const FACINGS: [(&str, f32); 12] = [
    ("south", 0.0),
    ("southwest", 45.0),
    ("west", 90.0),
    ("northwest", 135.0),
    ("north", 180.0),
    ("northeast", 225.0),
    ("east", 270.0),
    ("southeast", 315.0),
    ("down", 0.0),
    ("left", 90.0),
    ("up", 180.0),
    ("right", 270.0),
];
const WORLD_EDGE: f64 = 29_999_000.0;
/// How many blocks above and below the player the ground is looked for.
const GROUND_SEARCH: i32 = 64;

pub(crate) const FACING: Arg<f32> = Arg::new("facing", |_, text| args::choice(text, &FACINGS));
pub(crate) const RESET: Arg<bool> = SWITCH.named("reset");
pub(crate) const ITEM: Arg<ItemKind> = Arg::new("item", |_, text| args::named(text));
pub(crate) const VARIABLE: Arg<Variable> = Arg::new("variable", parse_variable);
/// A speed in blocks a second.
pub(crate) const SPEED: Arg<f64> = Arg::new("speed", |_, text| parse_within(text, 0.1, 100.0));
/// A duration that is written in milliseconds, and read as seconds.
pub(crate) const DURATION: Arg<f64> = Arg::new("dur", |_, text| {
    let millis = parse_within(text, 0.0, 60_000.0)?;
    Ok(millis / 1000.0)
});
pub(crate) const FRAME: Arg<i64> = Arg::new("frame", |_, text| args::between(text, 0, 10_000));
/// A position as three arguments. If there are only two, the second is the z.
pub(crate) const XYZ: [Arg<f64>; 3] = [
    Arg::new("x", |_, text| parse_horizontal(text)),
    Arg::new("y", |_, text| parse_within(text, -WORLD_EDGE, WORLD_EDGE)),
    Arg::new("z", |_, text| parse_horizontal(text)),
];
/// A position as one argument, `x,y,z`.
pub(crate) const POSITION: Arg<DVec3> = Arg::new("place", |_, text| parse_position(text));

/// An argument that takes a number from `MIN` to `MAX`.
pub(crate) const fn ranged<const MIN: i32, const MAX: i32>(name: &'static str) -> Arg<f64> {
    Arg::new(name, |_, text| parse_within(text, MIN.into(), MAX.into()))
}

/// As [`ranged`], but a number past either end counts as that end.
pub(crate) const fn clamped<const MIN: i32, const MAX: i32>(name: &'static str) -> Arg<f64> {
    Arg::new(name, |_, text| {
        let number = parse_within(text, f64::MIN, f64::MAX)?;
        Ok(number.clamp(MIN.into(), MAX.into()))
    })
}

fn parse_variable(world: &World, name: &str) -> Result<Variable, Notice> {
    Variable::declared(world, &name.to_lowercase())
        .ok_or_else(|| args::unknown(name, variables::names(world)))
}

fn parse_position(text: &str) -> Result<DVec3, Notice> {
    let coordinates: Vec<_> = text.split(',').map(str::trim).collect();
    let [x, y, z] = coordinates[..] else {
        return Err(notice("scripts.fault.place").with("input", text));
    };
    Ok(DVec3::new(
        parse_horizontal(x)?,
        parse_height(y)?,
        parse_horizontal(z)?,
    ))
}

fn parse_height(text: &str) -> Result<f64, Notice> {
    parse_within(text, -2048.0, 2048.0)
}

/// Parses an x or a z. A whole number means the middle of its block, as in `/tp`.
fn parse_horizontal(text: &str) -> Result<f64, Notice> {
    let coordinate = parse_within(text, -WORLD_EDGE, WORLD_EDGE)?;
    let to_middle = if text.contains('.') { 0.0 } else { 0.5 };
    Ok(coordinate + to_middle)
}

pub(crate) fn parse_within(text: &str, min: f64, max: f64) -> Result<f64, Notice> {
    let number = number::signed(text).map_err(|error| bad_number(error, text))?;
    match f64::try_from(number) {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        _ => Err(notice("core.number.range")
            .with("input", text)
            .with("least", min.to_string())
            .with("most", max.to_string())),
    }
}

pub(crate) fn parse_rgb(world: &World, text: &str) -> Result<RgbColor, Notice> {
    parse_colour(text, &world.config::<Settings>().palette)
        .map(rgb_of)
        .ok_or_else(|| notice("scripts.fault.colour").with("input", text))
}

/// The position that a token gives as [`XYZ`]. With two coordinates, it is `above_ground` over the
/// ground there.
pub(crate) fn position(world: &World, cue: &Cue, above_ground: f64) -> Result<DVec3, Notice> {
    let [x, y, z] = XYZ.map(|arg| cue.get(&arg));
    if cue.has("z") {
        return Ok(DVec3::new(x?, parse_height(cue.text("y").trim())?, z?));
    }
    y?;
    let column = DVec3::new(x?, 0.0, parse_horizontal(cue.text("y").trim())?);
    Ok(column + DVec3::Y * (ground_at(world, cue.player, column) + above_ground))
}

/// The height at which one can stand in a column, nearest to the player's own.
fn ground_at(world: &World, player: Player, column: DVec3) -> f64 {
    let own = player
        .presence(world)
        .map_or(0.0, |it| it.position.y.round());
    let Some(&BlockLookup(look_up)) = world.get_resource() else {
        return own;
    };
    let is_solid = |y: f64| {
        let block = look_up(world, player, BlockPos::from_pos(column + DVec3::Y * y));
        block.is_some_and(|block| block.collision_shapes().len() > 0)
    };
    let mut heights =
        (0..=GROUND_SEARCH).flat_map(|step| [own - f64::from(step), own + f64::from(step)]);
    heights
        .find(|&y| is_solid(y - 1.0) && !is_solid(y) && !is_solid(y + 1.0))
        .unwrap_or(own)
}

/// Whether an optional position was written. Half of one is refused, and so is an impossible height.
pub(crate) fn has_position(arguments: &Arguments) -> Result<bool, Notice> {
    match XYZ.map(|arg| arguments.has(arg.name())) {
        [true, true, true] if !arguments.text("y").is_empty() => {
            parse_height(arguments.text("y").trim()).map(|_| true)
        }
        [true, true, _] => Ok(true),
        [false, false, false] => Ok(false),
        _ => Err(notice("scripts.fault.part-of-place")),
    }
}

/// Whether the token says `reset=true`.
pub(crate) fn wants_reset(arguments: &Arguments) -> bool {
    arguments.optional(&RESET) == Some(true)
}

/// How many seconds it takes to cover `blocks`. `dur` wins over `speed`.
pub(crate) fn travel_seconds(arguments: &Arguments, blocks: f64, default_speed: f64) -> f64 {
    let speed = arguments.optional(&SPEED).unwrap_or(default_speed);
    arguments.optional(&DURATION).unwrap_or(blocks / speed)
}
