//! What all connections share.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use tokio::sync::mpsc::UnboundedSender;

use super::login::Authenticator;
use super::profile::Profile;
use crate::connection::Connection;
use crate::limits::AddressLimit;
use crate::settings::{Authentication, Description, Settings};
use crate::translate::{Cache, Translators};
use crate::wire::Threshold;

/// A client that has logged in.
pub struct NewClient {
    pub profile: Profile,
    pub connection: Connection,
}

pub(crate) struct Server {
    pub(super) authenticator: Authenticator,
    pub(super) compression_threshold: Threshold,
    pub(super) logins: Arc<AddressLimit>,
    pub(super) players: Arc<AddressLimit>,
    is_online: bool,
    cache: Arc<Cache>,
    logged_in: UnboundedSender<NewClient>,
    /// Each connection that is in play holds a copy.
    in_play: Arc<()>,
}

impl Server {
    pub(crate) fn new(settings: &Settings, logged_in: UnboundedSender<NewClient>) -> Result<Self> {
        // Every login behind a proxy comes from the proxy's address.
        let is_direct = !matches!(settings.authentication, Authentication::Velocity { .. });
        Ok(Self {
            authenticator: Authenticator::new(&settings.authentication)?,
            compression_threshold: settings.compression_threshold,
            logins: AddressLimit::new(settings.limits.logins_per_address.filter(|_| is_direct)),
            players: AddressLimit::new(settings.limits.players_per_address),
            is_online: settings.authentication != Authentication::Offline,
            cache: Arc::default(),
            logged_in,
            in_play: Arc::default(),
        })
    }

    pub(crate) fn player_count(&self) -> usize {
        Arc::strong_count(&self.in_play) - 1
    }

    /// The client counts as a player for as long as the result is kept.
    pub(super) fn hand_over(&self, client: NewClient) -> Result<Arc<()>> {
        self.logged_in
            .send(client)
            .map_err(|_| anyhow!("the server has stopped"))?;
        Ok(self.in_play.clone())
    }
}

/// A description of the server, and the translators that go with its registries.
pub(crate) struct Presentation {
    pub(super) description: Description,
    pub(super) translators: Translators,
}

impl Presentation {
    pub(crate) fn new(mut description: Description, server: &Server) -> Self {
        let translators = Translators::new(
            std::mem::take(&mut description.registry_codec),
            server.compression_threshold,
            server.is_online,
            server.cache.clone(),
        );
        Self {
            description,
            translators,
        }
    }
}
