//! The server's entry in a client's server list.

use anyhow::Result;
use base64::prelude::*;
use serde_json::json;

use crate::settings::Description;
use crate::version::{NATIVE_PROTOCOL, is_supported, supported_releases};
use crate::wire::{Socket, bounded};

/// Each has the id of its answer.
const STATUS: i32 = 0;
const PING: i32 = 1;
/// No client that asks in the old way has this one, so each shows the releases to use.
const LEGACY_PROTOCOL: i32 = 127;
const MAX_REPLY_LETTERS: usize = 32_767;
/// As text it takes a third more, which leaves the rest of the reply 2,000 letters.
const MAX_ICON_BYTES: usize = 22 << 10;
/// A PNG's signature, and the start of its first chunk, which has the width and height next.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
const ICON_SIZE: &[u8] = &[0, 0, 0, 64, 0, 0, 0, 64];

/// Says why a client could not show this file as the server's icon.
pub fn check_icon(file: &[u8]) -> Result<(), &'static str> {
    match file.strip_prefix(PNG_START) {
        None => Err("it is not a PNG picture"),
        Some(header) if !header.starts_with(ICON_SIZE) => Err("it is not 64 by 64 pixels"),
        Some(_) if file.len() > MAX_ICON_BYTES => Err("it is larger than 22 KiB"),
        Some(_) => Ok(()),
    }
}

pub(super) async fn answer(
    socket: &mut Socket,
    protocol: i32,
    description: &Description,
    online: usize,
) -> Result<()> {
    let mut packet = socket.receive().await?;
    if packet.id == STATUS {
        socket.queue(STATUS, reply(protocol, description, online))?;
        packet = socket.receive().await?;
    }
    socket.queue(PING, packet.read_expected::<u64>(PING)?)
}

/// A client shows the version's name, in red, if the protocol is not its own.
fn reply(protocol: i32, description: &Description, online: usize) -> String {
    let mut reply = json!({
        "version": {
            "name": supported_releases(),
            "protocol": if is_supported(protocol) { protocol } else { NATIVE_PROTOCOL },
        },
        "players": { "online": online, "max": description.max_players },
        "description": description.motd,
    });
    let without_icon = reply.to_string();
    let Some(icon) = &description.icon else {
        return without_icon;
    };
    reply["favicon"] = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(icon)).into();
    // A message with a colour for each letter can take the room that the icon needs.
    bounded(&reply.to_string(), MAX_REPLY_LETTERS).map_or(without_icon, str::to_owned)
}

/// The answer is a kick whose reason holds the fields, in UTF-16.
pub(super) fn answer_legacy(socket: &mut Socket, description: &Description, online: usize) {
    let motd = description.motd.to_legacy_lossy().replace('\n', " ");
    let releases = supported_releases();
    let fields = format!(
        "§1\0{LEGACY_PROTOCOL}\0{releases}\0{motd}\0{online}\0{}",
        description.max_players
    );
    let units: Vec<u16> = fields.encode_utf16().collect();
    socket.outgoing.queue(|bytes| {
        bytes.push(0xff);
        bytes.extend((units.len() as u16).to_be_bytes());
        bytes.extend(units.iter().flat_map(|unit| unit.to_be_bytes()));
    });
}

#[cfg(test)]
mod tests {
    use valence_protocol::Text;

    use super::*;

    fn icon(side: u8, bytes: usize) -> Vec<u8> {
        let mut file = [PNG_START, &[0, 0, 0, side, 0, 0, 0, side]].concat();
        file.resize(bytes, 0);
        file
    }

    #[test]
    fn only_a_small_png_of_64_by_64_is_an_icon() {
        assert_eq!(check_icon(&icon(64, MAX_ICON_BYTES)), Ok(()));
        assert_eq!(
            check_icon(&icon(64, MAX_ICON_BYTES + 1)),
            Err("it is larger than 22 KiB")
        );
        assert_eq!(
            check_icon(&icon(128, 100)),
            Err("it is not 64 by 64 pixels")
        );
        assert_eq!(
            check_icon(b"\xff\xd8\xff\xe0"),
            Err("it is not a PNG picture")
        );
    }

    #[test]
    fn the_icon_gives_way_to_a_long_message() {
        for (letters, has_icon) in [(100, true), (5000, false)] {
            let description = Description {
                motd: Text::text("a".repeat(letters)),
                max_players: 1,
                icon: Some(icon(64, MAX_ICON_BYTES)),
                reasons: Default::default(),
                registry_codec: Default::default(),
            };
            let reply = reply(NATIVE_PROTOCOL, &description, 0);
            assert!(reply.len() <= MAX_REPLY_LETTERS);
            assert_eq!(reply.contains("favicon"), has_icon);
        }
    }
}
