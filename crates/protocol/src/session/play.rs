//! Carries packets both ways between a socket and the tick, translating them.

use std::pin::pin;

use anyhow::{Result, bail};
use tokio::time::{Instant, sleep_until};
use valence_protocol::packet_id::KEEP_ALIVE_C2S;
use valence_protocol::packets::play::{DisconnectS2c, KeepAliveS2c};
use valence_protocol::{Encode, Text};

use super::keep_alive::KeepAlive;
use crate::connection::Queues;
use crate::settings::Reasons;
use crate::translate::Translator;
use crate::wire::{Incoming, Socket, TooFast};

pub(super) async fn run(
    socket: &mut Socket,
    translator: &mut Translator,
    mut queues: Queues,
    reasons: &Reasons,
) -> Result<()> {
    let mut keep_alive = KeepAlive::new(Instant::now());
    let mut timer = pin!(sleep_until(keep_alive.due));
    loop {
        if let Err(cause) = deliver(&mut socket.incoming, translator, &queues, &mut keep_alive) {
            let reason = if cause.is::<TooFast>() {
                &reasons.flood
            } else {
                &reasons.malformed
            };
            let reason = reason.into();
            send(socket, translator, &DisconnectS2c { reason });
            return Err(cause);
        }
        socket.outgoing.queue(|to| translator.write_replies(to));
        if timer.deadline() != keep_alive.due {
            timer.as_mut().reset(keep_alive.due);
        }

        // What the socket cannot take yet stays in the queue, where the tick sees it pile up.
        let is_all_sent = socket.outgoing.is_empty();
        tokio::select! {
            read = socket.incoming.read_more() => read?,
            flushed = socket.outgoing.flush(), if !is_all_sent => flushed?,
            frames = queues.next_frames(), if is_all_sent => {
                let Some(frames) = frames else { return Ok(()) };
                socket.outgoing.queue(|to| translator.write_clientbound(&frames, to));
            }
            () = &mut timer => {
                let Some(id) = keep_alive.ask(Instant::now()) else {
                    let reason = Text::translate("disconnect.timeout", []).into();
                    send(socket, translator, &DisconnectS2c { reason });
                    bail!("the client did not answer a keep-alive");
                };
                send(socket, translator, &KeepAliveS2c { id });
            }
        }
    }
}

/// Hands the tick every whole packet that has come.
fn deliver(
    incoming: &mut Incoming,
    translator: &mut Translator,
    queues: &Queues,
    keep_alive: &mut KeepAlive,
) -> Result<()> {
    while let Some(packet) = incoming.next_packet()? {
        translator.read_serverbound(packet, |packet| {
            if packet.id != KEEP_ALIVE_C2S {
                return queues.deliver(packet);
            }
            queues.set_latency(keep_alive.hear(packet.read()?, Instant::now())?);
            Ok(())
        })?;
    }
    Ok(())
}

fn send(
    socket: &mut Socket,
    translator: &mut Translator,
    packet: &(impl valence_protocol::Packet + Encode),
) {
    socket
        .outgoing
        .queue(|to| translator.write_packet(packet, to));
}
