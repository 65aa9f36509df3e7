//! Trying out placeholders.

use bevy_ecs::world::World;

use crate::commands::{Call, Form, Outcome, command};
use crate::saving::{self, PlayerRef};
use crate::state::player::Player;
use crate::stats::rankings;
use crate::text::messages::notice;
use crate::text::{Template, Tokens, placeholders};

pub(super) fn commands() -> [Form; 4] {
    [
        command("papi parse <player> <text...>", |world, call| {
            parse(world, call, Some(call.player()?))
        }),
        command("papi parse me <text...>", |world, call| {
            parse(world, call, Some(call.sender()?))
        }),
        command("papi parse --null <text...>", |world, call| {
            parse(world, call, None)
        }),
        command("papi list", list),
    ]
}

/// Waits for any ranking that the text reads.
fn parse(world: &mut World, call: &Call, about: Option<Player>) -> Outcome {
    let template = Template::plain(call.text("text"));
    let sender = call.sender;
    let probed = template.clone();
    let uuid = about.map(|player| player.uuid(world));
    let show = move |world: &mut World, about| {
        let text = template.render(world, about, &Tokens::new());
        sender.show(world, text);
    };
    let probe = |world: &World| {
        probed.render(world, about, &Tokens::new());
    };
    rankings::refresh_then(world, probe, move |world| {
        // The copy of an absent player does not outlast the wait.
        let gone = uuid.filter(|&uuid| about.is_some_and(|player| player.uuid(world) != uuid));
        match gone {
            Some(uuid) => saving::peek(world, PlayerRef::Uuid(uuid), show)
                .unwrap_or_else(|refusal| sender.refuse(world, refusal)),
            None => show(world, about),
        }
    });
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let line = |(pattern, description): (&str, &str)| {
        notice("core.papi-line")
            .with("placeholder", format!("%{pattern}%"))
            .with("description", description)
    };
    let lines: Vec<_> = placeholders::list(world).into_iter().map(line).collect();
    for line in lines {
        call.reply(world, line);
    }
    Ok(())
}
