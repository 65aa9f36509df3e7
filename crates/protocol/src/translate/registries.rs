//! The registries and tags that a newer client is sent before it plays.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use rungstone_model::minecraft::Fields;
use valence_nbt::Compound;
use valence_protocol::VarInt;

use super::dimension_type::{biome, dimension_type};
use super::names::{bare, namespaced};
use crate::version::Version;
use crate::wire::Packets;

pub(super) const BIOME: &str = "worldgen/biome";
pub(super) const DIMENSION_TYPE: &str = "dimension_type";
const DAMAGE_TYPE: &str = "damage_type";

/// By name. An entry's place in its list is its id.
pub(super) struct Registries(BTreeMap<&'static str, Vec<Entry>>);

struct Entry {
    name: String,
    /// `None` for one that is as the game's own data pack has it.
    data: Option<Compound>,
}

impl Registries {
    /// The server's biomes, damage types and dimension types come first, and so keep their ids.
    pub(super) fn new(version: &'static Version, codec: &Compound) -> Self {
        let mut registries = BTreeMap::new();
        for (registry, names) in &version.registries {
            let mut entries = server_entries(registry, names, version, codec);
            for name in names {
                if entries.iter().all(|entry| entry.name != *name) {
                    entries.push(Entry {
                        name: name.clone(),
                        data: None,
                    });
                }
            }
            registries.insert(registry.as_str(), entries);
        }
        Self(registries)
    }

    pub(super) fn id(&self, registry: &str, name: &str) -> Result<i32> {
        let id = self
            .entries(registry)
            .iter()
            .position(|entry| entry.name == bare(name));
        Ok(id.with_context(|| format!("there is no `{name}` in `{registry}`"))? as i32)
    }

    pub(super) fn len(&self, registry: &str) -> usize {
        self.entries(registry).len()
    }

    fn entries(&self, registry: &str) -> &[Entry] {
        self.0.get(registry).map_or(&[], Vec::as_slice)
    }

    /// `game_pack` has the NBT of the game's own entries, for a client that lacks it.
    pub(super) fn packets(
        &self,
        version: &Version,
        game_pack: Option<&Compound>,
    ) -> Result<Packets> {
        let ids = &version.ids.configuration_clientbound;
        let mut packets = Packets::default();
        for (&registry, entries) in &self.0 {
            packets.start(ids.id("registry_data")?)?;
            packets.write(namespaced(registry))?;
            packets.length(entries.len())?;
            for Entry { name, data } in entries {
                let data = data
                    .as_ref()
                    .or_else(|| game_pack?.compound(registry)?.compound(name));
                packets.write((namespaced(name), data.is_some()))?;
                if let Some(data) = data {
                    packets.nbt(data)?;
                }
            }
        }
        packets.start(ids.id("update_tags")?)?;
        self.write_tags(version, &mut packets)?;
        Ok(packets)
    }

    fn write_tags(&self, version: &Version, to: &mut Packets) -> Result<()> {
        to.length(version.tags.len())?;
        for (registry, tags) in &version.tags {
            let id = |&member: &u16| match version.registries.get(registry) {
                Some(names) => self.id(registry, &names[usize::from(member)]).map(VarInt),
                None => Ok(VarInt(member.into())),
            };
            to.write(namespaced(registry))?;
            to.length(tags.len())?;
            for (tag, members) in tags {
                to.write(namespaced(tag))?;
                to.write(members.iter().map(id).collect::<Result<Vec<_>>>()?)?;
            }
        }
        Ok(())
    }
}

/// Of the registries whose ids the server's packets carry.
fn server_entries(
    registry: &str,
    known: &[String],
    version: &Version,
    codec: &Compound,
) -> Vec<Entry> {
    let entry = |entry: &Compound| {
        let name = bare(entry.string("name")?).to_owned();
        let original = entry.compound("element")?;
        let is_own = !known.contains(&name);
        let data = match registry {
            DIMENSION_TYPE => Some(dimension_type(original, version)),
            BIOME => is_own.then(|| biome(original)),
            DAMAGE_TYPE => is_own.then(|| original.clone()),
            _ => return None,
        };
        Some(Entry { name, data })
    };
    let entries = codec
        .compound(&namespaced(registry))
        .map(|section| section.compounds("value"));
    entries
        .unwrap_or_default()
        .iter()
        .filter_map(entry)
        .collect()
}
