//! A frame is a length and a packet, which is compressed if it is long enough.

use std::cell::RefCell;
use std::io::{Read, Write};

use anyhow::{Result, bail, ensure};
use bytes::{Buf, Bytes, BytesMut};
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use valence_protocol::var_int::VarIntDecodeError;
use valence_protocol::{Decode, Encode, VarInt};

/// The length from which a packet is compressed. With `None`, frames have no field that says so.
pub(crate) type Threshold = Option<u32>;

/// A frame's length has three bytes at most.
const MAX_FRAME_BYTES: usize = (1 << 21) - 1;
/// The game refuses a packet that unpacks to more.
const MAX_PACKET_BYTES: usize = 8 << 20;

thread_local! {
    /// Making one takes longer than compressing a short packet.
    static COMPRESSOR: RefCell<ZlibEncoder<Vec<u8>>> =
        RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(4)));
}

pub(crate) fn write_frame(packet: &[u8], threshold: Threshold, to: &mut Vec<u8>) -> Result<()> {
    let compressed;
    let (unpacked_length, content) = match threshold {
        None => (None, packet),
        Some(threshold) if packet.len() < threshold as usize => (Some(VarInt(0)), packet),
        Some(_) => {
            ensure!(
                packet.len() <= MAX_PACKET_BYTES,
                "the packet is too long for a client"
            );
            compressed = compress(packet)?;
            (Some(VarInt(packet.len() as i32)), compressed.as_slice())
        }
    };
    let length = unpacked_length.map_or(0, VarInt::written_size) + content.len();
    ensure!(
        length <= MAX_FRAME_BYTES,
        "the packet is too long for a client"
    );
    VarInt(length as i32).encode(&mut *to)?;
    if let Some(unpacked_length) = unpacked_length {
        unpacked_length.encode(&mut *to)?;
    }
    to.extend_from_slice(content);
    Ok(())
}

fn compress(packet: &[u8]) -> std::io::Result<Vec<u8>> {
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.write_all(packet)?;
        compressor.reset(Vec::new())
    })
}

/// The content of the first frame, if all of it has come. One over `limit` is refused unread.
pub(crate) fn take_frame(received: &mut BytesMut, limit: usize) -> Result<Option<Bytes>> {
    let mut after_length = &received[..];
    let length = match VarInt::decode_partial(&mut after_length) {
        Ok(length) => usize::try_from(length)?,
        Err(VarIntDecodeError::Incomplete) => return Ok(None),
        Err(VarIntDecodeError::TooLarge) => bail!("a frame's length is malformed"),
    };
    ensure!(length <= limit, "a frame of {length} bytes is too long");
    if after_length.len() < length {
        return Ok(None);
    }
    received.advance(received.len() - after_length.len());
    Ok(Some(received.split_to(length).freeze()))
}

pub(crate) fn is_compressed(frame: &[u8], threshold: Threshold) -> bool {
    threshold.is_some() && frame.first() != Some(&0)
}

/// The packet in a frame's content.
pub(crate) fn unpack(mut frame: Bytes, threshold: Threshold, limit: usize) -> Result<Bytes> {
    if is_compressed(&frame, threshold) {
        return Ok(inflate(&frame, limit)?.into());
    }
    frame.advance(usize::from(threshold.is_some()));
    Ok(frame)
}

fn inflate(mut frame: &[u8], limit: usize) -> Result<Vec<u8>> {
    let length = usize::try_from(VarInt::decode(&mut frame)?.0)?;
    ensure!(length <= limit, "a packet of {length} bytes is too long");
    let mut packet = Vec::new();
    ZlibDecoder::new(frame)
        .take(length as u64 + 1)
        .read_to_end(&mut packet)?;
    ensure!(
        packet.len() == length,
        "a packet is not as long as its frame says"
    );
    Ok(packet)
}

/// The packets in frames that the server wrote, which are whole and never compressed.
pub(crate) fn plain_frames(mut frames: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = VarInt::decode_partial(&mut frames).ok()?;
        frames.split_off(..usize::try_from(length).ok()?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn framed(packet: &[u8], threshold: Threshold) -> BytesMut {
        let mut frame = Vec::new();
        write_frame(packet, threshold, &mut frame).unwrap();
        frame.as_slice().into()
    }

    fn read(received: &mut BytesMut, threshold: Threshold, limit: usize) -> Result<Option<Bytes>> {
        take_frame(received, limit)?
            .map(|frame| unpack(frame, threshold, limit))
            .transpose()
    }

    #[test]
    fn a_packet_is_compressed_from_the_threshold_up() {
        for (length, unpacked_length) in [(255, 0), (256, 256), (257, 257)] {
            let frame = framed(&vec![7; length], Some(256));
            let (_, said) = <(VarInt, VarInt)>::decode(&mut &frame[..]).unwrap();
            assert_eq!(said.0, unpacked_length);
        }
    }

    #[test]
    fn a_frame_is_read_back_once_its_last_byte_has_come() {
        for threshold in [None, Some(0), Some(256)] {
            for length in [1, 255, 256, 257, 5000] {
                let packet = vec![7; length];
                let mut frame = framed(&packet, threshold);
                let last = frame.split_off(frame.len() - 1);
                assert_eq!(read(&mut frame, threshold, 5000).unwrap(), None);
                frame.unsplit(last);
                assert_eq!(read(&mut frame, threshold, 5000).unwrap().unwrap(), packet);
                assert!(frame.is_empty());
            }
        }
    }

    #[test]
    fn a_long_packet_is_refused_by_its_header() {
        let mut header = framed(&[7; 5001], None).split_to(2);
        assert!(read(&mut header, None, 5000).is_err());
        assert!(read(&mut framed(&[7; 5001], Some(256)), Some(256), 5000).is_err());
    }

    #[test]
    fn a_packet_that_unpacks_to_more_than_it_says_is_refused() {
        let mut frame = framed(&[7; 300], Some(256));
        frame[1] -= 1;
        assert!(read(&mut frame, Some(256), 5000).is_err());
    }

    #[test]
    fn a_packet_that_no_client_could_read_is_not_written() {
        let mut frames = Vec::new();
        assert!(write_frame(&vec![0; 1 << 21], None, &mut frames).is_err());
        assert!(frames.is_empty());
    }
}
