//! The keys of `skins.yml` and `animations.yml`.

use rungstone_core::config::words;
use rungstone_core::goods::money::Price;
use rungstone_core::prelude::*;
use rungstone_core::view::effect::{Particles, SoundEffect};

use super::fields::piece_names;
use super::motion::{DIRECTIONS, MOST_FRAMES, TYPES};

const PIECE: Kind = Kind::Choice(|| words(&piece_names()));

pub(super) const SKINS_FILE: &[Key] = &[Key::new(
    "skins",
    Kind::Entries("id", &Kind::Section(SKIN)),
    "The skins, each under an id that you choose.",
)
.guarded()];

const SKIN: &[Key] = &[
    Key::new(
        "name",
        Kind::Text,
        "The name that players see. It has its tier's colour, unless you give it one.",
    )
    .otherwise("the id"),
    Key::new(
        "icon",
        Kind::Text,
        "The item that stands for the skin in menus.",
    )
    .otherwise("the skinned armor"),
    Key::new(
        "tier",
        Kind::Text,
        "One of the crate's tiers. If that tier does not exist, the skin is in the first tier.",
    )
    .otherwise("`common`")
    .guarded(),
    Key::new("price", Price::KIND, "The price in the shop.")
        .otherwise("its tier's price")
        .guarded(),
    Key::new(
        "pieces",
        Kind::List(&PIECE),
        "The pieces that the skin fits.",
    )
    .otherwise("all four"),
    Key::new(
        "color",
        Kind::Text,
        "The colour of the leather, such as `\"#3b1a12\"` or `gold`.",
    )
    .otherwise("undyed leather"),
    Key::new(
        "trim-pattern",
        Kind::Text,
        "`coast`, `dune`, `eye`, `host`, `raiser`, `rib`, `sentry`, `shaper`, `silence`, \
         `snout`, `spire`, `tide`, `vex`, `ward`, `wayfinder` or `wild`. A trim also needs \
         `trim-material`.",
    )
    .otherwise("no trim"),
    Key::new(
        "trim-material",
        Kind::Text,
        "`amethyst`, `copper`, `diamond`, `emerald`, `gold`, `iron`, `lapis`, `netherite`, \
         `quartz` or `redstone`. A trim also needs `trim-pattern`.",
    )
    .otherwise("no trim"),
    Key::new(
        "animation",
        Kind::Text,
        "The id of an entry in `animations.yml`, or the name of an animation type.",
    ),
    Key::new(
        "effects",
        Kind::Section(EFFECTS),
        "The sounds, particles and texts that go with the skin.",
    ),
];

const EFFECTS: &[Key] = &[
    Key::new(
        "on-equip",
        Actions::EFFECTS,
        "What plays when the player starts to wear the skin.",
    ),
    Key::new(
        "on-unequip",
        Actions::EFFECTS,
        "What plays when the player stops wearing it.",
    ),
    Key::new(
        "ambient",
        Kind::Section(AMBIENT),
        "What repeats while any piece has the skin.",
    ),
    Key::new(
        "set",
        Kind::Section(SET_EFFECTS),
        "The effects of having the skin on every piece that it fits.",
    ),
];

const SET_EFFECTS: &[Key] = &[
    Key::new(
        "on-complete",
        Actions::EFFECTS,
        "What plays when the skin is put on the last piece that it fits.",
    ),
    Key::new(
        "on-break",
        Actions::EFFECTS,
        "What plays when that full set is broken.",
    ),
    Key::new(
        "ambient",
        Kind::Section(AMBIENT),
        "What repeats while the set is complete.",
    ),
];

const AMBIENT: &[Key] = &[
    Key::new("particle", Particles::KIND, "The particles that repeat."),
    Key::new("sound", SoundEffect::KIND, "The sound that repeats."),
    Key::new(
        "interval",
        Kind::Number,
        "The seconds between repeats. Less than one tick (0.05) counts as one tick.",
    )
    .default("1")
    .between(0.0, 3600.0),
    Key::new(
        "radius",
        Kind::Number,
        "How far the particles are scattered, in blocks. Other plugins give the distance from which \
         they are seen here, so a value above 16 leaves the spread as it is.",
    )
    .otherwise("the particle's own spread")
    .at_least(0.0),
];

