//! The versions that the clients can speak, as far as their workload needs.

use valence::protocol::packet_id::*;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, serde::Serialize)]
pub(crate) enum Version {
    #[value(name = "1.20.1")]
    #[serde(rename = "1.20.1")]
    Native,
    #[value(name = "26.1")]
    #[serde(rename = "26.1")]
    Translated,
    #[value(name = "26.3")]
    #[serde(rename = "26.3")]
    Newest,
}

/// Of the play packets that a client reads and sends.
pub(crate) struct Ids {
    pub(crate) keep_alive: i32,
    pub(crate) teleport: i32,
    pub(crate) open_screen: i32,
    pub(crate) equipment: i32,
    pub(crate) team: i32,
    pub(crate) system_chat: i32,
    pub(crate) disconnect: i32,

    pub(crate) answer_keep_alive: i32,
    pub(crate) accept_teleport: i32,
    pub(crate) step: i32,
    pub(crate) dig: i32,
    pub(crate) command: i32,
    pub(crate) chat: i32,
    pub(crate) close_screen: i32,
    /// A newer client says so after each of its ticks.
    pub(crate) end_tick: Option<i32>,
}

const NATIVE: Ids = Ids {
    keep_alive: KEEP_ALIVE_S2C,
    teleport: PLAYER_POSITION_LOOK_S2C,
    open_screen: OPEN_SCREEN_S2C,
    equipment: ENTITY_EQUIPMENT_UPDATE_S2C,
    team: TEAM_S2C,
    system_chat: GAME_MESSAGE_S2C,
    disconnect: DISCONNECT_S2C,
    answer_keep_alive: KEEP_ALIVE_C2S,
    accept_teleport: TELEPORT_CONFIRM_C2S,
    step: FULL,
    dig: PLAYER_ACTION_C2S,
    command: COMMAND_EXECUTION_C2S,
    chat: CHAT_MESSAGE_C2S,
    close_screen: CLOSE_HANDLED_SCREEN_C2S,
    end_tick: None,
};

const TRANSLATED: Ids = Ids {
    keep_alive: 0x2c,
    teleport: 0x48,
    open_screen: 0x3b,
    equipment: 0x66,
    team: 0x6d,
    system_chat: 0x79,
    disconnect: 0x20,
    answer_keep_alive: 0x1c,
    accept_teleport: 0x00,
    step: 0x1f,
    dig: 0x29,
    command: 0x07,
    chat: 0x09,
    close_screen: 0x13,
    end_tick: Some(0x0d),
};

const NEWEST: Ids = Ids {
    keep_alive: 0x2d,
    teleport: 0x49,
    open_screen: 0x3c,
    equipment: 0x68,
    team: 0x6f,
    system_chat: 0x7c,
    ..TRANSLATED
};

impl Version {
    /// The id of the server's question about data packs, and the release whose pack the client has.
    pub(crate) fn known_packs(self) -> (i32, &'static str) {
        match self {
            Self::Newest => (0x0f, "26.3"),
            _ => (0x0e, "26.1"),
        }
    }

    pub(crate) fn protocol(self) -> i32 {
        match self {
            Self::Native => valence::PROTOCOL_VERSION,
            Self::Translated => 775,
            Self::Newest => 777,
        }
    }

    pub(crate) fn ids(self) -> &'static Ids {
        match self {
            Self::Native => &NATIVE,
            Self::Translated => &TRANSLATED,
            Self::Newest => &NEWEST,
        }
    }
}
