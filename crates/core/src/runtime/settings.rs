//! `modules/core/config.yml`

use std::time::Duration;

use crate::config::{Config, Key, Kind, Loader};
use crate::model::text::Palette;

const FILE: &[Key] = &[
    Key::new(
        "palette",
        Kind::Entries("name", &Kind::Text),
        "The colours that any text can use as `{name}`. You can change the shipped ones and add \
         your own.",
    ),
    Key::new(
        "hold-for-unknown-players",
        Kind::Switch,
        "With `true`, a grant from the console to a name that has never joined waits for that \
         player's first join. With `false`, the grant is refused.",
    ),
    Key::new(
        "keep-audit-for",
        Kind::Duration,
        "How long the rows of the audit trail are kept. 0 keeps them for ever.",
    ),
    Key::new(
        "chat-limit",
        Kind::Section(CHAT_LIMIT),
        "How fast a player may type chat lines and commands.",
    ),
];

const CHAT_LIMIT: &[Key] = &[
    Key::new(
        "at-once",
        Kind::Whole,
        "How many lines a player may send in a burst.",
    )
    .default("1")
    .between(1.0, 100.0),
    Key::new(
        "then-one-every",
        Kind::Duration,
        "After a burst, the player may send one more line each time this much time passes. 0 \
         turns the limit off.",
    ),
];

/// The settings that belong to no one module.
#[derive(Default)]
pub struct Settings {
    pub palette: Palette,
    pub(crate) hold_for_unknown_players: bool,
    /// Zero keeps audit rows for ever.
    pub(crate) keep_audit_for: Duration,
    pub(crate) chat_limit: ChatLimit,
}

/// How fast a player may send chat lines and commands, counted together.
#[derive(Clone, Copy, Default)]
pub(crate) struct ChatLimit {
    pub(crate) at_once: u32,
    /// Zero is no limit.
    pub(crate) interval: Duration,
}

impl Config for Settings {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/core/config.yml", FILE, |file| Self {
            palette: file.get("palette").or_default(),
            hold_for_unknown_players: file.get("hold-for-unknown-players").or_default(),
            keep_audit_for: file.get("keep-audit-for").or_default(),
            chat_limit: ChatLimit {
                at_once: file.get("chat-limit").get("at-once").or_default(),
                interval: file.get("chat-limit").get("then-one-every").or_default(),
            },
        })
    }
}
