//! A client's first packet, which says its version and what it wants.

use anyhow::{Result, bail};
use valence_protocol::VarInt;

use crate::wire::{Packet, Socket};

const HANDSHAKE: i32 = 0;
/// How a client from before 1.7 begins to ask for the server list. The oldest send less of it.
const LEGACY_PING: [u8; 3] = [0xfe, 0x01, 0xfa];

pub(crate) enum Intent {
    Status { protocol: i32 },
    LegacyStatus,
    Login { protocol: i32 },
}

pub(super) async fn receive(socket: &mut Socket) -> Result<Intent> {
    socket.incoming.read_more().await?;
    let opening = socket.incoming.unread();
    if opening.starts_with(&LEGACY_PING) || LEGACY_PING.starts_with(opening) {
        return Ok(Intent::LegacyStatus);
    }
    parse(&socket.receive().await?)
}

pub(crate) fn parse(packet: &Packet) -> Result<Intent> {
    let (VarInt(protocol), _host, _port, VarInt(intent)) =
        packet.read_expected::<(VarInt, &str, u16, VarInt)>(HANDSHAKE)?;
    match intent {
        1 => Ok(Intent::Status { protocol }),
        // A client that another server has sent here says 3, and logs in like any other.
        2 | 3 => Ok(Intent::Login { protocol }),
        _ => bail!("the handshake has the intent {intent}"),
    }
}
