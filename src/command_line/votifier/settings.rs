//! The `votifier` section of `server.yml`.

use std::net::SocketAddr;

use rungstone_core::config::{Field, Key, Kind};

use crate::command_line::address::parse_address;
use crate::command_line::secrets;

const DEFAULT_PORT: u16 = 8192;

pub(crate) struct VotifierSettings {
    pub(super) address: SocketAddr,
    pub(super) token: String,
}

impl VotifierSettings {
    pub(crate) const KEYS: &[Key] = &[
        Key::new("enabled", Kind::Switch, "Takes votes from server lists.").default("false"),
        Key::new(
            "bind",
            Kind::Text,
            "The address and port that votes are sent to.",
        ),
        Key::new(
            "token",
            Kind::Text,
            "The secret that a site signs its votes with. Without one, only votes of version 1 \
             are taken.",
        ),
    ];

    /// Gives `None` while it is off.
    pub(crate) fn read(section: &Field) -> Option<Self> {
        let address = section
            .get("bind")
            .parse(|text| parse_address(text, DEFAULT_PORT));
        let token = secrets::read(&section.get("token"), "VOTIFIER_TOKEN");
        let is_enabled: bool = section.get("enabled").or_default();
        address
            .filter(|_| is_enabled)
            .map(|address| Self { address, token })
    }
}
