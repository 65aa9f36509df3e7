//! Reading and writing the fields of a packet.

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use valence_nbt::Compound;
use valence_protocol::{Decode, Encode, VarInt};

use super::frames::{Threshold, write_frame};

/// One that a client sent.
#[derive(Debug)]
pub(crate) struct Packet {
    pub(crate) id: i32,
    pub(crate) body: Bytes,
}

impl Packet {
    pub(crate) fn parse(bytes: Bytes) -> Result<Self> {
        let mut reader = Reader(&bytes);
        let id = reader.var_int()?;
        Ok(Self {
            id,
            body: bytes.slice_ref(reader.0),
        })
    }

    /// The whole body, as one value.
    pub(crate) fn read<'a, T: Decode<'a>>(&'a self) -> Result<T> {
        let mut reader = Reader(&self.body);
        let value = reader.read()?;
        reader.finish()?;
        Ok(value)
    }

    /// For a point in a login at which only one packet may come.
    pub(crate) fn read_expected<'a, T: Decode<'a>>(&'a self, id: i32) -> Result<T> {
        ensure!(self.id == id, "packet {} came in place of {id}", self.id);
        self.read()
    }
}

/// What is left of a packet's body.
pub(crate) struct Reader<'a>(pub(crate) &'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn read<T: Decode<'a>>(&mut self) -> Result<T> {
        T::decode(&mut self.0)
    }

    pub(crate) fn var_int(&mut self) -> Result<i32> {
        Ok(self.read::<VarInt>()?.0)
    }

    pub(crate) fn length(&mut self) -> Result<usize> {
        Ok(self.var_int()?.try_into()?)
    }

    pub(crate) fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).context("the packet ends early")
    }

    pub(crate) fn rest(&mut self) -> &'a [u8] {
        std::mem::take(&mut self.0)
    }

    pub(crate) fn finish(&self) -> Result<()> {
        ensure!(
            self.0.is_empty(),
            "the packet has {} spare bytes",
            self.0.len()
        );
        Ok(())
    }
}

/// The protocol counts a string's length in UTF-16 units.
pub(crate) fn bounded(text: &str, most: usize) -> Result<&str> {
    ensure!(
        text.encode_utf16().count() <= most,
        "a string is longer than {most}"
    );
    Ok(text)
}

/// Packets that are being written, one after another, and have no frames yet.
#[derive(Default)]
pub(crate) struct Packets {
    bytes: Vec<u8>,
    starts: Vec<usize>,
}

impl Packets {
    pub(crate) fn start(&mut self, id: i32) -> Result<()> {
        self.starts.push(self.bytes.len());
        self.var_int(id)
    }

    pub(crate) fn write(&mut self, value: impl Encode) -> Result<()> {
        value.encode(&mut self.bytes)
    }

    pub(crate) fn var_int(&mut self, value: i32) -> Result<()> {
        self.write(VarInt(value))
    }

    pub(crate) fn length(&mut self, length: usize) -> Result<()> {
        self.var_int(length.try_into()?)
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// After 1.20.1, the root has no name.
    pub(crate) fn nbt(&mut self, compound: &Compound) -> Result<()> {
        let name = self.bytes.len() + 1;
        self.write(compound)?;
        self.bytes.drain(name..name + size_of::<u16>());
        Ok(())
    }

    /// For fields that were written with no packet started, to be part of one.
    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Each is an id and a body.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let ends = self
            .starts
            .iter()
            .skip(1)
            .copied()
            .chain([self.bytes.len()]);
        self.starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| &self.bytes[start..end])
    }

    pub(crate) fn write_frames(&self, threshold: Threshold, to: &mut Vec<u8>) -> Result<()> {
        for packet in self.iter() {
            write_frame(packet, threshold, to)?;
        }
        Ok(())
    }

    /// Gives back the room that one large packet took, which every connection would otherwise keep.
    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
        self.bytes.shrink_to(1024);
        self.starts.clear();
    }
}
