//! A connection stays out of Valence's world until its profile has arrived, so that nobody ever
//! sees a login that is refused.

use valence::client::ClientBundle;
use valence::prelude::*;

#[derive(Component)]
pub(crate) struct Waiting {
    pub(crate) bundle: Box<ClientBundle>,
    /// How long it has waited.
    pub(crate) ticks: u32,
}

impl Waiting {
    /// The one that the client was told is its own.
    pub(crate) fn uuid(&self) -> Uuid {
        self.bundle.player.uuid.0
    }

    pub(crate) fn send(&mut self, write: impl FnOnce(&mut Client)) {
        write(&mut self.bundle.client);
        _ = self.bundle.client.flush_packets();
    }
}

#[derive(Component)]
pub(crate) struct InLimbo;
