//! The boards of all modules, as the files last had them.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use super::board::{BoardNames, PeriodBoard};
use crate::state::changes;

pub type BoardSource = fn(&World) -> Vec<Arc<PeriodBoard>>;

#[derive(Resource, Default)]
pub(super) struct Boards {
    pub(super) sources: Vec<(BoardNames, BoardSource)>,
    /// Those that count the gains in the stored variable of this name.
    pub(super) by_variable: FxHashMap<String, Arc<Vec<Arc<PeriodBoard>>>>,
}

pub(super) fn all(world: &World) -> Vec<Arc<PeriodBoard>> {
    let sources = world
        .get_resource::<Boards>()
        .into_iter()
        .flat_map(|boards| &boards.sources);
    sources.flat_map(|(_, source)| source(world)).collect()
}

pub fn find(world: &World, module: &str, id: &str) -> Option<Arc<PeriodBoard>> {
    all(world)
        .into_iter()
        .find(|board| board.names.module == module && board.id == id)
}

/// Asks to hear of each change to a variable that a board counts.
pub(super) fn gather(world: &mut World) {
    let mut by_variable = FxHashMap::<_, Arc<Vec<_>>>::default();
    for board in all(world) {
        for name in board.stored_names(world) {
            Arc::make_mut(by_variable.entry(name).or_default()).push(board.clone());
        }
    }
    changes::watch(world, "periods", by_variable.keys().cloned());
    world.resource_mut::<Boards>().by_variable = by_variable;
}
