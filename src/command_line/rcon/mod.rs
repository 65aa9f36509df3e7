//! The Source RCON protocol, for shops and vote listeners. A reply is a confirmation like any
//! other: it is sent once the command's changes are stored.

mod connection;
mod seats;

use std::collections::HashMap;
use std::net::{SocketAddr, TcpListener};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use anyhow::Context;
use bevy_app::{App, Last, Update};
use bevy_ecs::prelude::*;
use rungstone_core::config::Field;
use rungstone_core::runtime::{TickSet, clock};
use rungstone_core::view::output::{ReplyEvent, To};
use rungstone_core::{Extend, commands, saving};

use self::connection::Request;
use self::seats::MAX_CONNECTIONS;
use super::settings::parse_address;

const DEFAULT_PORT: u16 = 25575;
const SHORTEST_PASSWORD: usize = 8;

pub(super) struct Rcon {
    address: SocketAddr,
    password: String,
}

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
        let address = section
            .guarded("bind")
            .parse(|text| parse_address(text, DEFAULT_PORT));
        let password: String = section.guarded("password").or_default();
        let is_on = section.get("enabled").or(false);
        if is_on && password.chars().count() < SHORTEST_PASSWORD {
            section
                .get("password")
                .error(format!("needs at least {SHORTEST_PASSWORD} characters"));
        }
        Some(Self {
            address: address.filter(|_| is_on)?,
            password,
        })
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
        std::thread::spawn(move || connection::accept(&listener, self.password, requests));
        Ok(())
    }
}

fn run(world: &mut World) {
    let incoming = &world.resource::<Requests>().incoming;
    let due: Vec<_> = incoming
        .lock()
        .iter()
        .flat_map(|it| it.try_iter())
        .collect();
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
    for (_, (answer, lines)) in requests
        .running
        .extract_if(|_, (_, lines)| !lines.is_empty())
    {
        _ = answer.send(lines.join("\n").trim_end().to_owned());
    }
}
