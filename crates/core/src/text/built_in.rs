//! The placeholders that are there whichever modules are on.

use super::placeholders::Placeholder;
use crate::runtime::profiler;
use crate::state::player;
use crate::state::presence::Presence;

pub(super) fn placeholders() -> [Placeholder; 8] {
    [
        Placeholder::of_player("player_name", "The player's name", |world, player, _| {
            Some(player.name(world).to_owned())
        }),
        Placeholder::of_player("player_uuid", "The player's UUID", |world, player, _| {
            Some(player.uuid(world).to_string())
        }),
        of_presence(
            "player_x",
            "The block that the player is in: x",
            |presence| presence.position.x.floor(),
        ),
        of_presence(
            "player_y",
            "The block that the player is in: y",
            |presence| presence.position.y.floor(),
        ),
        of_presence(
            "player_z",
            "The block that the player is in: z",
            |presence| presence.position.z.floor(),
        ),
        of_presence("player_health", "Health, of 20", |presence| {
            presence.health.into()
        }),
        Placeholder::of_server("server_online", "Players online", |world, _| {
            Some(player::count_seen(world))
        }),
        Placeholder::of_server("server_tps", "Ticks a second, of 20", |world, _| {
            Some(format!("{:.1}", profiler::ticks_per_second(world)))
        }),
    ]
}

fn of_presence(
    pattern: &str,
    description: &'static str,
    read: fn(&Presence) -> f64,
) -> Placeholder {
    Placeholder::of_player(pattern, description, move |world, player, _| {
        let tenths = (read(player.presence(world)?) * 10.0).round();
        // Adding zero turns `-0` into `0`.
        Some((tenths / 10.0 + 0.0).to_string())
    })
}
