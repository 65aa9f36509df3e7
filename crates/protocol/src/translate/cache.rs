//! Finished frames, so that a packet which many clients get is translated and compressed once.

use std::sync::Arc;

use anyhow::Result;
use quick_cache::Weighter;
use twox_hash::XxHash3_128;

/// Chunks have room of their own, so that a stream of short packets does not push them out.
const CHUNK_BYTES: u64 = 32 << 20;
const OTHER_BYTES: u64 = 8 << 20;
/// What an entry takes beside its frames.
const ENTRY_BYTES: u64 = 96;
const EXPECTED_ENTRIES: usize = 10_000;

/// By a hash of the packet of 1.20.1, which is long enough to stand for it.
type Frames = quick_cache::sync::Cache<u128, Arc<[u8]>, ByLength>;

#[derive(Clone)]
struct ByLength;

impl Weighter<u128, Arc<[u8]>> for ByLength {
    fn weight(&self, _: &u128, frames: &Arc<[u8]>) -> u64 {
        ENTRY_BYTES + frames.len() as u64
    }
}

pub(crate) struct Cache {
    chunks: Frames,
    others: Frames,
}

impl Default for Cache {
    fn default() -> Self {
        Self {
            chunks: Frames::with_weighter(EXPECTED_ENTRIES, CHUNK_BYTES, ByLength),
            others: Frames::with_weighter(EXPECTED_ENTRIES, OTHER_BYTES, ByLength),
        }
    }
}

impl Cache {
    /// `seed` stands for all that the frames depend on beside the packet, such as the version.
    pub(super) fn frames(
        &self,
        seed: u64,
        packet: &[u8],
        is_chunk: bool,
        write: impl FnOnce(&mut Vec<u8>) -> Result<()>,
    ) -> Result<Arc<[u8]>> {
        let kept = if is_chunk { &self.chunks } else { &self.others };
        kept.get_or_insert_with(&XxHash3_128::oneshot_with_seed(seed, packet), || {
            let mut frames = Vec::new();
            write(&mut frames)?;
            Ok(frames.into())
        })
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.chunks.len() + self.others.len()
    }
}
