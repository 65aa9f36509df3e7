//! `modules/core/config.yml`

use std::time::Duration;

use crate::config::{Config, Loader};
use crate::text::Palette;

#[derive(Default)]
pub struct Settings {
    pub palette: Palette,
    pub(crate) hold_for_unknown_players: bool,
    /// Zero keeps audit rows for ever.
    pub(crate) keep_audit_for: Duration,
    pub(crate) chat_limit: ChatLimit,
}

/// On chat lines and commands together.
#[derive(Clone, Copy, Default)]
pub(crate) struct ChatLimit {
    pub(crate) at_once: u32,
    /// Zero is no limit.
    pub(crate) interval: Duration,
}

impl Config for Settings {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/core/config.yml", |file| Self {
            palette: file.get("palette").or_default(),
            hold_for_unknown_players: file.get("hold-for-unknown-players").or_default(),
            keep_audit_for: file.get("keep-audit-for").or_default(),
            chat_limit: ChatLimit {
                at_once: file
                    .get("chat-limit")
                    .get("at-once")
                    .within(1..=100)
                    .unwrap_or(1),
                interval: file.get("chat-limit").get("then-one-every").or_default(),
            },
        })
    }
}
