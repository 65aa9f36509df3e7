//! The tick's side: running the commands that arrive, and collecting their replies.

use std::collections::HashMap;
use std::net::TcpListener;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use anyhow::Context;
use bevy_app::{App, Last, Update};
use bevy_ecs::prelude::*;
use rungstone_core::runtime::{TickSet, clock};
use rungstone_core::view::output::{ReplyEvent, To};
use rungstone_core::{Extend, commands, saving};

use super::connection::{self, Request};
use super::settings::RconSettings;
use crate::command_line::sockets::MAX_CONNECTIONS;

#[derive(Resource)]
struct Requests {
    incoming: Mutex<Receiver<Request>>,
    running: HashMap<i64, PendingReply>,
    last_id: i64,
}

/// The reply to a command that has been run, as far as it has come.
struct PendingReply {
    to: SyncSender<String>,
    lines: Vec<String>,
}

/// Starts listening, and has `app` run the commands that arrive.
pub(crate) fn attach(app: &mut App, settings: RconSettings) -> anyhow::Result<()> {
    let listener = TcpListener::bind(settings.address)
        .with_context(|| format!("cannot listen for RCON on {}", settings.address))?;
    tracing::info!("RCON is at {}", listener.local_addr()?);

    let (sender, incoming) = sync_channel(MAX_CONNECTIONS);
    let requests = Requests {
        incoming: incoming.into(),
        running: HashMap::new(),
        // An id may be stored in an inbox entry, so it must differ from any before a restart.
        last_id: clock::now(&app.world).0 * 1000,
    };
    app.insert_resource(requests)
        .on(collect_line)
        .add_systems(Update, run_commands.in_set(TickSet::Input))
        .add_systems(Last, send_replies);
    connection::accept(listener, settings.password, sender);
    Ok(())
}

fn run_commands(world: &mut World) {
    let arrived: Vec<_> = match world.resource::<Requests>().incoming.lock() {
        Ok(incoming) => incoming.try_iter().collect(),
        Err(_) => return,
    };
    for request in arrived {
        // Dropping a request closes its connection, which tells the sender to try again.
        if saving::is_stopping(world) {
            continue;
        }
        let requests = world.resource_mut::<Requests>().into_inner();
        requests.last_id += 1;
        let id = requests.last_id;
        let reply = PendingReply {
            to: request.reply_to,
            lines: Vec::new(),
        };
        requests.running.insert(id, reply);
        commands::run_remote(world, id, &request.line);
    }
}

fn collect_line(world: &mut World, ReplyEvent { to, text }: &ReplyEvent) {
    if let To::Remote(id) = to
        && let Some(reply) = world.resource_mut::<Requests>().running.get_mut(id)
    {
        reply.lines.push(text.plain());
    }
}

/// All the lines of one reply come in one tick, so a reply that has any is whole.
fn send_replies(mut requests: ResMut<Requests>) {
    let finished = requests
        .running
        .extract_if(|_, reply| !reply.lines.is_empty());
    for (_, reply) in finished {
        _ = reply.to.send(reply.lines.join("\n").trim_end().to_owned());
    }
}
