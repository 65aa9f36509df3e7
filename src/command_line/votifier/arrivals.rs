//! The tick's side: handing the votes that arrive to their module.

use std::net::TcpListener;
use std::path::Path;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::Context;
use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use rungstone_core::runtime::TickSet;
use rungstone_modules::receive_vote;

use super::connection::{Arrival, Service};
use super::key;
use super::settings::VotifierSettings;
use crate::command_line::sockets::{self, MAX_CONNECTIONS};

#[derive(Resource)]
struct Arrivals(Mutex<Receiver<Arrival>>);

/// Starts listening. `dir` is the server folder.
pub(crate) fn attach(app: &mut App, dir: &Path, settings: VotifierSettings) -> anyhow::Result<()> {
    let key = key::load(dir).with_context(|| format!("cannot use the key in {}", key::FOLDER))?;
    let listener = TcpListener::bind(settings.address)
        .with_context(|| format!("cannot listen for votes on {}", settings.address))?;
    tracing::info!("Votifier is at {}", listener.local_addr()?);

    let (arrivals, incoming) = sync_channel(MAX_CONNECTIONS);
    app.insert_resource(Arrivals(incoming.into()))
        .add_systems(Update, take_votes.in_set(TickSet::Input));
    let service = Service {
        token: settings.token,
        key,
        arrivals,
    };
    sockets::accept(listener, "Votifier", move |stream, peer, slots| {
        _ = service.serve(stream, peer, slots);
    });
    Ok(())
}

fn take_votes(world: &mut World) {
    let arrived: Vec<_> = match world.resource::<Arrivals>().0.lock() {
        Ok(incoming) => incoming.try_iter().collect(),
        Err(_) => return,
    };
    for Arrival { vote, reply_to } in arrived {
        let on_stored = reply_to.clone();
        if let Err(cause) = receive_vote(world, vote, move || _ = on_stored.try_send(Ok(()))) {
            _ = reply_to.try_send(Err(cause));
        }
    }
}
