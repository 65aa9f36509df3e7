//! Region files. Each holds 32 by 32 chunks, after a table of where they start.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use flate2::read::{GzDecoder, ZlibDecoder};
use lz4_java_wrc::Lz4BlockInput;
use rungstone_model::minecraft::{ChunkPos, Compound};

use super::unpack::{explain, open, read_nbt};

const SECTOR_BYTES: u64 = 4096;
const ENTRY_BYTES: usize = 4;
const MAX_CHUNK_MIB: u64 = 16;
/// Added to the kind of compression if the data is in a file of its own.
const IS_OUTSIDE: u8 = 128;
/// The world ends within this many regions of its middle.
const FARTHEST: u32 = 1 << 16;

pub(super) fn file_name(at: ChunkPos) -> String {
    format!("r.{}.{}.mca", at.x >> 5, at.z >> 5)
}

/// The first chunk of the region that a file's name stands for.
pub(super) fn corner_of(file_name: &str) -> Option<ChunkPos> {
    let numbers = file_name.strip_prefix("r.")?.strip_suffix(".mca")?;
    let (x, z) = numbers.split_once('.')?;
    let parse = |text: &str| {
        text.parse()
            .ok()
            .filter(|at: &i32| at.unsigned_abs() < FARTHEST)
    };
    Some(ChunkPos::new(parse(x)? << 5, parse(z)? << 5))
}

/// The chunks that the region with this corner lists.
pub(super) fn chunks_in(folder: &Path, corner: ChunkPos) -> Result<Vec<ChunkPos>, String> {
    let Some(mut file) = open_region(folder, corner).map_err(explain)? else {
        return Ok(Vec::new());
    };
    let mut table = [0; SECTOR_BYTES as usize];
    file.read_exact(&mut table).map_err(explain)?;
    let entries = table.chunks(ENTRY_BYTES).zip(0..);
    let listed = entries.filter(|(entry, _)| *entry != [0; ENTRY_BYTES]);
    let place = |(_, index)| ChunkPos::new(corner.x + index % 32, corner.z + index / 32);
    Ok(listed.map(place).collect())
}

/// `None` if the chunk was never saved.
pub(super) fn read_chunk(folder: &Path, at: ChunkPos) -> Result<Option<Compound>, String> {
    let Some((compression, packed)) = locate(folder, at).map_err(explain)? else {
        return Ok(None);
    };
    let packed = BufReader::new(packed);
    let unpacked: Box<dyn Read> = match compression {
        1 => Box::new(GzDecoder::new(packed)),
        2 => Box::new(ZlibDecoder::new(packed)),
        3 => Box::new(packed),
        4 => Box::new(Lz4BlockInput::new(vetted_lz4(packed)?)),
        other => return Err(format!("its compression, number {other}, is unknown")),
    };
    read_nbt(unpacked, MAX_CHUNK_MIB).map(Some)
}

/// The LZ4 library sets aside as much memory as a block's header asks for, up to 2 GiB.
fn vetted_lz4(mut packed: impl Read) -> Result<impl Read, String> {
    let mut bytes = Vec::new();
    packed.read_to_end(&mut bytes).map_err(explain)?;
    let asks_too_much = |header: &[u8]| match header.strip_prefix(b"LZ4Block") {
        Some(&[_method, a, b, c, d]) => u32::from_le_bytes([a, b, c, d]) as usize > bytes.len(),
        _ => false,
    };
    if bytes.windows(13).any(asks_too_much) {
        return Err(explain(ErrorKind::UnexpectedEof.into()));
    }
    Ok(io::Cursor::new(bytes))
}

/// The kind of compression, and the bytes that it applies to.
fn locate(folder: &Path, at: ChunkPos) -> io::Result<Option<(u8, io::Take<File>)>> {
    let Some(mut file) = open_region(folder, at)? else {
        return Ok(None);
    };
    let index = (at.z & 31) * 32 + (at.x & 31);
    let entry = u32::from_be_bytes(bytes_at(&mut file, index as u64 * ENTRY_BYTES as u64)?);
    if entry == 0 {
        return Ok(None);
    }

    let start = u64::from(entry >> 8) * SECTOR_BYTES;
    let [length @ .., compression] = bytes_at::<5>(&mut file, start)?;
    if compression >= IS_OUTSIDE {
        let own_file = open(&folder.join(format!("c.{}.{}.mcc", at.x, at.z)))?;
        let packed = own_file.take(MAX_CHUNK_MIB << 20);
        return Ok(Some((compression - IS_OUTSIDE, packed)));
    }
    let length = u64::from(u32::from_be_bytes(length).saturating_sub(1));
    Ok(Some((
        compression,
        file.take(length.min(MAX_CHUNK_MIB << 20)),
    )))
}

/// The game leaves an empty file for a region in which it saved nothing.
fn open_region(folder: &Path, at: ChunkPos) -> io::Result<Option<File>> {
    let file = match open(&folder.join(file_name(at))) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        other => other?,
    };
    Ok((file.metadata()?.len() > 0).then_some(file))
}

fn bytes_at<const COUNT: usize>(file: &mut File, offset: u64) -> io::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
