//! The keys of reward blocks and effect blocks, and the words that they accept.

use super::list::Actions;
use crate::config::{Key, Kind, Shared, words};
use crate::goods::item_spec::ItemSpec;
use crate::goods::money::Price;
use crate::model::minecraft::SoundCategory;
use crate::rules::script::Chain;
use crate::text::Template;
use crate::view::effect::{Bar, BarColour, BarOverlay, Particles, SoundEffect};

impl Actions {
    /// The keys that [`Self::reward`] reads, for [`Key::include`].
    pub const REWARD_KEYS: &Shared = &REWARD;

    /// For declaring a key that [`Self::reward`] reads.
    pub const REWARD: Kind = Kind::Shared(&REWARD);

    /// For declaring a key that [`Self::effects`] reads.
    pub const EFFECTS: Kind = Kind::Shared(&EFFECTS);

    /// For declaring a key that [`Self::list`] reads. Without quotes, `- console: say hi` is a map.
    pub const LIST: Kind = Kind::List(&Kind::Any);
}

static REWARD: Shared = Shared::new("reward block", "rewards.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new("money", Price::KIND, "The money to pay.").guarded(),
    Key::new(
        "variables",
        Kind::Entries("name", &Kind::Whole),
        "What to add to the variable of each name.",
    )
    .guarded(),
    Key::new("items", Kind::List(&ItemSpec::KIND), "The items to give."),
    Key::new(
        "keys",
        Kind::Entries("crate", &Kind::Whole),
        "How many virtual keys to give, by the id of their crate. `skins` is the skin crate.",
    ),
    Key::new(
        "commands",
        Actions::LIST,
        "The commands to run. A line may also be any menu action.",
    )
    .guarded(),
    Key::new("message", Kind::LINES, "A chat message to the player."),
    Key::new(
        "actionbar",
        ACTION_BAR,
        "Text to show above the player's hotbar.",
    ),
    Key::new("sound", SoundEffect::KIND, "A sound to play to the player."),
    Key::new("broadcast", Kind::LINES, "A chat message to everyone."),
    Key::new(
        "effects",
        Actions::EFFECTS,
        "The effects to show to the player.",
    ),
    Key::new("tokens", Chain::KIND, "A chain of script tokens to run.").guarded(),
];

static EFFECTS: Shared = Shared::new("effects", "rewards.md", Kind::Section(PARTS));
static SOUND: Shared = Shared::new(
    "sound",
    "rewards.md",
    Kind::Either(&[Kind::Text, Kind::Section(SOUND_KEYS)]),
);
static PARTICLE: Shared = Shared::new(
    "particle",
    "rewards.md",
    Kind::Either(&[Kind::Text, Kind::Section(PARTICLE_KEYS)]),
);

const PARTS: &[Key] = &[
    Key::new(
        "title",
        Kind::Either(&[Kind::Text, Kind::Section(TITLE)]),
        "Large text in the middle of the screen.",
    ),
    Key::new("action-bar", ACTION_BAR, "Text above the hotbar."),
    Key::new(
        "boss-bar",
        Kind::Either(&[Kind::Text, Kind::Section(BOSS_BAR)]),
        "A bar at the top of the screen.",
    ),
    Key::new(
        "sound",
        SoundEffect::KIND,
        "A sound. On one line it is `NAME|volume|pitch`.",
    ),
    Key::new(
        "particle",
        Particles::KIND,
        "Particles at the player. On one line they are `NAME|count|spread|speed`.",
    ),
    Key::new(
        "firework",
        Kind::Section(FIREWORK),
        "A firework at the player.",
    ),
];

const TITLE: &[Key] = &[
    Key::new("text", Kind::Text, "The main line."),
    Key::new("subtitle", Kind::Text, "The smaller line under it."),
    seconds(
        "fade-in",
        "0.5",
        "The seconds that the title takes to appear.",
    ),
    seconds("stay", "3.5", "The seconds that the title stays."),
    seconds(
        "fade-out",
        "1",
        "The seconds that the title takes to disappear.",
    ),
];

const ACTION_BAR: Kind = Kind::Either(&[Kind::Text, Kind::Section(ACTION_BAR_KEYS)]);

const ACTION_BAR_KEYS: &[Key] = &[
    Key::new("text", Kind::Text, "The text to show."),
    seconds(
        "duration",
        "0",
        "The seconds to keep the text up. With 0, it is sent once and fades as usual.",
    ),
];

const BAR_TEXT: Key = Key::new("text", Kind::Text, "The text over the bar.");
const BAR_COLOUR: Key = Key::new(
    "colour",
    Kind::Choice(|| words(&BAR_COLOURS)),
    "The colour of the bar.",
)
.default("purple");
const BAR_COLOR: Key = Key::new(
    "color",
    Kind::Choice(|| words(&BAR_COLOURS)),
    "Another spelling of `colour`.",
);
const BAR_OVERLAY: Key = Key::new(
    "overlay",
    Kind::Choice(|| words(&BAR_OVERLAYS)),
    "Into how many parts the bar is divided. With `progress`, it is not divided.",
)
.default("progress");

