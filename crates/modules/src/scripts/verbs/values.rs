//! Flags and variables.

use rungstone_core::commands::args::{self, VALUE};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Cue, Flow, Performed, verb};
use rungstone_core::runtime::random::Random;
use rungstone_core::stats::variables::{Edit, Variable};
use rust_decimal::Decimal;

use crate::scripts::arguments::VARIABLE;
use crate::scripts::flags::{Flag, WRITTEN_FLAG};

const STREAM: &str = "scripts.random";

const MIN: Arg<i64> = VALUE.named("min");
const MAX: Arg<i64> = VALUE.named("max");
const AMOUNT: Arg<Decimal> = Arg::new("n", |_, it| {
    number::signed(it).map_err(|error| rungstone_core::text::messages::bad_number(error, it))
});
/// From what is held and the value. `None` is a result that no variable can hold.
const OPERATION: Arg<fn(i64, i64) -> Option<Edit>> = Arg::new("operation", |_, text| {
    let operations: [(&str, fn(i64, i64) -> Option<Edit>); 5] = [
        ("set", |_, value| Some(Edit::Set(value))),
        ("add", |held, value| {
            held.checked_add(value).map(|_| Edit::Add(value))
        }),
        ("subtract", |held, value| {
            held.checked_sub(value)
                .and(value.checked_neg())
                .map(Edit::Add)
        }),
        ("multiply", |held, value| {
            held.checked_mul(value).map(Edit::Set)
        }),
        ("divide", |held, value| {
            held.checked_div(value).map(Edit::Set)
        }),
    ];
    args::choice(text, &operations)
});

pub(super) fn add(app: &mut App) {
    let flags = [
        verb("SETFLAG:<flag>", "Sets a flag to true", |world, cue| {
            set(world, cue, "true")
        }),
        verb("CLEARFLAG:<flag>", "Clears a flag", |world, cue| {
            set(world, cue, "")
        }),
        verb(
            "SETVAL:<flag>|[value...]",
            "Writes a value; with none, clears the flag",
            |world, cue| set(world, cue, cue.text("value")),
        ),
        verb(
            "APPENDVAL:<flag>|<text>|[max]",
            "Adds text, unless that would pass max letters",
            append,
        )
        .arg(MAX),
        verb(
            "ADDVAL:<flag>|<n>",
            "Adds a number; a flag that holds none counts as 0",
            add_up,
        )
        .arg(AMOUNT),
        verb(
            "RANDVAL:<flag>|<min>|<max>",
            "Writes a random whole number, both ends included",
            roll,
        )
        .args([MIN, MAX])
        .check(|_, it| match it.optional(&MIN).zip(it.optional(&MAX)) {
            Some((min, max)) if min > max => Err(notice("scripts.fault.order").into()),
            _ => Ok(()),
        }),
    ];
    let variables = [
        verb(
            "GIVEVAR:<variable>|[value]",
            "Gives a variable to a player who lacks it",
            |world, cue| {
                write(
                    world,
                    cue,
                    &cue.get(&VARIABLE)?,
                    Edit::Give(cue.optional(&VALUE).unwrap_or(0)),
                )
            },
        ),
        verb(
            "CHANGEVAR:<variable>|<operation>|<value>",
            "set, add, subtract, multiply or divide, for a player who has the variable",
            change,
        )
        .arg(OPERATION),
        verb(
            "REMOVEVAR:<variable>",
            "Takes a variable away",
            |world, cue| write(world, cue, &cue.get(&VARIABLE)?, Edit::Remove),
        ),
    ];
    app.add_verbs(flags.map(|verb| verb.arg(WRITTEN_FLAG).changes()));
    app.add_verbs(variables.map(|verb| {
        verb.arg(VARIABLE)
            .arg(VALUE)
            .changes()
            .check(|_, it| match it.optional(&VARIABLE) {
                Some(variable)
                    if !variable.is_writable() || (it.has("value") && !variable.has_value()) =>
                {
                    Err(notice("scripts.fault.read-only")
                        .with("name", variable.name())
                        .into())
                }
                _ => Ok(()),
            })
    }));
}

fn set(world: &mut World, cue: &Cue, value: &str) -> Performed {
    cue.get(&WRITTEN_FLAG)?.set(world, cue.player, value)?;
    Ok(Flow::Next)
}

fn held(world: &World, cue: &Cue) -> Result<String, Notice> {
    Ok(cue
        .get(&WRITTEN_FLAG)?
        .value(world, cue.player)
        .unwrap_or_default())
}

fn append(world: &mut World, cue: &Cue) -> Performed {
    let value = held(world, cue)? + cue.text("text");
    let fits = cue
        .optional(&MAX)
        .is_none_or(|max| value.chars().count() as i64 <= max);
    if fits {
        set(world, cue, &value)
    } else {
        Ok(Flow::Next)
    }
}

fn add_up(world: &mut World, cue: &Cue) -> Performed {
    if let Flag::Variable(variable) = cue.get(&WRITTEN_FLAG)? {
        let text = cue.text("n");
        let amount = number::whole(text)
            .map_err(|error| rungstone_core::text::messages::bad_number(error, text))?;
        return write(world, cue, &variable, Edit::Add(amount));
    }
    let sum = number::signed(&held(world, cue)?)
        .unwrap_or_default()
        .checked_add(cue.get(&AMOUNT)?);
    set(
        world,
        cue,
        &sum.ok_or_else(|| notice("scripts.fault.overflow"))?
            .normalize()
            .to_string(),
    )
}

/// The stream is SplitMix64, whose whole state is one number that can be stored.
fn roll(world: &mut World, cue: &Cue) -> Performed {
    let seed = cue.player.number(world, STREAM);
    let seed = seed.unwrap_or_else(|| world.resource_mut::<Random>().between(0, i64::MAX));
    let state = (seed as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
    cue.player.set(world, STREAM, state as i64);
    let mixed = [
        (30, 0xbf58_476d_1ce4_e5b9),
        (27, 0x94d0_49bb_1331_11eb),
        (31, 1),
    ]
    .into_iter()
    .fold(state, |bits, (shift, factor)| {
        (bits ^ (bits >> shift)).wrapping_mul(factor)
    });
    let (min, max) = (cue.get(&MIN)?, cue.get(&MAX)?);
    let above = (u128::from(mixed) * (u128::from(max.abs_diff(min)) + 1)) >> 64;
    set(
        world,
        cue,
        &min.wrapping_add_unsigned(above as u64).to_string(),
    )
}

fn change(world: &mut World, cue: &Cue) -> Performed {
    let variable = cue.get(&VARIABLE)?;
    let Some(held) = variable.value(world, Some(cue.player)) else {
        return Ok(Flow::Next);
    };
    let edit = cue.get(&OPERATION)?(held, cue.get(&VALUE)?);
    write(
        world,
        cue,
        &variable,
        edit.ok_or_else(|| notice("scripts.fault.overflow"))?,
    )
}

fn write(world: &mut World, cue: &Cue, variable: &Variable, edit: Edit) -> Performed {
    variable.write(world, Some(cue.player), edit);
    Ok(Flow::Next)
}
