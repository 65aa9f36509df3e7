//! Flags and variables.

use rungstone_core::commands::args::{self, VALUE};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};
use rungstone_core::runtime::random::Random;
use rungstone_core::stats::variables::{Edit, Variable};
use rungstone_core::text::messages::bad_number;
use rust_decimal::Decimal;

use crate::scripts::arguments::VARIABLE;
use crate::scripts::flags::{Flag, WRITABLE_FLAG};

/// The player variable with the state of their random numbers, so that a crash rerolls nothing.
const RANDOM_STATE_KEY: &str = "scripts.random";

const MIN: Arg<i64> = VALUE.named("min");
const MAX: Arg<i64> = VALUE.named("max");
const AMOUNT: Arg<Decimal> = Arg::new("n", |_, text| {
    number::signed(text).map_err(|error| bad_number(error, text))
});
const OPERATION: Arg<Operation> =
    Arg::new("operation", |_, text| args::choice(text, &Operation::ALL));

/// What `CHANGEVAR` can do to a variable.
#[derive(Clone, Copy)]
enum Operation {
    Set,
    Add,
    Subtract,
    Multiply,
    Divide,
}

pub(super) fn register(app: &mut App) {
    let flag_verbs = [
        verb("SETFLAG:<flag>", "Sets a flag to true", |world, cue| {
            write_flag(world, cue, "true")
        }),
        verb("CLEARFLAG:<flag>", "Clears a flag", |world, cue| {
            write_flag(world, cue, "")
        }),
        verb(
            "SETVAL:<flag>|[value...]",
            "Writes a value; with none, clears the flag",
            |world, cue| write_flag(world, cue, cue.text("value")),
        ),
        verb(
            "APPENDVAL:<flag>|<text>|[max]",
            "Adds text, unless that would pass max letters",
            append_text,
        )
        .arg(MAX),
        verb(
            "ADDVAL:<flag>|<n>",
            "Adds a number; a flag that holds none counts as 0",
            add_number,
        )
        .arg(AMOUNT),
        verb(
            "RANDVAL:<flag>|<min>|<max>",
            "Writes a random whole number, both ends included",
            write_random,
        )
        .args([MIN, MAX])
        .check(check_range),
    ];
    let variable_verbs = [
        verb(
            "GIVEVAR:<variable>|[value]",
            "Gives a variable to a player who lacks it",
            give_variable,
        ),
        verb(
            "CHANGEVAR:<variable>|<operation>|<value>",
            "set, add, subtract, multiply or divide, for a player who has the variable",
            change_variable,
        )
        .arg(OPERATION),
        verb(
            "REMOVEVAR:<variable>",
            "Takes a variable away",
            remove_variable,
        ),
    ];
    app.add_verbs(flag_verbs.map(|verb| verb.arg(WRITABLE_FLAG).changes()))
        .add_verbs(variable_verbs.map(|verb| {
            verb.arg(VARIABLE)
                .arg(VALUE)
                .changes()
                .check(check_writable)
        }));
}

fn append_text(world: &mut World, cue: &Cue) -> Performed {
    let value = read_flag(world, cue)? + cue.text("text");
    let letters = value.chars().count() as i64;
    if cue.optional(&MAX).is_some_and(|max| letters > max) {
        return Ok(Flow::Next);
    }
    write_flag(world, cue, &value)
}

fn add_number(world: &mut World, cue: &Cue) -> Performed {
    if let Flag::Variable(variable) = cue.get(&WRITABLE_FLAG)? {
        let text = cue.text("n");
        let amount = number::whole(text).map_err(|error| bad_number(error, text))?;
        return write_variable(world, cue, &variable, Edit::Add(amount));
    }

    let held = number::signed(&read_flag(world, cue)?).unwrap_or_default();
    let sum = held
        .checked_add(cue.get(&AMOUNT)?)
        .ok_or_else(|| notice("scripts.fault.overflow"))?;
    write_flag(world, cue, &sum.normalize().to_string())
}

