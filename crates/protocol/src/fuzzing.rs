//! Runs bytes through every decoder of what clients send, for the fuzz test and `cargo fuzz`.

use std::sync::LazyLock;

use bytes::BytesMut;

use crate::session::{configuration, handshake, login, mojang, velocity};
use crate::translate::{Translator, Translators};
use crate::version::{NATIVE_PROTOCOL, VERSIONS};
use crate::wire::{Packet, take_frame, unpack};

const LIMIT: usize = 256 << 10;

static TRANSLATORS: LazyLock<Translators> =
    LazyLock::new(|| Translators::new(Default::default(), Some(256), false, Default::default()));

/// The first byte chooses the version and the compression, and the rest is a client's stream.
/// `hear` is given the id and the body of each packet that would reach the game.
pub fn read_as_a_client(input: &[u8], mut hear: impl FnMut(i32, &[u8])) {
    let Some((&choice, stream)) = input.split_first() else {
        return;
    };
    let version = VERSIONS.get(usize::from(choice >> 1) % (VERSIONS.len() + 1));
    let threshold = (choice & 1 != 0).then_some(256);
    let protocol = version.map_or(NATIVE_PROTOCOL, |version| version.protocol);
    let Some(mut translator) = TRANSLATORS.for_protocol(protocol) else {
        return;
    };
    let mut stream = BytesMut::from(stream);
    while let Ok(Some(frame)) = take_frame(&mut stream, LIMIT) {
        let Ok(packet) = unpack(frame, threshold, LIMIT).and_then(Packet::parse) else {
            continue;
        };
        read_before_play(&packet, &translator);
        _ = translator.read_serverbound(packet, |packet| {
            hear(packet.id, &packet.body);
            Ok(())
        });
        translator.write_replies(&mut Vec::new());
    }
}

fn read_before_play(packet: &Packet, translator: &Translator) {
    let version = translator.mappings().map(|mappings| mappings.version);
    _ = handshake::parse(packet);
    _ = login::parse_hello(packet, version);
    _ = mojang::parse_key(packet);
    _ = velocity::verify(packet, "secret");
    _ = velocity::parse_profile(&packet.body);
    if let Some(version) = version {
        _ = configuration::parse(packet, version);
    }
}
