//! Which block opens which crate. The blocks are listed in YAML, so they outlive any edit of the
//! world.

use std::sync::Arc;

use bevy_ecs::prelude::Resource;

use super::definition::Crate;
use super::registry;
use crate::config::{Folder, Location, edit_list};
use crate::model::minecraft::BlockPos;
use crate::prelude::*;
use crate::runtime::events::{ReloadEvent, StartEvent};
use crate::state::{base_world, bound_blocks};

/// The bound blocks of all crates.
#[derive(Resource, Default)]
pub(super) struct BoundCrates(Vec<CrateBlock>);

#[derive(Clone)]
pub(super) struct CrateBlock {
    pub(super) position: BlockPos,
    pub(super) the_crate: Arc<Crate>,
}

pub(super) fn bind_at_start(world: &mut World, _: &StartEvent) {
    bind_from_files(world);
}

pub(super) fn bind_after_reload(world: &mut World, _: &ReloadEvent) {
    bind_from_files(world);
}

fn bind_from_files(world: &mut World) {
    let mut blocks = Vec::new();
    for the_crate in registry::all(world) {
        let listed = the_crate.settings.blocks.iter();
        for location in listed.filter(|&&it| base_world::holds(world, it)) {
            let position = location.block;
            let the_crate = the_crate.clone();
            blocks.push(CrateBlock {
                position,
                the_crate,
            });
        }
    }
    bind(world, blocks);
}

pub(super) fn all(world: &World) -> &[CrateBlock] {
    &world.resource::<BoundCrates>().0
}

pub(super) fn crate_at(world: &World, position: BlockPos) -> Option<Arc<Crate>> {
    let block = all(world).iter().find(|block| block.position == position)?;
    Some(block.the_crate.clone())
}

pub(super) fn positions(world: &World, the_crate: &Crate) -> Vec<BlockPos> {
    let own = all(world)
        .iter()
        .filter(|block| block.the_crate.id == the_crate.id);
    own.map(|block| block.position).collect()
}

pub(super) fn add(world: &mut World, the_crate: &Arc<Crate>, position: BlockPos) -> Outcome {
    edit_file(world, the_crate, |entries| {
        entries.retain(|entry| !names(entry, position));
        entries.push(format_place(position));
    })?;

    let mut blocks = all(world).to_vec();
    let the_crate = the_crate.clone();
    blocks.push(CrateBlock {
        position,
        the_crate,
    });
    bind(world, blocks);
    Ok(())
}

pub(super) fn remove(world: &mut World, the_crate: &Crate, position: BlockPos) -> Outcome {
    edit_file(world, the_crate, |entries| {
        entries.retain(|entry| !names(entry, position));
    })?;

    let mut blocks = all(world).to_vec();
    blocks.retain(|block| block.the_crate.id != the_crate.id || block.position != position);
    bind(world, blocks);
    Ok(())
}

pub(super) fn clear(world: &mut World, the_crate: &Crate) -> Outcome {
    edit_file(world, the_crate, Vec::clear)?;

    let mut blocks = all(world).to_vec();
    blocks.retain(|block| block.the_crate.id != the_crate.id);
    bind(world, blocks);
    Ok(())
}

fn names(entry: &str, position: BlockPos) -> bool {
    Location::parse(entry).is_ok_and(|location| location.block == position)
}

/// Changes the crate's list of blocks. Other edits in the same file wait for a reload.
fn edit_file(world: &World, the_crate: &Crate, change: impl FnOnce(&mut Vec<String>)) -> Outcome {
    let list = &the_crate.block_list;
    let keys: Vec<_> = list.keys.iter().map(String::as_str).collect();
    edit_list(world.resource::<Folder>(), list.file, &keys, change).map_err(|cause| {
        the_crate
            .messages
            .blocks_not_saved
            .clone()
            .with("cause", cause)
    })
}

fn bind(world: &mut World, blocks: Vec<CrateBlock>) {
    let positions: Vec<_> = blocks.iter().map(|block| block.position).collect();
    bound_blocks::set(world, "crates", &positions);
    world.insert_resource(BoundCrates(blocks));
}

/// A position as files and messages write it.
pub(super) fn format_place(BlockPos { x, y, z }: BlockPos) -> String {
    format!("world,{x},{y},{z}")
}
