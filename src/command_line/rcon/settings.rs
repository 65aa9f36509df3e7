//! The `rcon` section of `server.yml`.

use std::net::SocketAddr;

use rungstone_core::config::Field;

use crate::command_line::address::parse_address;

const DEFAULT_PORT: u16 = 25575;
const MIN_PASSWORD_CHARS: usize = 8;

pub(crate) struct RconSettings {
    pub(super) address: SocketAddr,
    pub(super) password: String,
}

impl RconSettings {
    /// Gives `None` while RCON is off.
    pub(crate) fn read(section: &Field) -> Option<Self> {
        let address = section
            .guarded("bind")
            .parse(|text| parse_address(text, DEFAULT_PORT));
        let password: String = section.guarded("password").or_default();
        if !section.get("enabled").or(false) {
            return None;
        }
        if password.chars().count() < MIN_PASSWORD_CHARS {
            section
                .get("password")
                .error(format!("needs at least {MIN_PASSWORD_CHARS} characters"));
        }
        Some(Self {
            address: address?,
            password,
        })
    }
}
