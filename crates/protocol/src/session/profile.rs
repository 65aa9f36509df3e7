//! The two ways in which a login ends.

use std::net::IpAddr;

use uuid::Uuid;
use valence_protocol::{Property, Text};

/// Who a client is.
pub struct Profile {
    pub name: String,
    pub uuid: Uuid,
    /// Behind a proxy, the player's own.
    pub address: IpAddr,
    /// The skin is one of them.
    pub properties: Vec<Property>,
}

/// An error that the client is shown.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) Text);

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}
