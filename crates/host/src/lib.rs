//! The adapter to Valence: packets become calls on the core, and its outputs become packets.
//!
//! Each module uses only those before it:
//!
//! 1. [`events`]: what a client says that it did, for a world to judge.
//! 2. `clients`: which client is which player.
//! 3. `connection`: sockets, the guard against bad packets, and closing.
//! 4. `output`: the core's outputs as packets.
//! 5. `body`: a player's health, teleports and respawning.
//! 6. `tracking`: which players and mobs each client is shown.
//! 7. `scene`: chunks, blocks, sounds and dropped items, for a world to show.
//! 8. `input`: packets as calls and events.
//! 9. `login`: how a connection becomes a player.

mod body;
mod clients;
mod connection;
pub mod events;
mod input;
mod login;
mod output;
mod scene;
mod tracking;

use rungstone_core::Extend;
use rungstone_core::access::visibility::VanishEvent;
use rungstone_core::runtime::TickSet;
use rungstone_core::runtime::profiler::measured;
use rungstone_core::state::bound_blocks::BlockLookup;
use rungstone_core::state::events::JoinEvent;
use rungstone_core::view::props::SkinLookup;
use valence::client::{FlushPacketsSet, SpawnClientsSet, UpdateClientsSet};
use valence::entity::ClearEntityChangesSet;
use valence::inventory::InventoryPlugin;
use valence::layer::UpdateLayersPreClientSet;
use valence::prelude::*;

pub use self::body::health::{show_death_screen, show_health, show_hurt};
pub use self::body::respawn::respawn;
use self::body::teleports;
pub use self::body::teleports::put_back;
pub use self::clients::{MaxViewDistance, client_of, player_of};
pub use self::connection::closing::is_deserted;
pub use self::connection::network::{ServerList, Traffic, replace_network};
use self::connection::{closing, guard, network};
pub use self::input::movement::MoveCheck;
use self::input::{movement, queue};
use self::login::{admission, limbo, skins};
pub use self::output::atmosphere::{TimeOfDay, send_time};
pub use self::output::blocks::{blocks_as_shown, correct_block, repeat_fake_blocks};
pub use self::scene::add_scene;
pub use self::scene::block_changes::{show_block, show_block_nearby};
pub use self::scene::broadcast::{show_block_data, show_bone_meal, show_lid, show_mob_hurt};
pub use self::scene::chunk_data::ShownChunk;
pub use self::scene::chunks::{PreparedChunk, centre_view, send_bulk, send_light, unload_chunk};
pub use self::scene::effects::{play_sound, show_block_breaking};
pub use self::scene::items::{ItemSource, ShownItem, hide_item, show_item, show_pickup};
pub use self::scene::sign_editor::open_sign_editor;
pub use self::scene::viewer::SceneViewer;
use self::scene::{chunks, predictions, sign_editor};
pub use self::tracking::TrackedLayer;

/// Connects the core to Valence's clients.
pub struct HostPlugin;

impl Plugin for HostPlugin {
    fn build(&self, app: &mut App) {
        app.world
            .get_resource_or_insert_with(|| BlockLookup(output::blocks::look_up));
        app.init_resource::<clients::ClientsByPlayer>()
            .init_resource::<queue::Arrivals>()
            .init_resource::<MaxViewDistance>()
            .init_resource::<TimeOfDay>()
            .init_resource::<tracking::Bodies>()
            .init_resource::<predictions::Unacknowledged>()
            .init_resource::<sign_editor::PendingEditors>()
            .init_resource::<teleports::Teleports>()
            .insert_resource(SkinLookup(skins::look_up))
            .on(teleports::follow)
            .on(admission::admit)
            .on(admission::refuse)
            .on(skins::remember)
            .on(network::describe_again)
            .on(limbo::enter)
            .on(limbo::unlist)
            .on(limbo::reassure)
            .on(output::commands::on_permissions)
            .on(output::commands::on_reload)
            .on(|world, &JoinEvent(player)| body::vanishing::follow(world, player))
            .on(|world, &VanishEvent(player)| body::vanishing::follow(world, player))
            .add_systems(Startup, closing::allow_slow_keep_alives)
            .add_systems(Startup, queue::join_event_loop)
            .add_systems(First, body::respawn::return_to_layers)
            .add_systems(First, body::vanishing::unlist_newcomers)
            .add_systems(
                PreUpdate,
                (admission::accept, guard::note_teleports)
                    .after(SpawnClientsSet)
                    .before(TickSet::Receive),
            )
            .add_systems(
                Update,
                measured(
                    "input",
                    (
                        queue::read_arrivals,
                        movement::follow_bodies.pipe(movement::announce_steps),
                        apply_deferred,
                        closing::close_finished,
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
                        output::delivery::deliver,
                        output::windows::sync,
                        output::commands::send_trees,
                        output::hud::count_down,
                        output::blocks::resend_fakes,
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
                measured("tracking", tracking::systems())
                    .after(UpdateClientsSet)
                    .before(ClearEntityChangesSet)
                    .before(FlushPacketsSet),
            )
            .add_systems(
                PostUpdate,
                (
                    chunks::centre_on_join,
                    body::respawn::describe_new_players,
                    predictions::withhold,
                )
                    .chain()
                    .after(UpdateLayersPreClientSet)
                    .before(UpdateClientsSet),
            )
            .add_systems(
                PostUpdate,
                (
                    predictions::acknowledge,
                    sign_editor::send,
                    teleports::forget,
                )
                    .after(UpdateClientsSet)
                    .before(FlushPacketsSet),
            )
            .add_systems(
                PostUpdate,
                guard::renew_large_buffers.after(FlushPacketsSet),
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