const BOSS_BAR: &[Key] = &[
    BAR_TEXT,
    BAR_COLOUR,
    BAR_COLOR,
    BAR_OVERLAY,
    Key::new("progress", Kind::Number, "How full the bar is.")
        .default("1")
        .between(0.0, 1.0),
    seconds(
        "countdown",
        "0",
        "The seconds over which the bar empties. With 0, the bar does not empty, and stays for \
         five seconds.",
    ),
];

const SOUND_KEYS: &[Key] = &[
    Key::new("name", Kind::Text, "The name of a sound of 1.20.1.").required(),
    Key::new(
        "volume",
        Kind::Number,
        "How loud it is. 1 is the game's normal volume.",
    )
    .default("1")
    .between(0.0, 100.0),
    Key::new("pitch", Kind::Number, "How high it is.")
        .default("1")
        .between(0.0, 2.0),
    Key::new(
        "category",
        Kind::Choice(|| words(&SOUND_CATEGORIES)),
        "Which of the player's volume sliders applies.",
    )
    .default("master"),
];

const PARTICLE_KEYS: &[Key] = &[
    Key::new("name", Kind::Text, "The name of a particle of 1.20.1.").required(),
    Key::new(
        "count",
        Kind::Number,
        "How many particles to show. The most is 1,000.",
    )
    .default("1")
    .at_least(0.0),
    Key::new(
        "spread",
        Kind::Number,
        "How far the particles are scattered, in blocks.",
    )
    .default("0")
    .between(0.0, 1e6),
    Key::new("speed", Kind::Number, "How fast the particles move.")
        .default("0")
        .between(0.0, 1e6),
];

const FIREWORK: &[Key] = &[
    Key::new("colours", Kind::LINES, "The colours of the explosion.").otherwise("white"),
    Key::new("colors", Kind::LINES, "Another spelling of `colours`."),
    Key::new(
        "fades",
        Kind::LINES,
        "The colours that the explosion fades to.",
    ),
    Key::new(
        "shape",
        Kind::Choice(|| words(&FIREWORK_SHAPES)),
        "The shape of the explosion.",
    )
    .default("ball"),
    Key::new("flicker", Kind::Switch, "Makes the sparks twinkle.").default("false"),
    Key::new("trail", Kind::Switch, "Makes the sparks leave trails.").default("false"),
];

const fn seconds(name: &'static str, default: &'static str, meaning: &'static str) -> Key {
    Key::new(name, Kind::Number, meaning)
        .default(default)
        .between(0.0, 3600.0)
}

impl SoundEffect {
    /// For declaring a key that holds one.
    pub const KIND: Kind = Kind::Shared(&SOUND);
}

impl Particles {
    /// For declaring a key that holds some.
    pub const KIND: Kind = Kind::Shared(&PARTICLE);
}

impl Bar<Template> {
    /// For declaring a key that holds one.
    pub const KIND: Kind = Kind::Either(&[
        Kind::Text,
        Kind::Section(&[BAR_TEXT, BAR_COLOUR, BAR_COLOR, BAR_OVERLAY]),
    ]);
}

pub(super) const BAR_COLOURS: [(&str, BarColour); 7] = [
    ("pink", BarColour::Pink),
    ("blue", BarColour::Blue),
    ("red", BarColour::Red),
    ("green", BarColour::Green),
    ("yellow", BarColour::Yellow),
    ("purple", BarColour::Purple),
    ("white", BarColour::White),
];

pub(super) const BAR_OVERLAYS: [(&str, BarOverlay); 5] = [
    ("progress", BarOverlay::Smooth),
    ("notched_6", BarOverlay::Six),
    ("notched_10", BarOverlay::Ten),
    ("notched_12", BarOverlay::Twelve),
    ("notched_20", BarOverlay::Twenty),
];

pub const SOUND_CATEGORIES: [(&str, SoundCategory); 13] = [
    ("master", SoundCategory::Master),
    ("music", SoundCategory::Music),
    ("record", SoundCategory::Record),
    ("weather", SoundCategory::Weather),
    ("block", SoundCategory::Block),
    ("hostile", SoundCategory::Hostile),
    ("neutral", SoundCategory::Neutral),
    ("player", SoundCategory::Player),
    ("ambient", SoundCategory::Ambient),
    ("voice", SoundCategory::Voice),
    // Bukkit's names.
    ("records", SoundCategory::Record),
    ("blocks", SoundCategory::Block),
    ("players", SoundCategory::Player),
];

/// Each with the game's number for it.
pub(super) const FIREWORK_SHAPES: [(&str, i8); 5] = [
    ("ball", 0),
    ("ball_large", 1),
    ("star", 2),
    ("creeper", 3),
    ("burst", 4),
];
