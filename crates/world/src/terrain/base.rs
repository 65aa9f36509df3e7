//! Where a chunk comes from before it is changed: the starter world or an Anvil folder.

use std::io::Read;
use std::path::Path;

use rungstone_core::config::Folder;
use rungstone_core::model::minecraft::Tag;
use valence::anvil::AnvilLevel;
use valence::prelude::*;

use crate::village::{self, Village};

/// The name of the built-in base world.
pub(crate) const STARTER: &str = "starter";

/// The world as it was before anyone changed it. It is only ever read.
pub(super) enum Base {
    Starter(Village),
    /// Valence reads chunks into `staging`, a layer that nobody sees, on a thread of its own.
    Anvil {
        staging: Entity,
        spawn: Option<BlockPos>,
    },
}

impl Base {
    pub(super) fn open(world: &mut World, name: &str) -> Self {
        if name == STARTER {
            return Self::Starter(Village::build(world.resource()));
        }
        let folder = world.resource::<Folder>().root().join(name);
        let staging = spawn_layer(world);
        let level = AnvilLevel::new(&folder, world.resource());
        world.entity_mut(staging).insert(level);
        Self::Anvil {
            staging,
            spawn: saved_spawn(&folder),
        }
    }

    pub(super) fn spawn(&self) -> BlockPos {
        match self {
            Self::Anvil {
                spawn: Some(spawn), ..
            } => *spawn,
            _ => village::SPAWN,
        }
    }
}

fn saved_spawn(folder: &Path) -> Option<BlockPos> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(folder.join("level.dat")).ok()?;
    flate2::read::GzDecoder::new(file)
        .read_to_end(&mut bytes)
        .ok()?;
    let (level, _) = Compound::from_binary(&mut bytes.as_slice()).ok()?;
    let Tag::Compound(data) = level.get("Data")? else {
        return None;
    };
    match ["SpawnX", "SpawnY", "SpawnZ"].map(|key| data.get(key)) {
        [Some(&Tag::Int(x)), Some(&Tag::Int(y)), Some(&Tag::Int(z))] => {
            Some(BlockPos::new(x, y, z))
        }
        _ => None,
    }
}

pub(super) fn spawn_layer(world: &mut World) -> Entity {
    let layer = LayerBundle::new(
        ident!("overworld"),
        world.resource(),
        world.resource(),
        world.resource(),
    );
    world.spawn(layer).id()
}
