//! Reads `modules/chat/config.yml`.

use rungstone_core::prelude::*;

#[derive(Default)]
pub(super) struct Formats {
    pub(super) chat: Template,
    pub(super) tab_header: Lines,
    pub(super) tab_footer: Lines,
    pub(super) tab_name: Lines,
}

impl Config for Formats {
    fn load(loader: &Loader) -> Self {
        loader.read(
            "modules/chat/config.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let chat = file.get("format").or_default::<Template>();
                let tab = file.get("tab");
                if !chat.holes().any(|hole| hole == "message") {
                    file.get("format").error("must hold %message%");
                }
                Self {
                    chat,
                    tab_header: tab.get("header").or_default(),
                    tab_footer: tab.get("footer").or_default(),
                    tab_name: tab.get("name").or_default(),
                }
            },
        )
    }
}
