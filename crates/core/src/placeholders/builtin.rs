use bevy_app::App;
use bevy_ecs::world::World;

use super::Placeholder;
use crate::player::{self, Player, Presence};
use crate::{Extend, pace, permissions};

pub(crate) fn add(app: &mut App) {
    let name = |world: &World, player: Player, _: &str| Some(player.name(world).to_owned());
    let uuid = |world: &World, player: Player, _: &str| Some(player.uuid(world).to_string());
    let group = |world: &World, player, _: &str| Some(permissions::primary_group(world, player));
    let prefix = |world: &World, player, _: &str| Some(permissions::prefix(world, player));
    let online = |world: &World, _: &str| Some(player::online(world).len());
    let tps = |world: &World, _: &str| Some(format!("{:.1}", pace::ticks_per_second(world)));
    app.add_placeholders([
        Placeholder::of_player("player_name", "The player's name", name),
        Placeholder::of_player("player_uuid", "The player's UUID", uuid),
        present("player_x", "The block that the player is in: x", |it| {
            it.position.x.floor()
        }),
        present("player_y", "The block that the player is in: y", |it| {
            it.position.y.floor()
        }),
        present("player_z", "The block that the player is in: z", |it| {
            it.position.z.floor()
        }),
        present("player_health", "Health, of 20", |it| it.health.into()),
        Placeholder::of_player(
            "luckperms_primary_group_name",
            "The heaviest group held",
            group,
        ),
        Placeholder::of_player("luckperms_prefix", "The heaviest prefix held", prefix),
        Placeholder::of_server("server_online", "Players online", online),
        Placeholder::of_server("server_tps", "Ticks a second, of 20", tps),
    ]);
}

fn present(pattern: &str, description: &'static str, read: fn(&Presence) -> f64) -> Placeholder {
    // Adding zero turns `-0` into `0`.
    Placeholder::of_player(pattern, description, move |world, player, _| {
        Some(((read(player.presence(world)?) * 10.0).round() / 10.0 + 0.0).to_string())
    })
}