pub(super) const ANIMATIONS_FILE: &[Key] = &[Key::new(
    "animations",
    Kind::Entries("id", &Kind::Section(ANIMATION)),
    "The animations, each under an id that you choose.",
)];

pub(super) const ANIMATION: &[Key] = &[
    Key::new(
        "type",
        Kind::Choice(|| TYPES.to_vec()),
        "How the colour moves.",
    )
    .required(),
    Key::new(
        "interval",
        Kind::Number,
        "The seconds that one frame lasts. Less than one tick (0.05) counts as one tick.",
    )
    .default("0.1")
    .between(0.0, 3600.0),
    Key::new("colors", Kind::LINES, "The colours to move between."),
    Key::new(
        "options",
        Kind::Section(OPTIONS),
        "The details of the movement. Each type has its own.",
    ),
];

const OPTIONS: &[Key] = &[
    Key::new(
        "step",
        Kind::Number,
        "For `rainbow`: the degrees that the colour turns in each frame.",
    )
    .default("10")
    .between(-360.0, 360.0),
    Key::new(
        "saturation",
        Kind::Number,
        "For `rainbow`: how strong the colours are.",
    )
    .default("1")
    .between(0.0, 1.0),
    Key::new(
        "brightness",
        Kind::Number,
        "For `rainbow`: how bright the colours are.",
    )
    .default("1")
    .between(0.0, 1.0),
    Key::new(
        "length",
        Kind::Whole,
        "For `pulse`, `wave`, `sweep` and `bloom`: the frames in one cycle.",
    )
    .default("40")
    .between(1.0, MOST_FRAMES as f64),
    Key::new(
        "smooth",
        Kind::Switch,
        "For `frames`: `true` fades from one colour to the next, and `false` jumps.",
    )
    .default("true"),
    Key::new(
        "steps",
        Kind::Whole,
        "For `frames`: the frames in each fade.",
    )
    .default("10")
    .between(1.0, MOST_FRAMES as f64),
    Key::new(
        "spread",
        Kind::Number,
        "For `wave`: the part of a cycle that each piece lags behind the next.",
    )
    .default("0.25")
    .between(0.0, 1.0),
    Key::new(
        "direction",
        Kind::Choice(|| words(&DIRECTIONS)),
        "For `wave` and `sweep`: the way that it travels over the body.",
    )
    .default("up"),
    Key::new(
        "width",
        Kind::Number,
        "For `sweep`: the width of the band as a part of the body, from 0 to 1. For `bloom`: \
         the frames that each piece's pulse lasts, from 1 up.",
    )
    .otherwise("`0.45` for `sweep`, `14` for `bloom`"),
    Key::new(
        "hold",
        Kind::Whole,
        "For `sweep`: the frames of rest between two sweeps. For `flicker`: the frames that a \
         flash lasts, from 1 up.",
    )
    .otherwise("`0` for `sweep`, `2` for `flicker`"),
    Key::new(
        "origin",
        PIECE,
        "For `bloom`: the piece that the pulse starts from.",
    )
    .default("chestplate"),
    Key::new(
        "delay",
        Kind::Whole,
        "For `bloom`: the frames that the pulse takes to reach the next piece.",
    )
    .default("6")
    .between(0.0, MOST_FRAMES as f64),
    Key::new(
        "chance",
        Kind::Number,
        "For `flicker`: the chance of a flash.",
    )
    .default("0.18")
    .between(0.0, 1.0),
    Key::new(
        "sync",
        Kind::Switch,
        "For `flicker`: makes all pieces flash together.",
    )
    .default("false"),
    Key::new(
        "materials",
        Kind::LINES,
        "For any type: the trim materials to cycle through.",
    ),
    Key::new(
        "trim-hold",
        Kind::Whole,
        "For any type: the frames that each trim material stays.",
    )
    .default("10")
    .between(1.0, MOST_FRAMES as f64),
    Key::new(
        "trim-spread",
        Kind::Whole,
        "For any type: the frames between one piece's change of material and the next piece's.",
    )
    .default("0")
    .between(0.0, MOST_FRAMES as f64),
];
