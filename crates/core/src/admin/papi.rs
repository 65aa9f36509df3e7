//! Trying out placeholders.

use bevy_ecs::world::World;

use crate::commands::{Call, Form, Outcome, command};
use crate::messages::notice;
use crate::placeholders;
use crate::player::Player;
use crate::text::{Template, Tokens};

pub(super) fn commands() -> [Form; 4] {
    [
        command("papi parse <player> <text...>", |world, call| {
            parse(world, call, Some(call.player()?))
        }),
        command("papi parse me <text...>", |world, call| parse(world, call, Some(call.sender()?))),
        command("papi parse --null <text...>", |world, call| parse(world, call, None)),
        command("papi list", list),
    ]
}

fn parse(world: &mut World, call: &Call, about: Option<Player>) -> Outcome {
    let text = Template::plain(call.text("text")).render(world, about, &Tokens::new());
    call.sender.show(world, text);
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let line = |(pattern, description): (&str, &str)| {
        notice("core.papi-line")
            .with("placeholder", format!("%{pattern}%"))
            .with("description", description)
    };
    let lines: Vec<_> = placeholders::list(world).into_iter().map(line).collect();
    lines.into_iter().for_each(|line| call.reply(world, line));
    Ok(())
}
