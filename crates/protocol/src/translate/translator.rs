//! One client's translation, in both directions.

use std::sync::{Arc, LazyLock, OnceLock};

use anyhow::{Context, Result};
use bytes::Bytes;
use valence_nbt::Compound;
use valence_protocol::encode::PacketWriter;
use valence_protocol::packet_id::CHUNK_DATA_S2C;
use valence_protocol::{Encode, WritePacket};

use super::cache::Cache;
use super::client_state::ClientState;
use super::mappings::Mappings;
use super::omissions::Omissions;
use super::rewriter::{Rewriter, Translation};
use super::{clientbound, serverbound};
use crate::version::{NATIVE_PROTOCOL, NATIVE_RELEASE, VERSIONS};
use crate::wire::{Packet, Packets, Reader, Threshold, plain_frames, write_frame};

/// A packet can be too long for a client of any version.
static NATIVE_OMISSIONS: LazyLock<Omissions> = LazyLock::new(|| Omissions::new(NATIVE_RELEASE));

/// Makes translators. What they share is prepared when a version's first client comes.
pub(crate) struct Translators {
    codec: Compound,
    threshold: Threshold,
    is_online: bool,
    cache: Arc<Cache>,
    /// Keeps these registries' frames apart in the cache, and its hashes from being foreseen.
    seed: u64,
    /// For each of [`VERSIONS`].
    mappings: Vec<OnceLock<Arc<Mappings>>>,
}

impl Translators {
    pub(crate) fn new(
        codec: Compound,
        threshold: Threshold,
        is_online: bool,
        cache: Arc<Cache>,
    ) -> Self {
        let mappings = VERSIONS.iter().map(|_| OnceLock::new()).collect();
        Self {
            codec,
            threshold,
            is_online,
            cache,
            seed: rand::random(),
            mappings,
        }
    }

    /// `None` for a version that cannot join.
    pub(crate) fn for_protocol(&self, protocol: i32) -> Option<Translator> {
        let newer = match protocol {
            NATIVE_PROTOCOL => None,
            _ => Some(NewerClient {
                mappings: self.mappings(protocol)?,
                client: ClientState::default(),
                packets: Packets::default(),
            }),
        };
        let seed = self.seed ^ (protocol as u64) << 32;
        Some(Translator {
            threshold: self.threshold,
            cache: self.cache.clone(),
            seed,
            newer,
        })
    }

    fn mappings(&self, protocol: i32) -> Option<Arc<Mappings>> {
        let index = VERSIONS
            .iter()
            .position(|version| version.protocol == protocol)?;
        let prepare = || {
            let version = &VERSIONS[index];
            Arc::new(Mappings::new(
                version,
                &self.codec,
                self.threshold,
                self.is_online,
            ))
        };
        Some(self.mappings[index].get_or_init(prepare).clone())
    }
}

/// Translates the packets of one connection.
pub(crate) struct Translator {
    threshold: Threshold,
    cache: Arc<Cache>,
    seed: u64,
    /// `None` for a client of 1.20.1, whose packets are only compressed and checked.
    newer: Option<NewerClient>,
}

/// What is needed for a client that is newer than 1.20.1.
struct NewerClient {
    mappings: Arc<Mappings>,
    client: ClientState,
    /// The translation of the latest packet.
    packets: Packets,
}

impl Translator {
    pub(crate) fn mappings(&self) -> Option<&Mappings> {
        self.newer.as_ref().map(|newer| &*newer.mappings)
    }

    /// Takes plain frames of 1.20.1, and appends the frames that the client is to be sent.
    pub(crate) fn write_clientbound(&mut self, frames: &[u8], to: &mut Vec<u8>) {
        for packet in plain_frames(frames) {
            let start = to.len();
            if let Err(cause) = self.write_one(packet, to) {
                to.truncate(start);
                let what = format!("packet {:#04x} of 1.20.1", packet.first().unwrap_or(&0));
                let omissions = self
                    .mappings()
                    .map_or(&*NATIVE_OMISSIONS, |mappings| &mappings.omissions);
                omissions.report(&what, cause);
            }
        }
    }

    pub(crate) fn write_packet(
        &mut self,
        packet: &(impl valence_protocol::Packet + Encode),
        to: &mut Vec<u8>,
    ) {
        let mut frame = Vec::new();
        PacketWriter::new(&mut frame, None).write_packet(packet);
        self.write_clientbound(&frame, to);
    }

    /// What a newer client expects of its server, and a server of 1.20.1 does not know to send.
    pub(crate) fn write_replies(&mut self, to: &mut Vec<u8>) {
        if let Some(newer) = &mut self.newer {
            let replies = newer.client.take_replies();
            self.write_clientbound(&replies, to);
        }
    }

    fn write_one(&mut self, packet: &[u8], to: &mut Vec<u8>) -> Result<()> {
        let threshold = self.threshold;
        let mut body = Reader(packet);
        let id = body.var_int()?;
        let variant = match &self.newer {
            Some(newer) => clientbound::shared_variant(id, body.0, &newer.client),
            None => threshold
                .is_some_and(|least| packet.len() >= least as usize)
                .then_some(0),
        };
        let mut write = |to: &mut Vec<u8>| match &mut self.newer {
            Some(newer) => {
                let translation = clientbound::translation(id).context("it has no translation")?;
                newer
                    .rewrite(body.0, translation)?
                    .write_frames(threshold, to)
            }
            None => write_frame(packet, threshold, to),
        };
        let Some(variant) = variant else {
            return write(to);
        };
        let seed = self.seed ^ u64::from(variant);
        let is_chunk = id == CHUNK_DATA_S2C;
        let frames = self.cache.frames(seed, packet, is_chunk, write)?;
        to.extend_from_slice(&frames);
        Ok(())
    }

    /// Hands `deliver` the packets of 1.20.1 that a client's packet stands for, which may be none.
    /// An error means that it was malformed.
    pub(crate) fn read_serverbound(
        &mut self,
        packet: Packet,
        mut deliver: impl FnMut(Packet) -> Result<()>,
    ) -> Result<()> {
        let mut check_and_deliver = |packet: Packet| {
            serverbound::check(&packet)?;
            deliver(packet)
        };
        let Some(newer) = &mut self.newer else {
            return check_and_deliver(packet);
        };
        let kind = newer
            .mappings
            .version
            .serverbound(packet.id)
            .context("the id is unknown")?;
        let translation = newer.rewrite(&packet.body, serverbound::translation(kind))?;
        for translated in translation.iter() {
            check_and_deliver(Packet::parse(Bytes::copy_from_slice(translated))?)?;
        }
        Ok(())
    }
}

impl NewerClient {
    fn rewrite(&mut self, body: &[u8], translation: Translation) -> Result<&Packets> {
        self.packets.clear();
        let mut rewriter = Rewriter {
            from: Reader(body),
            to: &mut self.packets,
            version: self.mappings.version,
            mappings: &self.mappings,
            client: &mut self.client,
        };
        translation(&mut rewriter)?;
        rewriter.from.finish()?;
        Ok(&self.packets)
    }
}
