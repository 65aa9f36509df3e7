//! The gameplay of the stand-alone server: what a farm, mine and rank-up game needs and no more.
//! A server with gameplay of its own leaves this out, and sends the core's harvest and kill events.
//!
//! This crate writes no packets: it asks `rungstone_host` to show things. Each module uses only
//! those before it:
//!
//! 1. `blocks`, `hitbox` and `mob_kinds`: facts about the game.
//! 2. `village`: the starter world. `map_spawn`: where players start on the owner's own map.
//! 3. `terrain`: the blocks of this world, and their way to clients and to the database.
//! 4. `config`: the owner's file, with its regions.
//! 5. `protection`: whether a block may change, and who may enter a region.
//! 6. `mine_exits`: the way out of a mine. `selection`: the box that is chosen for a region.
//! 7. `landing`: where a teleport can end. `players`: game modes, places, health and falling.
//! 8. `drops`: items on the ground. `mines`: regions that refill.
//! 9. `building`, `growth`, `mobs` and `movement`: the rules of play.
//! 10. `pasting`: putting a schematic into the world.
//! 11. `commands`: `/tp`, `/fill`, `/region` and the like.
//! 12. `map_check`: what `rungstone check` says of the map. [`workplaces`]: what
//!     `rungstone pace` knows of it.

mod blocks;
mod building;
mod commands;
mod config;
mod drops;
mod growth;
mod hitbox;
mod landing;
mod map_check;
mod map_spawn;
mod mine_exits;
mod mines;
mod mob_kinds;
mod mobs;
mod movement;
mod pasting;
mod players;
mod protection;
mod selection;
mod terrain;
mod village;
pub mod workplaces;

use rungstone_core::access::ground::TerrainRules;
use rungstone_core::prelude::*;
use rungstone_core::state::base_world::BaseWorldLookup;
use rungstone_core::state::rooms::RoomLookup;

pub use self::map_check::{MapReport, check_map};

/// Adds the terrain, and the rules for playing in it.
pub struct WorldPlugin;

impl Plugin for WorldPlugin {
    fn build(&self, app: &mut App) {
        rungstone_host::add_scene::<drops::DroppedItems>(app);
        // Listeners run in the order in which they are added here.
        app.add_messages("world")
            .add_config::<config::WorldConfig>()
            .add_commands(commands::all())
            .insert_resource(RoomLookup(config::region_id_at))
            .insert_resource(BaseWorldLookup(config::base_name))
            .insert_resource(TerrainRules {
                landing: landing::find,
                has_region: protection::has_region,
            })
            .on(config::open_base_world)
            .add_plugins((
                terrain::TerrainPlugin,
                players::PlayersPlugin,
                growth::GrowthPlugin,
                drops::DropsPlugin,
                mobs::MobsPlugin,
                movement::MovementPlugin,
                building::BuildingPlugin,
                mines::MinesPlugin,
            ))
            .init_resource::<selection::Selections>()
            .on(selection::draw_outlines)
            .on(selection::forget)
            .init_resource::<pasting::Pastes>()
            .on(pasting::go_on);
    }
}
