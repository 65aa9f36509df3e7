//! A client draws the result of its own dig or right click at once. When the server acknowledges
//! that action, the client goes back to the last block that the server told it of. Valence may
//! acknowledge before it sends the new block, which makes the old one flash back.

use valence::action::ActionSequence;
use valence::prelude::*;
use valence::protocol::packets::play::PlayerActionResponseS2c;
use valence::protocol::{VarInt, WritePacket};

/// Each client that dug or used something in this tick, with the number of its last action.
#[derive(Resource, Default)]
pub(crate) struct Unacknowledged(Vec<(Entity, i32)>);

/// Takes the numbers away before Valence sees them.
pub(crate) fn withhold(
    mut clients: Query<(Entity, &mut ActionSequence), Changed<ActionSequence>>,
    mut unacknowledged: ResMut<Unacknowledged>,
) {
    for (client, mut sequence) in &mut clients {
        let sequence = std::mem::take(&mut *sequence).get();
        if sequence != 0 {
            unacknowledged.0.push((client, sequence));
        }
    }
}

/// Runs after Valence has written this tick's block updates.
pub(crate) fn acknowledge(
    mut clients: Query<&mut Client>,
    mut unacknowledged: ResMut<Unacknowledged>,
) {
    for (client, sequence) in unacknowledged.0.drain(..) {
        if let Ok(mut client) = clients.get_mut(client) {
            client.write_packet(&PlayerActionResponseS2c {
                sequence: VarInt(sequence),
            });
        }
    }
}
