//! The keys of a room's file.
//!
//! Tokens take some of the same values, such as a `speed` or a `count`. Those are read with the
//! token's `Arg`, which is what holds them to the limits that are shown here.

use rungstone_core::config::{Key, Kind, words};
use rungstone_core::rules::script::Chain;

use super::actor::{AXES, SHADOWS};
use super::clip::Clip;
use super::effect::EffectKind;
use super::motion::Motion;
use super::rule::Rule;
use crate::scripts::arguments::FACINGS;

pub(super) const ROOM: &[Key] = &[
    Key::new("enabled", Kind::Switch, "`false` turns the room off.")
        .default("true")
        .guarded(),
    Key::new(
        "from",
        Kind::Position,
        "One corner of the room, as `x,y,z`.",
    )
    .required(),
    TO,
    Key::new(
        "only-in",
        Kind::Text,
        "The id of a region of the world. The room exists only if that is the smallest region \
         at the room's lowest corner.",
    ),
    Key::new("darkness", Kind::Section(DARKNESS), "The room's darkness."),
    Key::new(
        "walkable",
        Kind::Entries("id", &Kind::Section(WALKABLE)),
        "The areas that can be walled off. Each holds at most 4,096 blocks.",
    )
    .guarded(),
    Key::new(
        "regions",
        Kind::Entries("id", &Kind::Section(REGION)),
        "The areas that a `step-on` trigger can watch.",
    ),
    Key::new(
        "lights",
        Kind::Entries("id", &Kind::Section(LIGHT)),
        "The groups of lamps that switch together.",
    ),
    Key::new(
        "effects",
        Kind::Entries("id", &Kind::Section(EFFECT)),
        "The weather and the particles that a player sees in the room.",
    ),
    Key::new(
        "characters",
        Kind::Entries("id", &Kind::Section(CHARACTER)),
        "The characters. An id cannot be `player`, or the id of a hotspot.",
    ),
    Key::new(
        "hotspots",
        Kind::Entries("id", &Kind::Section(HOTSPOT)),
        "The doors and props. Each needs exactly one of `door`, `item`, `block` and `text`.",
    ),
    Key::new(
        "rules",
        Kind::Entries("id", &Rule::KIND),
        "The rules that fire only inside the room.",
    )
    .guarded(),
    Key::new(
        "chains",
        Kind::Entries("id", &Chain::KIND),
        "The room's own chains, written as in `chains.yml`.",
    )
    .guarded(),
    Key::new(
        "cutscenes",
        Kind::Entries("id", &Chain::KIND),
        "The room's own cutscenes, written as in `cutscenes.yml`.",
    )
    .guarded(),
    Key::new(
        "clips",
        Kind::Entries("id", &Clip::KIND),
        "The room's own clips.",
    )
    .guarded(),
    Key::new(
        "motions",
        Kind::Entries("id", &Motion::KIND),
        "The room's own motions.",
    )
    .guarded(),
];

const FROM: Key = Key::new(
    "from",
    Kind::Position,
    "One corner of the area, as `x,y,z`.",
)
.required();
const TO: Key = Key::new("to", Kind::Position, "The opposite corner.").required();

const DARKNESS: &[Key] = &[
    Key::new("on", Kind::Switch, "With `true`, the room starts dark.").default("false"),
    Key::new(
        "fade",
        Kind::Duration,
        "How long darkness takes to come and go.",
    )
    .default("1s"),
];

const WALKABLE: &[Key] = &[
    FROM,
    TO,
    Key::new(
        "on",
        Kind::Switch,
        "With `false`, the area starts walled off.",
    )
    .default("true")
    .guarded(),
];

const REGION: &[Key] = &[
    FROM,
    TO,
    Key::new(
        "on",
        Kind::Switch,
        "With `false`, the region fires no rules until a token turns it on.",
    )
    .default("true")
    .guarded(),
];

const LIGHT: &[Key] = &[
    Key::new(
        "lamps",
        Kind::List(&Kind::LINES),
        "The positions of the lamps, each as `x,y,z`.",
    )
    .required(),
    Key::new("on", Kind::Switch, "With `true`, the lamps start lit.").default("true"),
];

/// Its numbers get their defaults when they are drawn, after the overrides that tokens have stored.
const EFFECT: &[Key] = &[
    Key::new(
        "type",
        Kind::Choice(|| words(&EffectKind::ALL)),
        "What the player sees. A client cannot draw `wash`, `glitch` or `blur`.",
    )
    .otherwise("the id"),
    Key::new("on", Kind::Switch, "With `true`, the effect starts on.").default("true"),
    Key::new(
        "when",
        Kind::Text,
        "A condition, which may use flags. The effect shows only while it is true.",
    )
    .otherwise("always"),
    Key::new(
        "from",
        Kind::Position,
        "One corner of the area that the effect fills, as `x,y,z`.",
    )
    .otherwise("the whole room"),
    Key::new("to", Kind::Position, "The opposite corner of that area.").otherwise("the whole room"),
    Key::new(
        "count",
        Kind::Number,
        "The particles a second in a field, or the strength of rain.",
    )
    .otherwise("`40` for a field, `400` for rain")
    .between(0.0, 1000.0),
    Key::new(
        "speed",
        Kind::Number,
        "For a field: the speed of its particles.",
    )
    .otherwise("`0`")
    .between(0.0, 10.0),
    Key::new("opacity", Kind::Number, "How strong the effect is.")
        .otherwise("`1`")
        .between(0.0, 1.0),
    Key::new(
        "color",
        Kind::Text,
        "For a field: turns the particles into dust of this colour.",
    ),
    Key::new(
        "mingap",
        Kind::Number,
        "For lightning: the shortest gap between strikes, in milliseconds.",
    )
    .otherwise("`4000`")
    .between(250.0, 600_000.0),
    Key::new(
        "maxgap",
        Kind::Number,
        "For lightning: the longest gap between strikes, in milliseconds.",
    )
    .otherwise("`12000`")
    .between(250.0, 600_000.0),
];

