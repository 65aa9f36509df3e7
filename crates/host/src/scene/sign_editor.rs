//! The screen on which a player writes on a sign.

use std::io::Write;

use rungstone_core::state::player::Player;
use valence::prelude::*;
use valence::protocol::{Encode, Packet, PacketSide, PacketState, WritePacket, packet_id};

use crate::clients::client_of;

/// Valence's type for this packet lacks the side, without which a client leaves.
#[derive(Debug)]
struct OpenEditor {
    position: BlockPos,
    is_front: bool,
}

impl Packet for OpenEditor {
    const ID: i32 = packet_id::SIGN_EDITOR_OPEN_S2C;
    const NAME: &'static str = "SignEditorOpenS2c";
    const SIDE: PacketSide = PacketSide::Clientbound;
    const STATE: PacketState = PacketState::Play;
}

impl Encode for OpenEditor {
    fn encode(&self, to: impl Write) -> anyhow::Result<()> {
        (self.position, self.is_front).encode(to)
    }
}

/// The editors that were asked for in this tick, each with its client.
#[derive(Resource, Default)]
pub(crate) struct PendingEditors(Vec<(Entity, OpenEditor)>);

/// Opens the editor for one side of a sign, once the client has been sent the sign itself.
pub fn open_sign_editor(world: &mut World, player: Player, position: BlockPos, is_front: bool) {
    if let Some(client) = client_of(world, player) {
        let editor = OpenEditor { position, is_front };
        world
            .resource_mut::<PendingEditors>()
            .0
            .push((client, editor));
    }
}

/// Runs after Valence has written this tick's block updates.
pub(crate) fn send(mut clients: Query<&mut Client>, mut pending: ResMut<PendingEditors>) {
    for (client, editor) in pending.0.drain(..) {
        if let Ok(mut client) = clients.get_mut(client) {
            client.write_packet(&editor);
        }
    }
}
