//! The gameplay of the stand-alone server: what a farm, mine and rank-up game needs and no more.
//! A server with gameplay of its own leaves this out, and sends the core's harvest and kill events.

mod blocks;
mod commands;
mod config;
mod containers;
mod digging;
mod drops;
mod falling;
mod gliding;
mod growth;
mod health;
mod lids;
mod mobs;
mod movement;
mod nearby;
mod placing;
mod players;
mod protection;
mod regions;
mod sounds;
mod terrain;
mod village;

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::StartEvent;
use rungstone_core::runtime::profiler::measured;
use rungstone_core::state::rooms::RoomLookup;
use valence::client::UpdateClientsSet;
use valence::prelude::{IntoSystemConfigs, PostUpdate};

pub struct WorldPlugin;

impl Plugin for WorldPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("world")
            .add_config::<config::Settings>()
            .add_commands(commands::all())
            .on(|world, _: &StartEvent| terrain::open(world))
            .add_plugins((
                terrain::TerrainPlugin,
                players::PlayersPlugin,
                health::HealthPlugin,
            ))
            .add_plugins((growth::GrowthPlugin, drops::DropsPlugin, mobs::MobsPlugin))
            .add_plugins((gliding::GlidingPlugin, movement::MovementPlugin))
            .insert_resource(RoomLookup(|world, position| {
                Some(
                    world
                        .config::<config::Settings>()
                        .region_at(position)?
                        .id
                        .clone(),
                )
            }))
            .init_resource::<regions::Refills>()
            .init_resource::<nearby::News>()
            .init_resource::<lids::OpenLids>()
            .add_systems(
                PostUpdate,
                measured("world", nearby::tell).before(UpdateClientsSet),
            )
            .on(regions::refill)
            .on(digging::dig)
            .on(placing::use_block)
            .on(containers::close_if_far)
            .on(lids::follow_windows);
    }
}
