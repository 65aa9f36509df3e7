//! Flags are a player's named texts. A flag with the name of a declared variable is that variable.

use rungstone_core::config::is_id;
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::runtime::settings::Settings;
use rungstone_core::stats::variables::{Edit, Variable};
use rungstone_core::text::condition::Condition;
use rungstone_core::text::messages::bad_number;
use rungstone_core::text::with_flags;

/// Without a limit, a loop that appends a flag to itself would fill the memory.
const MAX_VALUE_BYTES: usize = 4096;

pub(crate) const FLAG: Arg<Flag> = Arg::new("flag", Flag::find);
pub(crate) const WRITABLE_FLAG: Arg<Flag> = Arg::new("flag", Flag::find_writable);

#[derive(Clone)]
pub(crate) enum Flag {
    /// A text, by the name that it is stored under.
    Text(String),
    Variable(Variable),
}

pub(super) fn placeholder() -> Placeholder {
    Placeholder::of_player(
        "rungstone_flag_<name>",
        "A flag; empty if it is not set",
        |world, player, name| {
            let flag = Flag::find(world, name).ok();
            let value = flag.and_then(|flag| flag.value(world, player));
            Some(value.unwrap_or_default())
        },
    )
}

/// Reads a comparison that may hold `{flags}`.
pub(crate) fn read_comparison(field: &Field) -> Option<Condition> {
    field.parse(|text| Condition::parse(&with_flags(text, field.world())))
}

impl Flag {
    fn find_writable(world: &World, name: &str) -> Result<Self, Notice> {
        let flag = Self::find(world, name)?;
        if let Self::Variable(variable) = &flag
            && !variable.is_writable()
        {
            return Err(notice("scripts.fault.read-only").with("name", name));
        }
        Ok(flag)
    }

    pub(crate) fn find(world: &World, written: &str) -> Result<Self, Notice> {
        let name = written.to_lowercase();
        if let Some(variable) = Variable::declared(world, &name) {
            return Ok(Self::Variable(variable));
        }
        if world.config::<Settings>().palette.has(&name) {
            return Err(notice("scripts.fault.palette").with("name", written));
        }
        if !is_id(&name) || name.contains(['-', '+']) {
            return Err(notice("scripts.fault.flag").with("name", written));
        }
        Ok(Self::Text(format!("scripts.flag.{name}")))
    }

    pub(crate) fn value(&self, world: &World, player: Player) -> Option<String> {
        match self {
            Self::Text(name) => player.text(world, name).map(str::to_owned),
            Self::Variable(variable) => {
                let value = variable.value(world, Some(player))?;
                if variable.has_value() {
                    Some(value.to_string())
                } else {
                    Some("true".to_owned())
                }
            }
        }
    }

    /// An empty `value` clears the flag.
    pub(crate) fn set(&self, world: &mut World, player: Player, value: &str) -> Outcome {
        if value.len() > MAX_VALUE_BYTES {
            return Err(notice("scripts.fault.long").with("limit", MAX_VALUE_BYTES));
        }
        match self {
            Self::Text(name) if value.is_empty() => {
                player.remove(world, name);
            }
            Self::Text(name) => player.set(world, name, value),
            Self::Variable(variable) => {
                let edit = edit_for(variable, value)?;
                variable.write(world, Some(player), edit);
            }
        }
        Ok(())
    }
}

/// What writing `value` to a flag means for the variable behind it.
fn edit_for(variable: &Variable, value: &str) -> Result<Edit, Notice> {
    if value.is_empty() {
        Ok(Edit::Remove)
    } else if !variable.has_value() {
        Ok(Edit::Give(0))
    } else if value == "true" {
        Ok(Edit::Set(1))
    } else {
        let number = number::whole(value).map_err(|error| bad_number(error, value))?;
        Ok(Edit::Set(number))
    }
}
