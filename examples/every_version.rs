//! A Valence server with a world of its own, which every supported client version can join. It does
//! not authenticate players.
//!
//! `cargo run --example every_version -- [folder] [address]`

use rungstone::{Rungstone, ServerList};
use valence::inventory::InventoryPlugin;
use valence::prelude::*;

const FLOOR: i32 = 64;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().unwrap_or("server".to_owned());
    let address = arguments
        .next()
        .unwrap_or("127.0.0.1:25565".to_owned())
        .parse()?;

    let mut app = App::new();
    let plugins = DefaultPlugins.build().disable::<InventoryPlugin>();
    app.add_plugins(rungstone::every_version(
        plugins,
        address,
        ConnectionMode::Offline,
    )?)
    .add_systems(Startup, build_world)
    .add_systems(Update, spawn_players);
    app.world.resource_mut::<ServerList>().motd = "An island of moss".into();

    let rungstone = Rungstone::new(folder).with_console();
    rungstone.write_defaults()?;
    for warning in rungstone.install(&mut app)? {
        println!("{warning}");
    }
    app.run();
    Ok(())
}

/// One chunk of moss, in a biome of this server's own.
fn build_world(
    mut commands: Commands,
    server: Res<Server>,
    dimensions: Res<DimensionTypeRegistry>,
    mut biomes: ResMut<BiomeRegistry>,
) {
    let biome = biomes
        .insert(ident!("island:moss"), Biome::default())
        .unwrap_or_default();
    let mut chunk = UnloadedChunk::with_height(384);
    chunk.fill_biomes(biome);
    let mut layer = LayerBundle::new(ident!("overworld"), &dimensions, &biomes, &server);
    layer.chunk.insert_chunk([0, 0], chunk);
    for x in 0..16 {
        for z in 0..16 {
            layer.chunk.set_block([x, FLOOR, z], BlockState::MOSS_BLOCK);
        }
    }
    commands.spawn(layer);
}

fn spawn_players(
    mut clients: Query<
        (
            &mut EntityLayerId,
            &mut VisibleChunkLayer,
            &mut VisibleEntityLayers,
            &mut Position,
        ),
        Added<Client>,
    >,
    layers: Query<Entity, With<ChunkLayer>>,
) {
    let layer = layers.single();
    for (mut own_layer, mut chunks, mut entities, mut position) in &mut clients {
        own_layer.0 = layer;
        chunks.0 = layer;
        entities.0.insert(layer);
        position.set([8.5, f64::from(FLOOR + 1), 8.5]);
    }
}
