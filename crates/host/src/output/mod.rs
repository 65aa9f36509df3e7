//! Packets out.

pub(crate) mod atmosphere;
pub(crate) mod commands;
mod effects;
pub(crate) mod equipment;
pub(crate) mod hud;
pub(crate) mod illusions;
pub(crate) mod props;
pub(crate) mod seclusion;
mod sidebar;
mod staging;
pub(crate) mod windows;

use std::io::{IsTerminal, Write};

use rungstone_core::outbox::{Outbox, Output, To};
use rungstone_core::text::Styled;
use valence::player_list::DisplayName;
use valence::prelude::*;
use valence::protocol::WritePacket;
use valence::protocol::encode::PacketWriter;

use crate::connections::{self, Connections, Plays, client_of};

/// What a client has been sent, so that only changes follow.
#[derive(Bundle, Default)]
pub(crate) struct Shown {
    window: windows::ShownWindow,
    hud: hud::Hud,
    equipment: equipment::Equipment,
    props: props::ShownProps,
    tree: commands::NeedsTree,
}

pub(crate) fn deliver(world: &mut World) {
    for (to, output) in world.resource_mut::<Outbox>().take() {
        if let (To::Console | To::Everyone, Output::Chat(text)) = (to, &output) {
            print(text);
        }
        match (to, &output) {
            (To::Everyone, Output::Chat(text)) => broadcast(world, text),
            (To::Everyone, _) => {
                let clients: Vec<_> = world.resource::<Connections>().0.values().copied().collect();
                clients.into_iter().for_each(|client| show(world, client, &output));
            }
            (To::Player(player), _) => {
                client_of(world, player).into_iter().for_each(|it| show(world, it, &output))
            }
            (To::Console, _) => {}
        }
    }
}

/// Encodes it once.
fn broadcast(world: &mut World, text: &Styled) {
    let (mut bytes, threshold) = (Vec::new(), world.resource::<Server>().compression_threshold());
    say(PacketWriter::new(&mut bytes, threshold), text);
    for mut client in world.query_filtered::<&mut Client, With<Plays>>().iter_mut(world) {
        client.write_packet_bytes(&bytes);
    }
}

fn say(mut to: impl WritePacket, text: &Styled) {
    text.lines().iter().for_each(|line| to.send_chat_message(line.to_text()));
}

fn print(text: &Styled) {
    let mut out = std::io::stdout().lock();
    // A console that has gone away is no reason to stop serving.
    _ = writeln!(out, "{}", if out.is_terminal() { text.ansi() } else { text.plain() });
}

fn show(world: &mut World, entity: Entity, output: &Output) {
    match output {
        Output::Chat(text) => {
            if let Some(mut client) = world.get_mut::<Client>(entity) {
                say(&mut *client, text);
            }
        }
        Output::Effect(effect) => effects::play(world, entity, effect),
        Output::Bar { id, bar } => {
            hud::with(world, entity, |hud, client| hud.set_bar(client, id, bar.as_ref()))
        }
        Output::Sidebar { title, lines } => {
            hud::with(world, entity, |hud, client| hud.sidebar.set(client, title, lines));
        }
        Output::TabList { header, footer, name } => {
            hud::with(world, entity, |hud, client| hud.set_tab_list(client, header, footer));
            let name = Some(name.to_text()).filter(|name| !name.is_empty());
            if let Some(mut shown) = world.get_mut::<DisplayName>(entity).filter(|it| it.0 != name)
            {
                shown.0 = name;
            }
        }
        &Output::Experience { level, progress } => {
            hud::with(world, entity, |hud, client| hud.set_experience(client, level, progress));
        }
        Output::Props { group, props } => props::set(world, entity, group, props),
        Output::Seclude(is_secluded) => seclusion::set(world, entity, *is_secluded),
        Output::Staging(staging) => _ = staging::show(world, entity, staging),
        Output::Kick(reason) => connections::close(world, entity, reason),
    }
}
