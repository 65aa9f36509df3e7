//! The adapter to Valence: packets become calls on the core, and its outputs become packets.

mod blocks;
mod broadcast;
mod connections;
pub mod events;
mod guard;
mod input;
mod limbo;
mod movement;
mod network;
mod output;
mod picking;
mod predictions;
mod respawn;
mod skins;
mod teleports;
mod view;

use rungstone_core::Extend;
use rungstone_core::runtime::TickSet;
use rungstone_core::runtime::profiler::measured;
use rungstone_core::state::bound_blocks::BlockLookup;
use valence::client::{FlushPacketsSet, SpawnClientsSet, UpdateClientsSet};
use valence::inventory::InventoryPlugin;
use valence::layer::UpdateLayersPreClientSet;
use valence::prelude::*;

pub use self::blocks::correct_block;
pub use self::broadcast::{write_lid, write_sound};
pub use self::connections::{MaxViewDistance, client_of, is_deserted, player_of, with_client};
pub use self::movement::MoveCheck;
pub use self::network::{ServerList, Traffic, replace_network};
pub use self::output::atmosphere::{TimeOfDay, send_time};
pub use self::output::illusions::appearances;
pub use self::output::props::spawn_with_item;
pub use self::respawn::respawn;
pub use self::teleports::put_back;
pub use self::view::{centre_view, send_bulk};

pub struct HostPlugin;

impl Plugin for HostPlugin {
    fn build(&self, app: &mut App) {
        app.world
            .get_resource_or_insert_with(|| BlockLookup(blocks::look_up));
        app.init_resource::<connections::Connections>()
            .init_resource::<input::Arrivals>()
            .init_resource::<MaxViewDistance>()
            .init_resource::<TimeOfDay>()
            .init_resource::<predictions::Unacknowledged>()
            .init_resource::<teleports::Teleports>()
            .on(teleports::follow)
            .on(connections::admit)
            .on(connections::refuse)
            .on(skins::remember)
            .on(network::describe_again)
            .on(limbo::enter)
            .on(limbo::unlist)
            .on(limbo::reassure)
            .on(output::commands::on_permissions)
            .add_systems(Startup, connections::allow_slow_keep_alives)
            .add_systems(Startup, input::join_event_loop)
            .add_systems(First, respawn::return_to_layers)
            .add_systems(
                PreUpdate,
                (connections::accept, guard::note_teleports)
                    .after(SpawnClientsSet)
                    .before(TickSet::Receive),
            )
            .add_systems(
                Update,
                measured(
                    "input",
                    (
                        input::read_arrivals,
                        movement::follow_bodies.pipe(movement::announce_steps),
                        apply_deferred,
                        connections::watch,
                    )
                        .chain(),
                )
                .in_set(TickSet::Input),
            )
            .add_systems(
                Update,
                measured(
                    "output",
                    (
                        limbo::leave,
                        output::locale::release,
                        output::deliver,
                        output::windows::sync,
                        output::commands::send_trees,
                        output::hud::age,
                        output::illusions::repeat,
                        output::atmosphere::end_fades,
                    )
                        .chain(),
                )
                .after(TickSet::Save),
            )
            .add_systems(
                PostUpdate,
                measured("equipment", output::equipment::notice_changes)
                    .before(UpdateLayersPreClientSet),
            )
            .add_systems(
                PostUpdate,
                measured("equipment", output::equipment::send)
                    .after(UpdateClientsSet)
                    .before(FlushPacketsSet),
            )
            .add_systems(
                PostUpdate,
                (
                    view::centre_on_join,
                    respawn::describe_new_players,
                    predictions::withhold,
                )
                    .chain()
                    .after(UpdateLayersPreClientSet)
                    .before(UpdateClientsSet),
            )
            .add_systems(
                PostUpdate,
                (predictions::acknowledge, teleports::forget)
                    .after(UpdateClientsSet)
                    .before(FlushPacketsSet),
            );
    }

    #[expect(
        clippy::panic,
        reason = "a mistake in the program, found before it serves anyone"
    )]
    fn finish(&self, app: &mut App) {
        if app.is_plugin_added::<InventoryPlugin>() {
            panic!(
                "Valence's InventoryPlugin lets clients make items from nothing. Build the app \
                 with `DefaultPlugins.build().disable::<InventoryPlugin>()`."
            );
        }
    }
}
