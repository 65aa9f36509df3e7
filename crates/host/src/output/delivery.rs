//! Empties the core's outbox, and finds the clients that each output is for.

use rungstone_core::runtime::events::emit;
use rungstone_core::text::Styled;
use rungstone_core::view::outbox::Outbox;
use rungstone_core::view::output::{Output, ReplyEvent, To};
use valence::prelude::*;
use valence::protocol::WritePacket;
use valence::protocol::encode::PacketWriter;

use super::dispatch::say;
use super::locale;
use crate::clients::{ClientsByPlayer, PlayerLink, client_of};

pub(crate) fn deliver(world: &mut World) {
    for (to, output) in world.resource_mut::<Outbox>().take() {
        if let (None, Output::Chat(text)) = (to.player(), &output) {
            let text = text.clone();
            emit(world, ReplyEvent { to, text });
        }
        let clients = match (to, &output) {
            (To::Everyone, Output::Chat(text)) if !text.is_multilingual() => {
                broadcast(world, text);
                continue;
            }
            (To::Everyone, _) => world
                .resource::<ClientsByPlayer>()
                .0
                .values()
                .copied()
                .collect(),
            _ => Vec::from_iter(to.player().and_then(|player| client_of(world, player))),
        };
        for client in clients {
            locale::show(world, client, &output);
        }
    }
}

/// Sends everyone a chat message, which is encoded only once.
fn broadcast(world: &mut World, text: &Styled) {
    let threshold = world.resource::<Server>().compression_threshold();
    let mut bytes = Vec::new();
    say(PacketWriter::new(&mut bytes, threshold), text);
    for mut client in world
        .query_filtered::<&mut Client, With<PlayerLink>>()
        .iter_mut(world)
    {
        client.write_packet_bytes(&bytes);
    }
}
