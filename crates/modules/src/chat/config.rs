//! Reads `modules/chat/config.yml`.

use rungstone_core::prelude::*;

use super::filter::Filter;

const FILE: &[Key] = &[
    Key::new(
        "format",
        Kind::Text,
        "How a chat line looks. It must contain `%message%`, which is what the player typed.",
    ),
    Key::new("tab", Kind::Section(TAB), "How the tab list looks."),
    Key::new(
        "filter",
        Kind::LINES,
        "Words that are shown as stars, in chat and in private messages. A `*` at either end of \
         one stands for any letters.",
    ),
];

const TAB: &[Key] = &[
    Key::new("header", Kind::LINES, "The lines above the tab list."),
    Key::new("footer", Kind::LINES, "The lines under the tab list."),
    Key::new(
        "name",
        Kind::LINES,
        "How each player's name looks in the tab list.",
    ),
];

#[derive(Default)]
pub(super) struct Formats {
    pub(super) chat: Template,
    pub(super) tab_header: Lines,
    pub(super) tab_footer: Lines,
    pub(super) tab_name: Lines,
    pub(super) filter: Filter,
}

impl Config for Formats {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/chat/config.yml", FILE, |file| {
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
                filter: Filter::new(file.leniently("filter", Field::or_default)),
            }
        })
    }
}
