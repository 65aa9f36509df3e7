//! Frames, compression and encryption, which are the same in every version.

mod frames;
mod packets;
mod socket;

pub(crate) use self::frames::{Threshold, plain_frames, take_frame, unpack, write_frame};
pub(crate) use self::packets::{Packet, Packets, Reader, bounded};
pub(crate) use self::socket::{Incoming, Socket, TooFast};
