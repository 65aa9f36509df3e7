//! A connection stays out of Valence's world until its profile has arrived, so that nobody ever
//! sees a login that is refused.

use valence::client::ClientBundle;
use valence::prelude::*;

/// A connection whose profile has not arrived. It holds the components that will make it a
/// client.
#[derive(Component)]
pub(crate) struct Waiting {
    pub(crate) bundle: Box<ClientBundle>,
    /// How long it has waited.
    pub(crate) ticks: u32,
}

impl Waiting {
    /// The UUID that the client was told is its own.
    pub(crate) fn uuid(&self) -> Uuid {
        self.bundle.player.uuid.0
    }

    /// Writes packets and sends them at once, since Valence does not know of this client yet.
    pub(crate) fn send(&mut self, write: impl FnOnce(&mut Client)) {
        write(&mut self.bundle.client);
        _ = self.bundle.client.flush_packets();
    }
}

/// Marks a connection that was joined to the empty world while it waited.
#[derive(Component)]
pub(crate) struct InLimbo;
