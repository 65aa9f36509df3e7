//! The sockets. Each connection has a thread, which hands its commands to the tick.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use subtle::ConstantTimeEq;

use crate::command_line::sockets::{self, DeadlineReader, Slots, State};

/// The longest body of a packet, in either direction.
const MAX_BODY_BYTES: usize = 4096;
const LOGIN_WITHIN: Duration = Duration::from_secs(5);
/// For a client to take its reply.
const SEND_WITHIN: Duration = Duration::from_secs(30);
/// Slows guessing.
const PAUSE: Duration = Duration::from_secs(1);
/// The types of packet. A login is answered with the number of a command.
const RESPONSE: i32 = 0;
const COMMAND: i32 = 2;
const LOGIN: i32 = 3;

/// A command, and where its reply goes.
pub(super) struct Request {
    pub(super) line: String,
    pub(super) reply_to: SyncSender<String>,
}

struct Packet {
    id: i32,
    kind: i32,
    body: String,
}

struct Service {
    password: String,
    requests: SyncSender<Request>,
}

pub(super) fn accept(listener: TcpListener, password: String, requests: SyncSender<Request>) {
    let service = Service { password, requests };
    sockets::accept(listener, "RCON", move |stream, peer, slots| {
        _ = service.serve(stream, peer, slots);
    });
}

impl Service {
    fn serve(
        &self,
        stream: &Arc<TcpStream>,
        peer: SocketAddr,
        slots: &Slots,
    ) -> anyhow::Result<()> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(SEND_WITHIN))?;
        self.log_in(stream, peer, slots)?;
        stream.set_read_timeout(None)?;
        loop {
            slots.mark(stream, State::Idle)?;
            let Packet {
                id,
                kind,
                body: line,
            } = receive(&**stream)?;
            // Clients send a packet of another type to find the end of a long reply.
            if kind != COMMAND {
                send(stream, id, RESPONSE, "")?;
                continue;
            }
            slots.mark(stream, State::Busy)?;
            tracing::info!("RCON from {peer}: {}", line.escape_debug());
            let (reply_to, reply) = sync_channel(1);
            self.requests.send(Request { line, reply_to })?;
            send(stream, id, RESPONSE, &reply.recv()?)?;
        }
    }

    fn log_in(
        &self,
        stream: &Arc<TcpStream>,
        peer: SocketAddr,
        slots: &Slots,
    ) -> anyhow::Result<()> {
        let deadline = Instant::now() + LOGIN_WITHIN;
        let received = receive(DeadlineReader { stream, deadline });
        if received.is_err() && Instant::now() >= deadline {
            let seconds = LOGIN_WITHIN.as_secs();
            tracing::warn!("RCON closed {peer}, which did not log in within {seconds} seconds");
        }
        let packet = received?;

        slots.mark(stream, State::Busy)?;
        let is_right = bool::from(packet.body.as_bytes().ct_eq(self.password.as_bytes()));
        if packet.kind != LOGIN || !is_right {
            tracing::warn!("RCON refused {peer}: wrong password");
            std::thread::sleep(PAUSE);
            send(stream, -1, COMMAND, "")?;
            anyhow::bail!("wrong password");
        }
        Ok(send(stream, packet.id, COMMAND, "")?)
    }
}

/// A packet is its length, its id, its type, its body and two zeros.
fn receive(mut stream: impl Read) -> anyhow::Result<Packet> {
    let mut number = || {
        let mut bytes = [0; 4];
        stream
            .read_exact(&mut bytes)
            .map(|()| i32::from_le_bytes(bytes))
    };
    let length = number()?;
    let id = number()?;
    let kind = number()?;
    anyhow::ensure!((10..=MAX_BODY_BYTES as i32 + 10).contains(&length));
    let mut body = vec![0; length as usize - 8];
    stream.read_exact(&mut body)?;
    let body = String::from_utf8_lossy(&body[..body.len() - 2]).into_owned();
    Ok(Packet { id, kind, body })
}

fn send(mut stream: &TcpStream, id: i32, kind: i32, text: &str) -> io::Result<()> {
    let (body, rest) = text.split_at(text.floor_char_boundary(MAX_BODY_BYTES));
    let header = [body.len() as i32 + 10, id, kind].map(i32::to_le_bytes);
    stream.write_all(&[header.as_flattened(), body.as_bytes(), &[0, 0]].concat())?;
    if rest.is_empty() {
        Ok(())
    } else {
        send(stream, id, kind, rest)
    }
}
