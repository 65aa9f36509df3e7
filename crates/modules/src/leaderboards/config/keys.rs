//! What `panels.yml` may hold.

use rungstone_core::config::{Key, Kind, words};
use rungstone_core::prelude::*;
use rungstone_core::saving::Order;

use super::panel::ColumnKind;
use rungstone_core::runtime::calendar::Period;

/// Each with its quarter turns from south, in the order of a player's yaw.
pub(in crate::leaderboards) const FACINGS: [(&str, u8); 4] =
    [("south", 0), ("west", 1), ("north", 2), ("east", 3)];
pub(super) const PAGE_SIZES: [(&str, u32); 3] = [("10", 10), ("15", 15), ("20", 20)];
pub(super) const COLUMN_WIDTHS: [(&str, usize); 4] =
    [("small", 48), ("medium", 72), ("large", 96), ("xl", 120)];
pub(super) const COLUMN_KINDS: [(&str, ColumnKind); 6] = [
    ("username", ColumnKind::Username),
    ("value", ColumnKind::Value),
    ("text", ColumnKind::Text),
    ("updated", ColumnKind::Updated),
    ("created", ColumnKind::Created),
    ("level", ColumnKind::Level),
];

pub(super) const KEYS: &[Key] = &[
    Key::new(
        "settings",
        Kind::Section(SETTINGS),
        "What applies to all panels.",
    ),
    Key::new(
        "panels",
        Kind::Entries("id", &Kind::Section(PANEL)),
        "The panels, each under an id that you choose.",
    )
    .guarded(),
];

const SETTINGS: &[Key] = &[Key::new(
    "max-panels-per-room",
    Kind::Whole,
    "How many panels may hang in one region of the world. There is no limit outside regions.",
)];

const PANEL: &[Key] = &[
    Key::new("title", Kind::Text, "The heading, of 1 to 50 characters.").required(),
    Key::new(
        "description",
        Kind::Text,
        "A line under the heading, of up to 80 characters.",
    ),
    Key::new(
        "variables",
        Kind::List(&Kind::Either(&[Kind::Text, Kind::Section(VARIABLE)])),
        "From 1 to 10 variables or counters. Each is a name alone, or `{name, label}`.",
    )
    .required(),
    Key::new(
        "order",
        Kind::Choice(|| words(&Order::ALL)),
        "Who comes first. `created` is when the player got the variable, and `updated` is when \
         it last changed.",
    )
    .otherwise("`highest-value`, or `oldest-created` if no variable has a value")
    .guarded(),
    Key::new(
        "page-size",
        Kind::Choice(|| words(&PAGE_SIZES)),
        "The rows on a page.",
    )
    .default("10"),
    Key::new(
        "columns",
        Kind::List(&Kind::Either(&[
            Kind::Choice(|| words(&COLUMN_KINDS)),
            Kind::Section(COLUMN),
        ])),
        "Up to 4 columns, each a type alone or a section. The first must be `username`, and no \
         type may be used twice.",
    )
    .otherwise("`username` and `value`"),
    Key::new(
        "filter",
        Kind::Section(FILTER),
        "Ranks only some of the players.",
    )
    .guarded(),
    Key::new(
        "location",
        Kind::Position,
        "The block on which the middle of the panel's lower edge sits, as `x,y,z`. With \
         `starter,x,y,z` it hangs only in the starter world. A panel without it is only a menu.",
    ),
    Key::new(
        "facing",
        Kind::Choice(|| words(&FACINGS)),
        "The direction that the panel faces.",
    )
    .default("south"),
    Key::new(
        "offset",
        Kind::Section(OFFSET),
        "Moves the panel from its `location`.",
    ),
    Key::new(
        "period",
        Kind::Choice(|| words(&Period::ALL)),
        "How often the ranking restarts. A panel without it ranks the values themselves.",
    )
    .guarded(),
    Key::new(
        "rewards",
        Kind::Entries("position", &Actions::REWARD),
        "The prize for a position from 1 to 100, or for a range such as `2-5`. The panel needs \
         a `period`.",
    )
    .guarded(),
];

const VARIABLE: &[Key] = &[
    Key::new("name", Kind::Text, "The name of the variable or counter.").required(),
    Key::new(
        "label",
        Kind::Text,
        "What players see the variable called, in up to 22 characters.",
    )
    .otherwise("made from the name"),
    Key::new(
        "season",
        Kind::Text,
        "The id of a season that counts this variable. The panel then shows that season's standings.",
    ),
];

const COLUMN: &[Key] = &[
    Key::new(
        "type",
        Kind::Choice(|| words(&COLUMN_KINDS)),
        "What the column shows.",
    )
    .required(),
    Key::new(
        "name",
        Kind::Text,
        "The column's heading, of 2 to 12 characters.",
    )
    .otherwise("the usual name of its type"),
    Key::new(
        "width",
        Kind::Choice(|| words(&COLUMN_WIDTHS)),
        "How wide the column is. It grows wider if a cell needs it.",
    )
    .otherwise("`xl` for `username`, otherwise `medium`"),
];

const FILTER: &[Key] = &[
    Key::new(
        "variable",
        Kind::Text,
        "Only players who also have this variable are ranked.",
    )
    .required(),
    Key::new(
        "equals",
        Kind::Text,
        "The value that `filter.variable` must have. Write a number, or the name of a global \
         variable.",
    )
    .otherwise("any value")
    .guarded(),
];

const OFFSET: &[Key] = &[
    Key::new(
        "side",
        Kind::Whole,
        "Moves the panel sideways, in sixteenths of a block.",
    )
    .default("0")
    .between(-32.0, 32.0),
    Key::new(
        "up",
        Kind::Whole,
        "Moves the panel up, in sixteenths of a block.",
    )
    .default("0")
    .between(0.0, 4096.0),
];
