//! `/menu`, which opens one of the owner's own menus.

use bevy_ecs::world::World;

use super::layout::own_ids;
use super::screen::open;
use crate::commands::{Arg, Call, Form, Outcome, args, command};

pub(super) fn commands() -> [Form; 1] {
    [command("menu [menu]", open_own).arg(MENU)]
}

const MENU: Arg<String> =
    Arg::new("menu", |world, text| args::id_among(text, own_ids(world))).one_of(own_ids);

fn open_own(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let id = call.optional(&MENU).unwrap_or_else(|| "main".to_owned());
    open(world, player, &id);
    Ok(())
}
