//! A player's named texts. One with the name of a declared variable is that variable.

use rungstone_core::config::is_id;
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::runtime::settings::Settings;
use rungstone_core::stats::variables::{Edit, Variable};

/// In bytes. Appending a flag to itself doubles it.
const LONGEST_VALUE: usize = 4096;

#[derive(Clone)]
pub(super) enum Flag {
    /// By its stored name.
    Text(String),
    Variable(Variable),
}

pub(super) const FLAG: Arg<Flag> = Arg::new("flag", Flag::find);
pub(super) const WRITTEN_FLAG: Arg<Flag> =
    Arg::new("flag", |world, name| match Flag::find(world, name)? {
        Flag::Variable(it) if !it.is_writable() => {
            Err(notice("scripts.fault.read-only").with("name", name))
        }
        flag => Ok(flag),
    });

pub(super) fn placeholder() -> Placeholder {
    Placeholder::of_player(
        "rungstone_flag_<name>",
        "A flag; empty if it is not set",
        |world, player, name| {
            Some(
                Flag::find(world, name)
                    .ok()
                    .and_then(|it| it.value(world, player))
                    .unwrap_or_default(),
            )
        },
    )
}

impl Flag {
    pub(super) fn find(world: &World, written: &str) -> Result<Self, Notice> {
        let name = written.to_lowercase();
        match Variable::declared(world, &name) {
            Some(variable) => Ok(Self::Variable(variable)),
            None if world.config::<Settings>().palette.has(&name) => {
                Err(notice("scripts.fault.palette").with("name", written))
            }
            None if !is_id(&name) || name.contains(['-', '+']) => {
                Err(notice("scripts.fault.flag").with("name", written))
            }
            None => Ok(Self::Text(format!("scripts.flag.{name}"))),
        }
    }

    pub(super) fn value(&self, world: &World, player: Player) -> Option<String> {
        match self {
            Self::Text(name) => player.text(world, name).map(str::to_owned),
            Self::Variable(variable) => {
                let value = variable.value(world, Some(player))?;
                Some(if variable.has_value() {
                    value.to_string()
                } else {
                    "true".to_owned()
                })
            }
        }
    }

    /// Empty text clears it.
    pub(super) fn set(&self, world: &mut World, player: Player, value: &str) -> Outcome {
        match self {
            _ if value.len() > LONGEST_VALUE => {
                return Err(notice("scripts.fault.long").with("limit", LONGEST_VALUE));
            }
            Self::Text(name) if value.is_empty() => _ = player.remove(world, name),
            Self::Text(name) => player.set(world, name, value),
            Self::Variable(variable) => {
                let edit = match value {
                    "" => Edit::Remove,
                    _ if !variable.has_value() => Edit::Give(0),
                    "true" => Edit::Set(1),
                    _ => Edit::Set(number::whole(value).map_err(|error| {
                        rungstone_core::text::messages::bad_number(error, value)
                    })?),
                };
                variable.write(world, Some(player), edit);
            }
        }
        Ok(())
    }
}
