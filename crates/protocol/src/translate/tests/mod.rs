//! The layouts themselves are checked by clients that share no code with this, in the scenarios.

mod clientbound;
mod samples;
mod serverbound;

use std::sync::{Arc, LazyLock};

use valence::app::{App, PluginGroup};
use valence::network::NetworkPlugin;
use valence::registry::RegistryCodec;
use valence_nbt::Compound;
use valence_protocol::encode::PacketWriter;
use valence_protocol::{Encode, Packet, WritePacket};

use super::{Cache, Translator, Translators};
use crate::wire::plain_frames;

/// The registries of a Valence server that has changed none.
static CODEC: LazyLock<Compound> = LazyLock::new(|| {
    let mut app = App::new();
    app.add_plugins(valence::DefaultPlugins.build().disable::<NetworkPlugin>())
        .update();
    app.world.resource::<RegistryCodec>().cached_codec().clone()
});

fn translators(cache: Arc<Cache>) -> Translators {
    Translators::new(CODEC.clone(), None, false, cache)
}

/// A client that has been sent its join packet.
fn joined(translators: &Translators, protocol: i32) -> Translator {
    let mut translator = translators.for_protocol(protocol).unwrap();
    translate(&mut translator, &frame(samples::join()));
    translator
}

fn client(protocol: i32) -> Translator {
    joined(&translators(Arc::default()), protocol)
}

fn frame(packet: impl Packet + Encode) -> Vec<u8> {
    let mut frame = Vec::new();
    PacketWriter::new(&mut frame, None)
        .write_packet_fallible(&packet)
        .unwrap();
    frame
}

fn bytes(value: impl Encode) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.encode(&mut bytes).unwrap();
    bytes
}

/// The packets that the client is sent for these frames, and those that it is owed by now.
fn translate(translator: &mut Translator, frames: &[u8]) -> Vec<Vec<u8>> {
    let mut translated = Vec::new();
    translator.write_clientbound(frames, &mut translated);
    translator.write_replies(&mut translated);
    plain_frames(&translated).map(<[u8]>::to_vec).collect()
}
