//! The baseline: Valence with a flat world and movement, and none of Rungstone's code. Its plugins,
//! executor and ground are those of the real server. It has Valence's own networking.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use bevy_ecs::schedule::ExecutorKind;
use bevy_tasks::{ComputeTaskPool, TaskPool};
use valence::ServerSettings;
use valence::client::despawn_disconnected_clients;
use valence::entity::hitbox::HitboxPlugin;
use valence::inventory::InventoryPlugin;
use valence::prelude::*;

use crate::child;
use crate::layout::Layout;
use crate::wire::{TICK, VIEW_DISTANCE};

/// Valence compresses on the tick, so only chunks are long enough for it here.
const COMPRESSION_THRESHOLD: u32 = 4096;

#[derive(Resource)]
struct FlatWorld {
    layer: Entity,
    chunk: UnloadedChunk,
    layout: Layout,
}

pub(crate) fn serve(layout: Layout) -> anyhow::Result<()> {
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
    let compression_threshold = Some(COMPRESSION_THRESHOLD);
    let mut app = App::new();
    app.insert_resource(ServerSettings {
        compression_threshold,
        ..Default::default()
    })
    .insert_resource(NetworkSettings {
        address,
        connection_mode: ConnectionMode::Offline,
        max_players: 4000,
        max_connections: 4000,
        ..Default::default()
    })
    .add_plugins(
        DefaultPlugins
            .build()
            .disable::<InventoryPlugin>()
            .disable::<HitboxPlugin>(),
    )
    .add_systems(Startup, move |world: &mut World| {
        make_flat_world(world, layout)
    })
    .add_systems(
        Update,
        (
            (place_new_players, load_chunks).chain(),
            despawn_disconnected_clients,
        ),
    );
    ComputeTaskPool::init(TaskPool::new);
    for (_, schedule) in app.world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor_kind(ExecutorKind::SingleThreaded);
    }
    app.finish();
    app.cleanup();
    app.update();
    while TcpStream::connect(address).is_err() {
        std::thread::sleep(Duration::from_millis(1));
    }
    println!("listening on {address}");
    let mut next_tick = Instant::now();
    loop {
        let began = Instant::now();
        app.update();
        child::report_tick(began.elapsed());
        next_tick = (next_tick + TICK).max(Instant::now() - 5 * TICK);
        std::thread::sleep(next_tick.saturating_duration_since(Instant::now()));
    }
}

fn make_flat_world(world: &mut World, layout: Layout) {
    let mut chunk = UnloadedChunk::with_height(384);
    for section in 0..8 {
        chunk.fill_block_state_section(section, BlockState::STONE);
    }
    let soil = (125..128).map(|y| (y, BlockState::DIRT));
    for (y, state) in soil.chain([(0, BlockState::BEDROCK), (128, BlockState::GRASS_BLOCK)]) {
        for column in 0..256 {
            chunk.set_block_state(column % 16, y, column / 16, state);
        }
    }
    let layer = LayerBundle::new(
        ident!("overworld"),
        world.resource(),
        world.resource(),
        world.resource(),
    );
    let layer = world.spawn(layer).id();
    world.insert_resource(FlatWorld {
        layer,
        chunk,
        layout,
    });
}

fn place_new_players(
    mut new: Query<
        (
            &Username,
            &mut Position,
            &mut ViewDistance,
            &mut EntityLayerId,
            &mut VisibleChunkLayer,
            &mut VisibleEntityLayers,
        ),
        Added<Client>,
    >,
    flat: Res<FlatWorld>,
) {
    for (name, mut position, mut distance, mut own, mut chunks, mut entities) in &mut new {
        position.0 = flat.layout.step(name.0[1..].parse().unwrap_or(0), 0).0;
        distance.set(VIEW_DISTANCE);
        own.0 = flat.layer;
        chunks.0 = flat.layer;
        entities.0 = [flat.layer].into();
    }
}

fn load_chunks(
    views: Query<(View, OldView, Ref<Client>)>,
    mut layers: Query<&mut ChunkLayer>,
    flat: Res<FlatWorld>,
) {
    let mut layer = layers.single_mut();
    for (view, old, client) in &views {
        if client.is_added() || view.get() != old.get() {
            for at in view.get().iter() {
                if layer.chunk(at).is_none() {
                    layer.insert_chunk(at, flat.chunk.clone());
                }
            }
        }
    }
}
