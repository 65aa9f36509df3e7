//! Where panels hang, and the commands that hang them.

use std::collections::HashMap;

use bevy_ecs::system::Resource;
use rungstone_core::commands::Form;
use rungstone_core::config::{Folder, Location, edit_values};
use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;
use rungstone_core::state::base_world;

use super::commands::PANEL;
use super::config::{FACINGS, FILE, Panels, Placement, check_room_has_space};

/// Where each panel hangs now, by its id. A command changes both this and the file, and does not
/// reload, so that any other edits in the file do not take effect by surprise.
#[derive(Resource, Default)]
pub(super) struct Placements(pub(super) HashMap<String, Placement>);

pub(super) fn commands() -> [Form; 3] {
    [
        command("leaderboardadmin place <panel>", place).arg(PANEL),
        command("leaderboardadmin move <panel>", place).arg(PANEL),
        command("leaderboardadmin remove <panel>", remove).arg(PANEL),
    ]
}

/// Hangs every panel where the file says.
pub(super) fn load(world: &mut World) {
    let placements = world
        .config::<Panels>()
        .all
        .values()
        .filter_map(|panel| Some((panel.id.clone(), panel.placement?)))
        .filter(|(_, placement)| base_world::holds(world, placement.location))
        .collect();
    world.insert_resource(Placements(placements));
}

/// Hangs a panel at the admin's feet, so that it faces them once they step back.
fn place(world: &mut World, call: &Call) -> Outcome {
    let panel = call.get(&PANEL)?;
    let admin = call.sender()?.presence(world).cloned().unwrap_or_default();
    let block = BlockPos::from_pos(admin.position);
    let quarter_turns = (admin.yaw / 90.0 + 2.0).round().rem_euclid(4.0);
    let (facing_name, facing) = FACINGS[quarter_turns as usize];

    let Placements(placements) = world.resource();
    let others = placements
        .iter()
        .filter(|(id, _)| **id != panel.id)
        .map(|(_, placement)| *placement);
    check_room_has_space(world, block, others)?;

    let written = format!("world,{},{},{}", block.x, block.y, block.z);
    let location = Location {
        block,
        is_starter_only: false,
    };
    let values = [("location", written.as_str()), ("facing", facing_name)];
    write_to_file(world, &panel.id, &values)?;
    let mut placements = world.resource_mut::<Placements>();
    placements
        .0
        .insert(panel.id.clone(), Placement { location, facing });

    let reply = notice("leaderboards.admin.placed")
        .with("panel", &panel.id)
        .with("place", written);
    call.reply(world, reply);
    Ok(())
}

fn remove(world: &mut World, call: &Call) -> Outcome {
    let panel = call.get(&PANEL)?;
    write_to_file(world, &panel.id, &[("location", "")])?;
    world.resource_mut::<Placements>().0.remove(&panel.id);

    let reply = notice("leaderboards.admin.removed").with("panel", &panel.id);
    call.reply(world, reply);
    Ok(())
}

fn write_to_file(world: &World, id: &str, values: &[(&str, &str)]) -> Outcome {
    edit_values(world.resource::<Folder>(), FILE, &["panels", id], values)
        .map_err(|cause| notice("leaderboards.admin.not-saved").with("cause", cause))
}
