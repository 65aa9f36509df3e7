//! The keys of `modules/farming/categories.yml`.

use rungstone_core::config::words;
use rungstone_core::prelude::*;

pub(super) const FILE: &[Key] = &[Key::new(
    "categories",
    Kind::Entries("id", &Kind::Section(CATEGORY)),
    "The categories, each under an id that you choose.",
)
.guarded()];

const CATEGORY: &[Key] = &[
    Key::new(
        "type",
        Kind::Choice(|| words(&TYPES)),
        "`block` counts broken blocks, and `entity` counts killed mobs.",
    )
    .default("block")
    .guarded(),
    Key::new("display-name", Kind::Text, "The name that players see.")
        .otherwise("made from the id"),
    Key::new(
        "icon",
        Kind::Text,
        "The item that stands for the category in the menu.",
    )
    .otherwise("`WHEAT`"),
    Key::new(
        "description",
        Kind::LINES,
        "Lines of text about the category, for the menu.",
    ),
    Key::new(
        "tracked",
        Kind::LINES,
        "The blocks or mobs to count. A crop may also be named by its item, such as `CARROT`.",
    )
    .required(),
    Key::new(
        "require-max-growth",
        Kind::Switch,
        "Counts only ripe crops.",
    )
    .default("false")
    .guarded(),
    Key::new(
        "count-above",
        Kind::Switch,
        "Also counts the blocks of the same plant that fall with the broken one. This suits \
         sugar cane, kelp, bamboo and hanging vines.",
    )
    .default("false")
    .guarded(),
    Key::new(
        "reward-every",
        Kind::Whole,
        "Pays `reward` at each multiple of this count. 0 turns that off.",
    )
    .default("0")
    .at_least(0.0)
    .guarded(),
    Key::new("reward", Actions::REWARD, "What `reward-every` pays.").guarded(),
    Key::new(
        "milestones",
        Kind::Entries("id", &Kind::Section(MILESTONE)),
        "The rewards that are paid once, each under an id that you choose.",
    )
    .guarded(),
    Key::new(
        "infinite-milestone",
        Kind::Section(INFINITE_MILESTONE),
        "A reward that repeats after the last milestone.",
    )
    .guarded(),
];

const MILESTONE: &[Key] = &[
    Key::new("display-name", Kind::Text, "The milestone's name.").otherwise("made from the id"),
    Key::new(
        "required-count",
        Kind::Whole,
        "The count at which the milestone is paid.",
    )
    .required()
    .at_least(1.0),
    Key::include(Actions::REWARD_KEYS, "What the milestone pays."),
];

const INFINITE_MILESTONE: &[Key] = &[
    Key::new(
        "enabled",
        Kind::Switch,
        "`false` turns the repeating reward off.",
    )
    .otherwise("`true` if the section has any key")
    .guarded(),
    Key::new("interval", Kind::Whole, "The count between two payments.")
        .otherwise("required while enabled")
        .at_least(1.0),
    Key::include(Actions::REWARD_KEYS, "What is paid each time."),
];

pub(super) const TYPES: [(&str, Tracked); 2] =
    [("block", Tracked::Blocks), ("entity", Tracked::Mobs)];

/// What the names in a category's `tracked` stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tracked {
    Blocks,
    Mobs,
}
