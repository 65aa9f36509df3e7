//! Packets out.

pub(crate) mod atmosphere;
pub(crate) mod commands;
mod effects;
pub(crate) mod equipment;
pub(crate) mod hud;
pub(crate) mod illusions;
pub(crate) mod locale;
mod particles;
pub(crate) mod props;
pub(crate) mod seclusion;
mod sidebar;
mod staging;
pub(crate) mod windows;

use rungstone_core::runtime::events::emit;
use rungstone_core::state::player::Player;
use rungstone_core::text::Styled;
use rungstone_core::view::outbox::Outbox;
use rungstone_core::view::output::{Output, ReplyEvent, To};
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

/// Sends again what a respawn makes a client forget.
pub(crate) fn resend(world: &mut World, player: Player, client: Entity) {
    windows::resend(world, player, client);
    atmosphere::resend(world, player);
    props::resend_camera(world, client);
    hud::with(world, client, hud::Hud::resend_experience);
}

pub(crate) fn deliver(world: &mut World) {
    for (to, output) in world.resource_mut::<Outbox>().take() {
        if let (None, Output::Chat(text)) = (to.player(), &output) {
            emit(
                world,
                ReplyEvent {
                    to,
                    text: text.clone(),
                },
            );
        }
        let clients = match (to, &output) {
            (To::Everyone, Output::Chat(text)) if !text.is_multilingual() => {
                broadcast(world, text);
                continue;
            }
            (To::Everyone, _) => world
                .resource::<Connections>()
                .0
                .values()
                .copied()
                .collect(),
            _ => Vec::from_iter(to.player().and_then(|player| client_of(world, player))),
        };
        clients
            .into_iter()
            .for_each(|client| locale::show(world, client, &output));
    }
}

/// Encodes it once.
fn broadcast(world: &mut World, text: &Styled) {
    let (mut bytes, threshold) = (
        Vec::new(),
        world.resource::<Server>().compression_threshold(),
    );
    say(PacketWriter::new(&mut bytes, threshold), text);
    for mut client in world
        .query_filtered::<&mut Client, With<Plays>>()
        .iter_mut(world)
    {
        client.write_packet_bytes(&bytes);
    }
}

fn say(mut to: impl WritePacket, text: &Styled) {
    text.lines()
        .iter()
        .for_each(|line| to.send_chat_message(line.to_text()));
}

fn show(world: &mut World, entity: Entity, output: &Output) {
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
            let name = Some(name.to_text()).filter(|name| !name.is_empty());
            if let Some(mut shown) = world
                .get_mut::<DisplayName>(entity)
                .filter(|it| it.0 != name)
            {
                shown.0 = name;
            }
        }
        &Output::Experience { level, progress } => {
            hud::with(world, entity, |hud, client| {
                hud.set_experience(client, level, progress)
            });
        }
        Output::Props { group, props } => props::set(world, entity, group, props),
        Output::Isolate(is_secluded) => seclusion::set(world, entity, *is_secluded),
        Output::Override(staging) => _ = staging::show(world, entity, staging),
        Output::Kick(reason) => connections::close(world, entity, reason),
    }
}
