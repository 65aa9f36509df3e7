//! Reads NBT from a file that may be damaged or made to do harm.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;

use flate2::read::GzDecoder;
use rungstone_model::minecraft::Compound;

const MAX_DEPTH: usize = 128;
/// The most memory that the tags of one chunk or schematic may take, beside their own bytes.
const MAX_TAG_BYTES: usize = 256 << 20;
/// About what a compound with anything in it takes in memory. In a file it may take five bytes.
const COMPOUND_BYTES: usize = 640;
const VALUE_BYTES: usize = 64;

/// Opens a file for reading. A pipe or a device would never end, so only a plain file is opened.
pub(super) fn open(path: &Path) -> io::Result<File> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    File::open(path)
}

pub(super) fn read_gzipped(path: &Path, limit_mib: u64) -> Result<Compound, String> {
    let file = open(path).map_err(explain)?;
    read_nbt(GzDecoder::new(BufReader::new(file)), limit_mib)
}

pub(super) fn read_nbt(unpacked: impl Read, limit_mib: u64) -> Result<Compound, String> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    let read = unpacked.take(limit + 1).read_to_end(&mut bytes);
    if read.map_err(explain)? as u64 > limit {
        return Err(format!("it unpacks to more than {limit_mib} MiB"));
    }

    let mut scale = Scale {
        rest: &bytes,
        weight: 0,
    };
    if scale.weigh_root().is_none() {
        return Err(match scale.weight > MAX_TAG_BYTES {
            true => "it holds too many values".to_owned(),
            false => "its data is garbled or cut short".to_owned(),
        });
    }
    match Compound::from_binary(&mut bytes.as_slice()) {
        Ok((root, _name)) => Ok(root),
        Err(cause) => Err(format!("its data is garbled ({cause})")),
    }
}

pub(super) fn explain(error: io::Error) -> String {
    match error.kind() {
        ErrorKind::UnexpectedEof => "it is cut short".to_owned(),
        _ => format!("it cannot be read ({error})"),
    }
}

/// Adds up the memory that NBT will take, before any is given to it. The NBT library has no limit.
struct Scale<'a> {
    rest: &'a [u8],
    weight: usize,
}

impl Scale<'_> {
    const END: usize = 0;
    const STRING: usize = 8;
    const LIST: usize = 9;
    const COMPOUND: usize = 10;

    fn weigh_root(&mut self) -> Option<()> {
        let kind = self.number(1).filter(|&kind| kind == Self::COMPOUND)?;
        self.skip_array(2, 1)?;
        self.weigh(kind, 0)
    }

    fn weigh(&mut self, kind: usize, depth: usize) -> Option<()> {
        self.weight += match kind {
            Self::COMPOUND => COMPOUND_BYTES,
            _ => VALUE_BYTES,
        };
        if depth > MAX_DEPTH || self.weight > MAX_TAG_BYTES {
            return None;
        }
        match kind {
            // Numbers, and then arrays of bytes, ints and longs.
            1..=6 => self.skip([1, 2, 4, 8, 4, 8][kind - 1]),
            7 => self.skip_array(4, 1),
            11 => self.skip_array(4, 4),
            12 => self.skip_array(4, 8),
            Self::STRING => self.skip_array(2, 1),
            Self::LIST => {
                let item = self.number(1)?;
                (0..self.number(4)?).try_for_each(|_| self.weigh(item, depth + 1))
            }
            Self::COMPOUND => loop {
                let field = self.number(1)?;
                if field == Self::END {
                    return Some(());
                }
                self.skip_array(2, 1)?;
                self.weigh(field, depth + 1)?;
            },
            _ => None,
        }
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        let bytes = self.rest.split_off(..width)?.iter();
        Some(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    fn skip_array(&mut self, length_width: usize, item_width: usize) -> Option<()> {
        let length = self.number(length_width)?;
        self.skip(length.checked_mul(item_width)?)
    }

    fn skip(&mut self, count: usize) -> Option<()> {
        self.rest.split_off(..count).map(drop)
    }
}
