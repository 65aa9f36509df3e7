//! Frames, compression and encryption, which are the same in every version.
//!
//! - `frames` wraps and unwraps one packet.
//! - `packets` reads and writes a packet's fields.
//! - `socket` is a client's socket, with its buffers and ciphers.

mod frames;
mod packets;
mod socket;

pub(crate) use self::frames::{Threshold, plain_frames, take_frame, unpack, write_frame};
pub(crate) use self::packets::{Packet, Packets, Reader, bounded};
pub(crate) use self::socket::{Incoming, Socket, TooFast};
