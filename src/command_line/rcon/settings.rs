//! The `rcon` section of `server.yml`.

use std::net::SocketAddr;

use rungstone_core::config::{Field, Key, Kind};

use crate::command_line::address::parse_address;
use crate::command_line::secrets;

const DEFAULT_PORT: u16 = 25575;
const MIN_PASSWORD_CHARS: usize = 8;

pub(crate) struct RconSettings {
    pub(super) address: SocketAddr,
    pub(super) password: String,
}

impl RconSettings {
    pub(crate) const KEYS: &[Key] = &[
        Key::new("enabled", Kind::Switch, "Turns RCON on.").default("false"),
        Key::new(
            "bind",
            Kind::Text,
            "The address and port that RCON listens on.",
        )
        .guarded(),
        Key::new(
            "password",
            Kind::Text,
            "The RCON password. It needs at least 8 characters while RCON is on.",
        )
        .guarded(),
    ];

    /// Gives `None` while RCON is off.
    pub(crate) fn read(section: &Field) -> Option<Self> {
        let address = section
            .get("bind")
            .parse(|text| parse_address(text, DEFAULT_PORT));
        let password = secrets::read(&section.get("password"), "RCON_PASSWORD");
        if !section.get("enabled").or_default::<bool>() {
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
