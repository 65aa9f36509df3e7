//! Private messages, and ignoring a player.

use bevy_ecs::component::Component;
use rungstone_core::access::visibility::{self, IGNORED};
use rungstone_core::commands::Form;
use rungstone_core::prelude::*;
use rungstone_core::state::player;
use uuid::Uuid;

use super::commands::speech;

const MOST_IGNORED: usize = 200;

/// Whom a player last wrote to, or heard from.
#[derive(Component)]
struct Correspondent(Uuid);

pub(super) fn commands() -> [Form; 4] {
    [
        command("tell <player> <message...>", |world, call| {
            tell(world, call, call.player()?)
        })
        .online_only(),
        command("reply <message...>", reply),
        command("ignore", list_ignored),
        command("ignore <player>", toggle_ignored).changes_sender(),
    ]
}

/// Someone who is ignored is not told so.
fn tell(world: &mut World, call: &Call, to: Player) -> Outcome {
    let speech = speech(world, call)?;
    let author = call.sender.typist();
    if !author.is_some_and(|author| visibility::ignores(world, to, author)) {
        notice("chat.tell.received")
            .with_all(&speech)
            .send(world, to);
        if let Some(author) = author {
            to.insert(world, Correspondent(author.uuid(world)));
        }
    }
    if let Some(author) = author {
        author.insert(world, Correspondent(to.uuid(world)));
    }
    call.reply(world, notice("chat.tell.sent").with_all(&speech).about(to));
    Ok(())
}

fn reply(world: &mut World, call: &Call) -> Outcome {
    let last = world.get::<Correspondent>(call.sender()?.entity());
    let to = last.and_then(|last| player::by_uuid(world, last.0));
    let to = to
        .filter(|&to| to.is_online(world) && visibility::can_see(world, call.sender.typist(), to));
    tell(world, call, to.ok_or_else(|| notice("chat.tell.nobody"))?)
}

fn list_ignored(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let name = |uuid| player.text(world, &format!("{IGNORED}{uuid}"));
    let names: Vec<_> = player
        .under(world, IGNORED)
        .into_iter()
        .filter_map(name)
        .collect();
    let reply = notice("chat.ignore.list")
        .with("count", names.len())
        .with("names", names.join(", "));
    call.reply(world, reply);
    Ok(())
}

fn toggle_ignored(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let other = call.player()?;
    let variable = format!("{IGNORED}{}", other.uuid(world));
    if player.remove(world, &variable) {
        call.reply(world, notice("chat.ignore.ended"));
        return Ok(());
    }
    if other == player || player.under(world, IGNORED).len() >= MOST_IGNORED {
        return Err(notice("chat.ignore.refused").with("most", MOST_IGNORED));
    }
    player.set(world, &variable, other.name(world).to_owned());
    call.reply(world, notice("chat.ignore.begun"));
    Ok(())
}
