//! The Source RCON protocol, for shops and vote listeners. A reply is a confirmation like any
//! other: it is sent once the command's changes are stored.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use bevy_app::{App, Last, Update};
use bevy_ecs::prelude::*;
use rungstone_core::config::Field;
use rungstone_core::events::ReplyEvent;
use rungstone_core::outbox::To;
use rungstone_core::{Extend, TickSet, clock, commands, saving};
use subtle::ConstantTimeEq;

use super::settings::parse_address;

const DEFAULT_PORT: u16 = 25575;
const SHORTEST_PASSWORD: usize = 8;
const MAX_CONNECTIONS: usize = 32;
/// Of a packet's body, either way.
const MAX_BODY_BYTES: usize = 4096;
const LOGIN_WITHIN: Duration = Duration::from_secs(5);
/// Slows guessing.
const REFUSAL_DELAY: Duration = Duration::from_secs(1);
/// Longer than the server waits for its database.
const REPLY_WITHIN: Duration = Duration::from_secs(90);
/// The types of packet. A login is answered with the number of a command.
const RESPONSE: i32 = 0;
const COMMAND: i32 = 2;
const LOGIN: i32 = 3;

pub(super) struct Rcon {
    address: SocketAddr,
    password: String,
}

type Request = (String, SyncSender<String>);

#[derive(Resource)]
struct Requests {
    incoming: Mutex<Receiver<Request>>,
    /// Each with the lines of its reply so far.
    running: HashMap<i64, (SyncSender<String>, Vec<String>)>,
    last_id: i64,
}

impl Rcon {
    /// `None` while it is off.
    pub(super) fn read(section: &Field) -> Option<Self> {
        let address = section.guarded("bind").parse(|text| parse_address(text, DEFAULT_PORT));
        let password: String = section.guarded("password").or_default();
        let is_on = section.get("enabled").or(false);
        if is_on && password.chars().count() < SHORTEST_PASSWORD {
            section.get("password").error(format!("needs at least {SHORTEST_PASSWORD} characters"));
        }
        Some(Self { address: address.filter(|_| is_on)?, password })
    }

    pub(super) fn attach(self, app: &mut App) -> anyhow::Result<()> {
        let listener = TcpListener::bind(self.address)
            .with_context(|| format!("cannot listen for RCON on {}", self.address))?;
        tracing::info!("RCON is at {}", listener.local_addr()?);
        let (requests, incoming) = sync_channel(MAX_CONNECTIONS);
        // A request's number may be stored with a letter, so it must differ from any before a
        // restart.
        let last_id = clock::now(&app.world).0 * 1000;
        app.insert_resource(Requests {
            incoming: incoming.into(),
            running: HashMap::new(),
            last_id,
        })
        .on(hear)
        .add_systems(Update, run.in_set(TickSet::Input))
        .add_systems(Last, reply);
        std::thread::spawn(move || self.accept(&listener, &requests));
        Ok(())
    }

    fn accept(self, listener: &TcpListener, requests: &SyncSender<Request>) {
        let rcon = Arc::new(self);
        for stream in listener.incoming().flatten() {
            if Arc::strong_count(&rcon) <= MAX_CONNECTIONS {
                let (rcon, requests) = (rcon.clone(), requests.clone());
                std::thread::spawn(move || rcon.serve(stream, &requests));
            }
        }
    }

    fn serve(&self, mut stream: TcpStream, requests: &SyncSender<Request>) -> anyhow::Result<()> {
        let peer = stream.peer_addr()?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(LOGIN_WITHIN))?;
        let (id, kind, password) = receive(&mut stream)?;
        if kind != LOGIN || !bool::from(password.as_bytes().ct_eq(self.password.as_bytes())) {
            tracing::warn!("RCON refused {peer}: wrong password");
            std::thread::sleep(REFUSAL_DELAY);
            return Ok(send(&mut stream, -1, COMMAND, "")?);
        }
        send(&mut stream, id, COMMAND, "")?;
        stream.set_read_timeout(None)?;
        loop {
            let (id, kind, line) = receive(&mut stream)?;
            // Clients send a packet of another type to find the end of a long reply.
            if kind != COMMAND {
                send(&mut stream, id, RESPONSE, "")?;
                continue;
            }
            tracing::info!("RCON from {peer}: {}", line.escape_debug());
            let (answer, answered) = sync_channel(1);
            requests.send((line, answer))?;
            send(&mut stream, id, RESPONSE, &answered.recv_timeout(REPLY_WITHIN)?)?;
        }
    }
}

/// A packet is its length, its id, its type, its body and two zeros.
fn receive(stream: &mut TcpStream) -> anyhow::Result<(i32, i32, String)> {
    let mut number = || {
        let mut bytes = [0; 4];
        stream.read_exact(&mut bytes).map(|()| i32::from_le_bytes(bytes))
    };
    let (length, id, kind) = (number()?, number()?, number()?);
    anyhow::ensure!((10..=MAX_BODY_BYTES as i32 + 10).contains(&length));
    let mut body = vec![0; length as usize - 8];
    stream.read_exact(&mut body)?;
    Ok((id, kind, String::from_utf8_lossy(&body[..body.len() - 2]).into_owned()))
}

fn send(stream: &mut TcpStream, id: i32, kind: i32, text: &str) -> io::Result<()> {
    let (body, rest) = text.split_at(text.floor_char_boundary(MAX_BODY_BYTES));
    let header = [body.len() as i32 + 10, id, kind].map(i32::to_le_bytes);
    stream.write_all(&[header.as_flattened(), body.as_bytes(), &[0, 0]].concat())?;
    if rest.is_empty() { Ok(()) } else { send(stream, id, kind, rest) }
}

fn run(world: &mut World) {
    let incoming = &world.resource::<Requests>().incoming;
    let due: Vec<_> = incoming.lock().iter().flat_map(|it| it.try_iter()).collect();
    // While stopping, dropping a request closes its connection, which tells the sender to try
    // again.
    for (line, answer) in due {
        if !saving::is_stopping(world) {
            let requests = world.resource_mut::<Requests>().into_inner();
            requests.last_id += 1;
            let id = requests.last_id;
            requests.running.insert(id, (answer, Vec::new()));
            commands::run_remote(world, id, &line);
        }
    }
}

fn hear(world: &mut World, ReplyEvent { to, text }: &ReplyEvent) {
    if let To::Remote(id) = to
        && let Some((_, lines)) = world.resource_mut::<Requests>().running.get_mut(id)
    {
        lines.push(text.plain());
    }
}

/// All the lines of one reply come in one tick.
fn reply(mut requests: ResMut<Requests>) {
    for (_, (answer, lines)) in requests.running.extract_if(|_, (_, lines)| !lines.is_empty()) {
        _ = answer.send(lines.join("\n").trim_end().to_owned());
    }
}
