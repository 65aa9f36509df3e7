//! Where panels hang, and the commands that hang them.

use std::collections::HashMap;

use bevy_ecs::system::Resource;
use rungstone_core::config::{Folder, Severity, edit_values};
use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, StartEvent};
use rungstone_core::state::rooms::room_at;

use super::commands::PANEL;
use super::config::{FILE, Panels};

/// In the order of a player's yaw.
const FACINGS: [(&str, u8); 4] = [("south", 0), ("west", 1), ("north", 2), ("east", 3)];

pub(super) struct PlacementPlugin;

impl Plugin for PlacementPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Placements>()
            .add_commands([
                command("leaderboardadmin place <panel>", place).arg(PANEL),
                command("leaderboardadmin move <panel>", place).arg(PANEL),
                command("leaderboardadmin remove <panel>", remove).arg(PANEL),
            ])
            .on(|world, _: &StartEvent| world.insert_resource(as_in_file(world)))
            .on(|world, _: &ReloadEvent| world.insert_resource(as_in_file(world)));
    }
}

#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) block: BlockPos,
    /// Quarter turns from south.
    pub(super) facing: u8,
}

/// By panel. A command changes this and the file, so that other edits there wait for a reload.
#[derive(Resource, Default)]
pub(super) struct Placements(pub(super) HashMap<String, Placement>);

fn as_in_file(world: &World) -> Placements {
    let panels = world.config::<Panels>();
    Placements(
        panels
            .all
            .values()
            .filter_map(|panel| Some((panel.id.clone(), panel.placement?)))
            .collect(),
    )
}

pub(super) fn read(id: &str, panel: &Field) -> Option<Placement> {
    let (location, facing) = (
        panel.get("location"),
        panel.get("facing").choice("facing", &FACINGS),
    );
    let (id, block) = (
        id.to_owned(),
        Some(&location).filter(|it| !it.is_empty())?.optional()?,
    );
    location.check_later(move |world| {
        let panels = world.config::<Panels>();
        let earlier = panels
            .all
            .values()
            .take_while(|other| other.id != id)
            .filter_map(|other| other.placement);
        check_room(world, block, earlier)
            .map_err(|refusal| (Severity::Error, refusal.bare(world).plain()))
    });
    Some(Placement {
        block,
        facing: facing.unwrap_or(0),
    })
}

fn check_room(world: &World, block: BlockPos, others: impl Iterator<Item = Placement>) -> Outcome {
    let (Some(room), most) = (
        room_at(world, block),
        world.config::<Panels>().most_per_room,
    ) else {
        return Ok(());
    };
    if others
        .filter(|other| room_at(world, other.block).as_ref() == Some(&room))
        .count()
        >= most
    {
        return Err(notice("leaderboards.admin.room-full")
            .with("room", room)
            .with("most", most));
    }
    Ok(())
}

fn save(world: &World, id: &str, values: &[(&str, &str)]) -> Outcome {
    let saved = edit_values(world.resource::<Folder>(), FILE, &["panels", id], values);
    saved.map_err(|cause| notice("leaderboards.admin.not-saved").with("cause", cause))
}

/// It faces the admin once they step back.
fn place(world: &mut World, call: &Call) -> Outcome {
    let (panel, admin) = (
        call.get(&PANEL)?,
        call.sender()?.presence(world).cloned().unwrap_or_default(),
    );
    let (block, (facing_name, facing)) = (
        BlockPos::from_pos(admin.position),
        FACINGS[(admin.yaw / 90.0 + 2.0).round().rem_euclid(4.0) as usize],
    );
    let others = world
        .resource::<Placements>()
        .0
        .iter()
        .filter(|(id, _)| **id != panel.id);
    check_room(world, block, others.map(|(_, placement)| *placement))?;
    let location = format!("world,{},{},{}", block.x, block.y, block.z);
    save(
        world,
        &panel.id,
        &[("location", &location), ("facing", facing_name)],
    )?;
    world
        .resource_mut::<Placements>()
        .0
        .insert(panel.id.clone(), Placement { block, facing });
    call.reply(
        world,
        notice("leaderboards.admin.placed")
            .with("panel", &panel.id)
            .with("place", location),
    );
    Ok(())
}

fn remove(world: &mut World, call: &Call) -> Outcome {
    let panel = call.get(&PANEL)?;
    save(world, &panel.id, &[("location", "")])?;
    world.resource_mut::<Placements>().0.remove(&panel.id);
    call.reply(
        world,
        notice("leaderboards.admin.removed").with("panel", &panel.id),
    );
    Ok(())
}