const CHARACTER: &[Key] = &[
    Key::new("type", Kind::Text, "The kind of mob, or `PLAYER`.").default("VILLAGER"),
    Key::new(
        "name",
        Kind::Text,
        "The name that is shown over the character, and before what they say.",
    ),
    Key::new("at", Kind::Text, "Where the character stands, as `x,y,z`.").required(),
    Key::new(
        "facing",
        Kind::Choice(|| words(&FACINGS)),
        "The compass point that the character faces.",
    )
    .otherwise("`south`"),
    Key::new(
        "speed",
        Kind::Number,
        "The walking speed, in blocks a second.",
    )
    .default("3")
    .between(0.1, 100.0),
    Key::new(
        "clip",
        Kind::Text,
        "The id of a clip that the character plays.",
    ),
    Key::new(
        "verbs",
        Kind::LINES,
        "The character's one-word verbs. With any, a click opens the verb menu.",
    ),
];

const HOTSPOT: &[Key] = &[
    Key::new(
        "door",
        Kind::LINES,
        "Makes the hotspot a door. It is the position of the door's lower block, as `x,y,z`.",
    )
    .guarded(),
    Key::new(
        "height",
        Kind::Whole,
        "For a door: its height in blocks. Use 1 for a gate or a trapdoor.",
    )
    .default("2")
    .between(1.0, 2.0),
    Key::new("open", Kind::Switch, "For a door: it starts open.").default("false"),
    Key::new("locked", Kind::Switch, "For a door: it starts locked.")
        .default("false")
        .guarded(),
    Key::new("key", Kind::Text, "For a door: the item that unlocks it."),
    Key::new(
        "item",
        Kind::Text,
        "Makes the hotspot a prop that shows this item.",
    ),
    Key::new(
        "block",
        Kind::Text,
        "Makes the hotspot a prop that shows this block.",
    ),
    Key::new(
        "text",
        Kind::Text,
        "Makes the hotspot a prop that shows this text. The text may use flags.",
    ),
    Key::new("at", Kind::Text, "For a prop: where it is, as `x,y,z`.").required(),
    Key::new(
        "facing",
        Kind::Choice(|| words(&FACINGS)),
        "For a prop: the compass point that it faces. Text without it turns towards its viewer.",
    )
    .otherwise("`south`, except for text"),
    Key::new("size", Kind::Number, "For a prop: its size.")
        .default("1")
        .between(0.0, 32.0),
    Key::new(
        "axis",
        Kind::Choice(|| words(&AXES)),
        "For a prop: the axis that it rotates about.",
    )
    .default("y"),
    Key::new(
        "clip",
        Kind::Text,
        "For a prop: the id of a clip that it plays.",
    ),
    Key::new(
        "verbs",
        Kind::LINES,
        "For a prop: its one-word verbs. With any, a click opens the verb menu.",
    ),
    Key::new(
        "motion",
        Kind::Either(&[Kind::Text, Kind::Section(PROP_MOTION)]),
        "For a prop: the motion that it plays. Write its id alone, or a section.",
    ),
    Key::new(
        "fx",
        Kind::Section(PROP_FX),
        "For a prop: its glow, shadow and light.",
    ),
];

const PROP_MOTION: &[Key] = &[
    Key::new("name", Kind::Text, "The id of the motion.").required(),
    Key::new(
        "autostart",
        Kind::Switch,
        "With `false`, the prop rests until `PLAYMOTION` starts it.",
    )
    .default("true"),
    Key::new(
        "phase",
        Kind::Number,
        "How many milliseconds into the motion the prop starts.",
    )
    .default("0")
    .between(0.0, 60_000.0),
    Key::new(
        "speed",
        Kind::Number,
        "The motion's speed is multiplied by this number.",
    )
    .default("1")
    .between(0.0, 100.0),
    Key::new(
        "mirror",
        Kind::Switch,
        "Reverses the motion's `x`, `z` and `rotation`.",
    )
    .default("false"),
];

/// As with [`EFFECT`], the defaults are applied when the prop is drawn.
const PROP_FX: &[Key] = &[
    Key::new(
        "glowsize",
        Kind::Number,
        "Any number above 0 turns the prop's glow on.",
    )
    .otherwise("on if `glowcolor` is set")
    .between(0.0, 100.0),
    Key::new("glowcolor", Kind::Text, "The colour of the glow."),
    Key::new(
        "shadow",
        Kind::Choice(|| words(&SHADOWS)),
        "The prop's shadow. `basic` and `cast` both give a round one.",
    )
    .otherwise("`off`"),
    Key::new("shalpha", Kind::Number, "How dark the shadow is.")
        .otherwise("`1`")
        .between(0.0, 1.0),
    Key::new(
        "shlen",
        Kind::Number,
        "The radius of the shadow, in blocks.",
    )
    .otherwise("half the prop's size")
    .between(0.0, 16.0),
    Key::new("brightness", Kind::Number, "The prop's own light level.")
        .otherwise("the light around it")
        .between(0.0, 15.0),
    Key::new(
        "opacity",
        Kind::Number,
        "How solid the prop is. Only text can be partly transparent, and 0 hides any prop.",
    )
    .otherwise("`1`")
    .between(0.0, 1.0),
];
