//! The keys of a menu's file.

use super::on_click::OnClick;
use crate::config::{Key, Kind, Shared};

/// A menu in `modules/core/menus`.
pub(super) const OWNERS_MENU: &[Key] = &[
    Key::include(&MENU, "The menu's title, size and items."),
    Key::new(
        "permission",
        Kind::Text,
        "The node that a player needs. It applies however the menu is opened, and to every \
         click in it.",
    )
    .guarded(),
];

/// A menu that a module fills.
pub(super) const MODULES_MENU: &[Key] = &[Key::include(&MODULES_MENU_KEYS, "The menu.")];

static MODULES_MENU_KEYS: Shared = Shared::new(
    "menu of a module",
    "menus.md",
    Kind::Section(&[
        Key::include(&MENU, "The menu's title, size and items."),
        Key::new(
            "lists",
            Kind::Entries("list", &Kind::Section(LIST)),
            "Where each of the module's lists is shown, and how its entries look.",
        )
        .otherwise("as shipped"),
    ]),
);

static MENU: Shared = Shared::new(
    "menu",
    "menus.md",
    Kind::Section(&[
        Key::new("title", Kind::Text, "The text at the top of the menu."),
        Key::new(
            "size",
            Kind::Whole,
            "The number of slots: 9, 18, 27, 36, 45 or 54.",
        )
        .default("27")
        .between(9.0, 54.0),
        Key::new(
            "items",
            Kind::Entries("name", &Kind::Section(ITEM)),
            "The menu's items, each under a name that you choose. In a shipped menu, your \
             `items` replace all the shipped ones.",
        ),
    ]),
);

const ITEM: &[Key] = &[
    Key::new(
        "slot",
        Kind::LINES,
        "The slot of the item, from 0 to 53. An item needs `slot` or `slots`.",
    ),
    Key::new(
        "slots",
        Kind::LINES,
        "Several slots, such as `\"10-16,19-25\"` or `[10, 12-14]`.",
    ),
    Key::include(&BUTTON, "How the item looks, and what a click on it does."),
];

const LIST: &[Key] = &[
    Key::new(
        "slot",
        Kind::LINES,
        "The slot of a list that shows one entry.",
    )
    .otherwise("as shipped"),
    Key::new(
        "slots",
        Kind::LINES,
        "The slots that the list's entries fill, in order.",
    )
    .otherwise("as shipped"),
    Key::chosen(
        "<state>_template",
        Kind::Shared(&BUTTON),
        "How an entry in this state looks, and what a click on it does.",
    )
    .otherwise("as shipped"),
];

static BUTTON: Shared = Shared::new(
    "button",
    "menus.md",
    Kind::Section(&[
        Key::new(
            "material",
            Kind::Text,
            "The item to show, such as `DIAMOND`. A template without it, or with `%icon%`, \
             shows the entry's own icon.",
        )
        .otherwise("required, except in a template"),
        Key::new("amount", Kind::Whole, "The size of the stack.")
            .otherwise("1, or that of the entry's icon")
            .between(1.0, 64.0),
        Key::new(
            "name",
            Kind::Text,
            "The name to show. It may have colours and placeholders.",
        )
        .otherwise("the item's own name"),
        Key::new("lore", Kind::LINES, "The lines to show under the name."),
        Key::new(
            "glow",
            Kind::Switch,
            "Makes the item shimmer as if it were enchanted.",
        )
        .default("false"),
        Key::new(
            "when",
            Kind::Text,
            "A condition. The item is shown only while it is true.",
        )
        .otherwise("always shown")
        .guarded(),
        Key::include(OnClick::KEYS, "What a click does, needs and costs."),
    ]),
);
