//! What all clients of one version share.

use std::sync::OnceLock;

use anyhow::Result;
use valence_nbt::Compound;

use super::omissions::Omissions;
use super::registries::Registries;
use crate::version::Version;
use crate::wire::Threshold;

/// A version's table, joined with this server's registries and settings.
pub(crate) struct Mappings {
    pub(crate) version: &'static Version,
    pub(crate) threshold: Threshold,
    pub(super) registries: Registries,
    pub(super) is_online: bool,
    /// For a client without the game's data pack, and for one with it.
    registry_frames: [OnceLock<Option<Vec<u8>>>; 2],
    pub(super) omissions: Omissions,
}

impl Mappings {
    pub(super) fn new(
        version: &'static Version,
        codec: &Compound,
        threshold: Threshold,
        is_online: bool,
    ) -> Self {
        Self {
            version,
            threshold,
            registries: Registries::new(version, codec),
            is_online,
            registry_frames: Default::default(),
            omissions: Omissions::new(version.name()),
        }
    }

    /// The registries and tags. `None` if the client needs NBT that the version's table lacks.
    pub(crate) fn registry_frames(&self, has_game_pack: bool) -> Option<&[u8]> {
        let write = || {
            let frames = self.write_registries(has_game_pack);
            frames
                .inspect_err(|cause| self.omissions.report("the registries", cause))
                .ok()?
        };
        self.registry_frames[usize::from(has_game_pack)]
            .get_or_init(write)
            .as_deref()
    }

    fn write_registries(&self, has_game_pack: bool) -> Result<Option<Vec<u8>>> {
        let game_pack = if has_game_pack {
            None
        } else {
            self.version.registry_data()?
        };
        if !has_game_pack && game_pack.is_none() {
            return Ok(None);
        }
        let mut frames = Vec::new();
        let packets = self.registries.packets(self.version, game_pack.as_ref())?;
        packets.write_frames(self.threshold, &mut frames)?;
        Ok(Some(frames))
    }
}
