//! Connecting the world to its store when the server starts.

use bevy_ecs::prelude::*;
use rungstone_store::contract::{BlockRow, Store, Stored};

use super::network;
use super::queue::Saving;
use crate::state::holder::{Holder, ThisServer, Variables};
use crate::view::outbox::Outbox;

/// The changed blocks that were in the store, for the world to take.
#[derive(Resource)]
pub struct StoredBlocks(pub Vec<BlockRow>);

/// Gives the world its store, and takes in what was read from it at the start.
pub fn attach(world: &mut World, store: Box<dyn Store>, stored: Stored) {
    let keeper = ThisServer.keeper(world);
    let variables = Variables::new(world, stored.variables);
    world.entity_mut(keeper).insert(variables);
    world.insert_resource(StoredBlocks(stored.blocks));
    let mut saving = world.resource_mut::<Saving>();
    saving.store = Some(store);
    saving.server_id = stored.server_id;
    network::apply_report(world, stored.peer_news);
    // Nobody is here to be told what the shared variables turned out to be.
    world.resource_mut::<Outbox>().take();
}
