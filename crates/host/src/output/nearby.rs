//! Packets that only those who are close can notice, such as sounds and particles.

use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::{Encode, Packet, WritePacket};

/// This tick's. Only a server with a scene has this resource.
#[derive(Resource, Default)]
pub(crate) struct NearbyPackets(pub(crate) Vec<NearbyPacket>);

pub(crate) struct NearbyPacket {
    pub(crate) place: DVec3,
    pub(crate) bytes: Vec<u8>,
    /// A client that has shown it already.
    pub(crate) except: Option<Entity>,
}

pub(crate) fn send(
    world: &mut World,
    place: DVec3,
    packet: &(impl Packet + Encode),
    except: Option<Entity>,
) {
    let mut bytes = Vec::new();
    let threshold = world.resource::<Server>().compression_threshold();
    PacketWriter::new(&mut bytes, threshold).write_packet(packet);
    let packet = NearbyPacket {
        place,
        bytes,
        except,
    };
    world.resource_mut::<NearbyPackets>().0.push(packet);
}