fn check_range(_: &World, arguments: &Arguments) -> Result<(), Fault> {
    match (arguments.optional(&MIN), arguments.optional(&MAX)) {
        (Some(min), Some(max)) if min > max => Err(notice("scripts.fault.order").into()),
        _ => Ok(()),
    }
}

fn write_random(world: &mut World, cue: &Cue) -> Performed {
    let bits = next_random(world, cue.player);
    let min = cue.get(&MIN)?;
    let max = cue.get(&MAX)?;

    // The bits are a fraction of 2^64, which picks one of the possible numbers.
    let possible = u128::from(max.abs_diff(min)) + 1;
    let offset = (u128::from(bits) * possible) >> 64;
    let number = min.wrapping_add_unsigned(offset as u64);
    write_flag(world, cue, &number.to_string())
}

/// The generator is SplitMix64, because its whole state is one number that can be stored.
fn next_random(world: &mut World, player: Player) -> u64 {
    let seed = match player.number(world, RANDOM_STATE_KEY) {
        Some(stored) => stored,
        None => world.resource_mut::<Random>().between(0, i64::MAX),
    };
    let state = (seed as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
    player.set(world, RANDOM_STATE_KEY, state as i64);

    let bits = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

fn read_flag(world: &World, cue: &Cue) -> Result<String, Notice> {
    let flag = cue.get(&WRITABLE_FLAG)?;
    Ok(flag.value(world, cue.player).unwrap_or_default())
}

fn write_flag(world: &mut World, cue: &Cue, value: &str) -> Performed {
    cue.get(&WRITABLE_FLAG)?.set(world, cue.player, value)?;
    Ok(Flow::Next)
}

fn check_writable(_: &World, arguments: &Arguments) -> Result<(), Fault> {
    let Some(variable) = arguments.optional(&VARIABLE) else {
        return Ok(());
    };
    if !variable.is_writable() || (arguments.has("value") && !variable.has_value()) {
        let refusal = notice("scripts.fault.read-only").with("name", variable.name());
        return Err(refusal.into());
    }
    Ok(())
}

fn give_variable(world: &mut World, cue: &Cue) -> Performed {
    let value = cue.optional(&VALUE).unwrap_or(0);
    write_variable(world, cue, &cue.get(&VARIABLE)?, Edit::Give(value))
}

fn change_variable(world: &mut World, cue: &Cue) -> Performed {
    let variable = cue.get(&VARIABLE)?;
    let Some(held) = variable.value(world, Some(cue.player)) else {
        return Ok(Flow::Next);
    };
    let edit = cue
        .get(&OPERATION)?
        .edit(held, cue.get(&VALUE)?)
        .ok_or_else(|| notice("scripts.fault.overflow"))?;
    write_variable(world, cue, &variable, edit)
}

fn remove_variable(world: &mut World, cue: &Cue) -> Performed {
    write_variable(world, cue, &cue.get(&VARIABLE)?, Edit::Remove)
}

fn write_variable(world: &mut World, cue: &Cue, variable: &Variable, edit: Edit) -> Performed {
    variable.write(world, Some(cue.player), edit);
    Ok(Flow::Next)
}

impl Operation {
    const ALL: [(&str, Self); 5] = [
        ("set", Self::Set),
        ("add", Self::Add),
        ("subtract", Self::Subtract),
        ("multiply", Self::Multiply),
        ("divide", Self::Divide),
    ];

    /// `None` if no variable could hold the result.
    fn edit(self, held: i64, value: i64) -> Option<Edit> {
        match self {
            Self::Set => Some(Edit::Set(value)),
            Self::Add => {
                held.checked_add(value)?;
                Some(Edit::Add(value))
            }
            Self::Subtract => {
                held.checked_sub(value)?;
                value.checked_neg().map(Edit::Add)
            }
            Self::Multiply => held.checked_mul(value).map(Edit::Set),
            Self::Divide => held.checked_div(value).map(Edit::Set),
        }
    }
}
