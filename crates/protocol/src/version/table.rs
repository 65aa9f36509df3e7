//! One version's generated table.

use std::collections::{BTreeMap, HashMap};
use std::io::Read;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use serde::Deserialize;
use valence_nbt::Compound;

use super::change::Change;
use super::packets::{Clientbound, Serverbound};

/// A client version that is newer than 1.20.1.
#[derive(Deserialize)]
pub(crate) struct Version {
    pub(crate) protocol: i32,
    /// The first with this protocol: 26.1, and not 26.1.1.
    release: String,
    changes: Changes,
    pub(crate) ids: Ids,
    /// The width of a block state in a chunk section that has no palette.
    pub(crate) block_state_bits: u32,
    /// By kind, the new name of what 1.20.1 calls otherwise.
    renames: HashMap<String, HashMap<String, String>>,
    pub(crate) original_ids: OriginalIds,
    pub(crate) original_states: IdMap,
    /// For each entity of 1.20.1, its name and the new index of each field of its data.
    pub(crate) entity_fields: Vec<(String, Vec<Option<u8>>)>,
    /// Those that a client is sent, with the names of their entries.
    pub(crate) registries: BTreeMap<String, Vec<String>>,
    /// By registry and tag. A member is an id, or a place in the list that `registries` has.
    pub(crate) tags: BTreeMap<String, BTreeMap<String, Vec<u16>>>,
    #[serde(skip)]
    packed_registry_data: Option<&'static [u8]>,
}

#[derive(Deserialize)]
pub(crate) struct Ids {
    pub(crate) attribute: Names,
    pub(crate) data_component_type: Names,
    pub(crate) entity_data_type: Names,
    pub(crate) potion: Names,
    pub(crate) configuration_clientbound: Names,
    pub(crate) configuration_serverbound: Names,
    play_clientbound: ClientboundIds,
    play_serverbound: Vec<Serverbound>,
}

#[derive(Deserialize)]
pub(crate) struct OriginalIds {
    pub(crate) block: IdMap,
    pub(crate) block_entity_type: IdMap,
    pub(crate) command_argument_type: IdMap,
    pub(crate) entity_data_type: IdMap,
    pub(crate) entity_type: IdMap,
    pub(crate) item: IdMap,
    pub(crate) menu: IdMap,
    pub(crate) particle_type: IdMap,
}

impl Version {
    pub(super) fn parse(table: &[u8], packed_registry_data: Option<&'static [u8]>) -> Result<Self> {
        Ok(Self {
            packed_registry_data,
            ..serde_json::from_slice(table)?
        })
    }

    pub(crate) fn name(&self) -> &str {
        &self.release
    }

    pub(crate) fn has(&self, change: Change) -> bool {
        self.changes.0 & (1 << change as u32) != 0
    }

    pub(crate) fn clientbound_id(&self, packet: Clientbound) -> Result<i32> {
        let id = self.ids.play_clientbound.0[packet as usize];
        id.with_context(|| format!("there is no packet {packet:?}"))
    }

    pub(crate) fn serverbound(&self, id: i32) -> Option<Serverbound> {
        self.ids
            .play_serverbound
            .get(usize::try_from(id).ok()?)
            .copied()
    }

    /// What this version calls something that 1.20.1 calls `name`. Neither has `minecraft:`.
    pub(crate) fn renamed<'a>(&'a self, kind: &str, name: &'a str) -> &'a str {
        self.renames
            .get(kind)
            .and_then(|renames| renames.get(name))
            .map_or(name, String::as_str)
    }

    /// The NBT of every entry, by registry and name, if a published package has it.
    pub(crate) fn registry_data(&self) -> Result<Option<Compound>> {
        let Some(packed) = self.packed_registry_data else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        GzDecoder::new(packed).read_to_end(&mut bytes)?;
        Ok(Some(Compound::from_binary(&mut bytes.as_slice())?.0))
    }
}

#[derive(Deserialize)]
#[serde(from = "Vec<Change>")]
struct Changes(u64);

impl From<Vec<Change>> for Changes {
    fn from(changes: Vec<Change>) -> Self {
        Self(
            changes
                .into_iter()
                .fold(0, |bits, change| bits | 1 << change as u32),
        )
    }
}

/// Names without `minecraft:`, in the order of their ids.
#[derive(Deserialize)]
pub(crate) struct Names(Vec<String>);

impl Names {
    pub(crate) fn id(&self, name: &str) -> Result<i32> {
        let id = self.0.iter().position(|known| known == name);
        Ok(id.with_context(|| format!("there is no `{name}`"))? as i32)
    }

    pub(crate) fn name(&self, id: i32) -> Option<&str> {
        self.0.get(usize::try_from(id).ok()?).map(String::as_str)
    }
}

/// The id of each [`Clientbound`].
#[derive(Deserialize)]
#[serde(from = "Vec<Clientbound>")]
struct ClientboundIds(Vec<Option<i32>>);

impl From<Vec<Clientbound>> for ClientboundIds {
    fn from(packets: Vec<Clientbound>) -> Self {
        let mut ids = vec![None; Clientbound::Unused as usize + 1];
        for (packet, id) in packets.into_iter().zip(0..) {
            ids[packet as usize] = Some(id);
        }
        Self(ids)
    }
}

/// Between the ids of 1.20.1 and those of a newer version, as runs that are in step.
#[derive(Deserialize)]
pub(crate) struct IdMap(Vec<Run>);

#[derive(Deserialize)]
struct Run {
    first_original: i32,
    first: i32,
    length: i32,
}

impl IdMap {
    /// `None` for something that the version no longer has.
    pub(crate) fn find(&self, original: i32) -> Option<i32> {
        let after = self.0.partition_point(|run| run.first_original <= original);
        let run = &self.0[after.checked_sub(1)?];
        let offset = original - run.first_original;
        (offset < run.length).then(|| run.first + offset)
    }

    pub(crate) fn get(&self, original: i32) -> Result<i32> {
        self.find(original)
            .with_context(|| format!("the id {original} has no counterpart"))
    }

    /// `None` for something that is newer than 1.20.1.
    pub(crate) fn original(&self, id: i32) -> Option<i32> {
        let run = self
            .0
            .iter()
            .find(|run| (run.first..run.first + run.length).contains(&id))?;
        Some(run.first_original + id - run.first)
    }
}
