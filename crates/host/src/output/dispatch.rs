//! Hands each kind of output to the file that shows it.

use rungstone_core::text::Styled;
use rungstone_core::view::output::Output;
use valence::player_list::DisplayName;
use valence::prelude::*;
use valence::protocol::WritePacket;

use super::{effects, hud, isolation, overrides, props};
use crate::connection::closing;

pub(super) fn show(world: &mut World, entity: Entity, output: &Output) {
    match output {
        Output::Chat(text) => {
            if let Some(mut client) = world.get_mut::<Client>(entity) {
                say(&mut *client, text);
            }
        }
        Output::Effect(effect) => effects::play(world, entity, effect),
        Output::Bar { id, bar } => hud::with(world, entity, |hud, client| {
            hud.set_bar(client, id, bar.as_ref())
        }),
        Output::Sidebar { title, lines } => {
            hud::with(world, entity, |hud, client| {
                hud.sidebar.set(client, title, lines)
            });
        }
        Output::TabList {
            header,
            footer,
            name,
        } => {
            hud::with(world, entity, |hud, client| {
                hud.set_tab_list(client, header, footer)
            });
            set_display_name(world, entity, name);
        }
        &Output::Experience { level, progress } => {
            hud::with(world, entity, |hud, client| {
                hud.set_experience(client, level, progress)
            });
        }
        Output::Props { group, props } => props::set(world, entity, group, props),
        Output::Isolate(is_secluded) => isolation::set(world, entity, *is_secluded),
        Output::Override(change) => {
            overrides::show(world, entity, change);
        }
        Output::Kick(reason) => closing::close(world, entity, reason),
    }
}

/// Sets a player's name in the tab list. An empty one gives them their own name back.
fn set_display_name(world: &mut World, client: Entity, name: &Styled) {
    let name = Some(name.to_text()).filter(|name| !name.is_empty());
    if let Some(mut shown) = world.get_mut::<DisplayName>(client)
        && shown.0 != name
    {
        shown.0 = name;
    }
}

pub(super) fn say(mut to: impl WritePacket, text: &Styled) {
    for line in text.lines() {
        to.send_chat_message(line.to_text());
    }
}
