//! A Valence server with a world and rules of its own, which adds Rungstone's plugins. It does not
//! authenticate players.
//!
//! `cargo run --example own_server -- [folder] [address]`

use rungstone::events::{HarvestEvent, Harvested, RankupEvent, emit};
use rungstone::module::Extend;
use rungstone::{Rungstone, player_of};
use valence::action::{DiggingEvent, DiggingState};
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
    app.insert_resource(NetworkSettings {
        address,
        connection_mode: ConnectionMode::Offline,
        ..Default::default()
    })
    .add_plugins(DefaultPlugins.build().disable::<InventoryPlugin>())
    .add_systems(Startup, build_world)
    .add_systems(Update, (spawn_players, harvest));

    let rungstone = Rungstone::new(folder).with_console();
    rungstone.write_defaults()?;
    for warning in rungstone.install(&mut app)? {
        println!("{warning}");
    }
    app.on(|world, RankupEvent { player, rank, .. }| {
        println!("{} is now {rank}", player.name(world))
    });

    app.run();
    Ok(())
}

/// A platform with a row of wheat.
fn build_world(
    mut commands: Commands,
    server: Res<Server>,
    dimensions: Res<DimensionTypeRegistry>,
    biomes: Res<BiomeRegistry>,
) {
    let mut layer = LayerBundle::new(ident!("overworld"), &dimensions, &biomes, &server);
    layer.chunk.insert_chunk([0, 0], UnloadedChunk::new());
    for x in 0..16 {
        for z in 0..16 {
            layer.chunk.set_block([x, FLOOR, z], BlockState::FARMLAND);
        }
        layer.chunk.set_block(
            [x, FLOOR + 1, 4],
            BlockState::WHEAT.set(PropName::Age, PropValue::_7),
        );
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
    for (mut own, mut chunks, mut entities, mut position) in &mut clients {
        own.0 = layers.single();
        chunks.0 = layers.single();
        entities.0.insert(layers.single());
        position.set([2.5, f64::from(FLOOR + 1), 2.5]);
    }
}

/// This server decides what can be broken, and tells Rungstone.
fn harvest(
    mut digs: EventReader<DiggingEvent>,
    mut layers: Query<&mut ChunkLayer>,
    mut commands: Commands,
) {
    let mut layer = layers.single_mut();
    for dig in digs.iter().filter(|dig| dig.state == DiggingState::Start) {
        let state = layer
            .block(dig.position)
            .map_or(BlockState::AIR, |block| block.state);
        if state.to_kind() == BlockKind::Wheat {
            layer.set_block(dig.position, BlockState::AIR);
            let client = dig.client;
            commands.add(move |world: &mut World| report_harvest(world, client, state));
        }
    }
}

fn report_harvest(world: &mut World, client: Entity, state: BlockState) {
    let Some(player) = player_of(world, client) else {
        return;
    };
    let block = Harvested {
        state,
        was_placed: false,
    };
    emit(
        world,
        HarvestEvent {
            player,
            block,
            fell_above: Vec::new(),
        },
    );
}
