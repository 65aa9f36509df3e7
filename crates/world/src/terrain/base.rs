//! Where a chunk comes from before it is changed: the starter world, or the owner's map.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use rungstone_core::config::{Folder, STARTER};
use rungstone_core::state::base_world;
use rungstone_map::blocks::{BiomeIds, Replacements};
use rungstone_map::chunk::Chunk;
use rungstone_map::light::ChunkLight;
use rungstone_map::{Findings, Map, SavedChunk};
use rustc_hash::FxHashSet;
use valence::prelude::*;

use super::worker::Worker;
use crate::village::Village;

/// The settings that hold for as long as the server runs.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct BaseSettings {
    /// `starter`, or a path in the server folder.
    pub(crate) name: String,
    pub(crate) replacements: Replacements,
    pub(crate) light: Light,
    /// Whether the starter world has the places that version 1 lacked.
    pub(crate) is_larger: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Light {
    #[default]
    Natural,
    /// No light is sent, and clients draw everything at full brightness.
    Full,
}

/// The world as it was before anyone changed it. It is only ever read.
pub(super) enum Base {
    Starter(Village),
    Own {
        map: Arc<OwnMap>,
        reader: Worker<ChunkPos, (ChunkPos, BaseChunk)>,
        /// The chunks that the reader has been asked for, and that are not yet loaded.
        asked: FxHashSet<ChunkPos>,
    },
}

pub(super) struct BaseChunk {
    pub(super) blocks: Arc<Chunk>,
    /// It is right only while nothing has changed in the chunk or around it.
    pub(super) light: Option<Arc<ChunkLight>>,
}

pub(super) struct OwnMap {
    pub(super) map: Map,
    name: String,
    /// The half-generated chunks that are shown all the same.
    pub(super) shown_unfinished: FxHashSet<ChunkPos>,
    /// The damaged files that the log has named.
    named: Mutex<HashSet<String>>,
}

impl Base {
    pub(super) fn own(map: OwnMap) -> Self {
        let map = Arc::new(map);
        let shared = map.clone();
        Self::Own {
            map,
            reader: Worker::start(move |at| (at, shared.read(at))),
            asked: FxHashSet::default(),
        }
    }

    /// For the owner's map, this waits for the disk.
    pub(super) fn read_now(&self, world: &World, at: ChunkPos) -> BaseChunk {
        match self {
            Self::Own { map, .. } => map.read(at),
            Self::Starter(village) => BaseChunk {
                blocks: village.chunk(world, at),
                light: village.light(at),
            },
        }
    }
}

impl OwnMap {
    pub(super) fn open(world: &World, settings: &BaseSettings) -> Self {
        let path = world.resource::<Folder>().root().join(&settings.name);
        let biomes = world.resource::<BiomeRegistry>().iter();
        let biomes = BiomeIds::new(biomes.map(|(_, name, _)| name.into_inner()));
        let mut findings = Findings::default();
        let own = Self {
            map: Map::open(&path, settings.replacements.clone(), biomes, &mut findings),
            name: settings.name.clone(),
            shown_unfinished: FxHashSet::default(),
            named: Mutex::default(),
        };
        own.log_damage(findings);
        own
    }

    /// Reads from the map, and logs any damage that this comes across.
    pub(super) fn reading<T>(&self, read: impl FnOnce(&Map, &mut Findings) -> T) -> T {
        let mut findings = Findings::default();
        let value = read(&self.map, &mut findings);
        self.log_damage(findings);
        value
    }

    fn read(&self, at: ChunkPos) -> BaseChunk {
        let saved = match self.shown_unfinished.contains(&at) {
            true => self.reading(|map, findings| map.any_chunk(at, findings)),
            false => self.reading(|map, findings| map.chunk(at, findings)),
        };
        let SavedChunk { blocks, light } = saved.unwrap_or_default();
        // They are kept once worked out, so this spares the tick.
        blocks.heightmaps();
        BaseChunk {
            blocks: Arc::new(blocks),
            light: light.map(Arc::new),
        }
    }

    fn log_damage(&self, findings: Findings) {
        for (file, causes) in findings.damage {
            let path = format!("{}/{file}", self.name);
            let is_new = self.named.lock().is_ok_and(|mut named| named.insert(file));
            if let Some(cause) = causes.first().filter(|_| is_new) {
                tracing::error!(
                    "{} is damaged: {cause}. What cannot be read is left empty, and \
                     `rungstone check` lists it all.",
                    path.trim_end_matches('/')
                );
            }
        }
    }
}

/// Whether the server folder has no base world of this name.
pub(crate) fn is_missing(world: &World, name: &str) -> bool {
    let name = base_world::tidy(name);
    !name.eq_ignore_ascii_case(STARTER) && !world.resource::<Folder>().root().join(name).exists()
}
