//! Effect blocks as files write them.

use crate::config::{Field, Read};
use crate::config::{Key, Kind, Shared, words};
use crate::model::minecraft::{Named, ParticleKind, RgbColor, Sound, SoundCategory, Vec3};
use crate::model::number;
use crate::runtime::clock::TICKS_PER_SECOND;
use crate::text::Template;
use crate::view::effect::{Bar, BarColour, BarOverlay, Effect, Firework, Particles, SoundEffect};

pub(super) static EFFECTS: Shared = Shared::new("effects", "rewards.md", Kind::Section(PARTS));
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

pub(super) const ACTION_BAR: Kind = Kind::Either(&[Kind::Text, Kind::Section(ACTION_BAR_KEYS)]);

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

const BAR_COLOURS: [(&str, BarColour); 7] = [
    ("pink", BarColour::Pink),
    ("blue", BarColour::Blue),
    ("red", BarColour::Red),
    ("green", BarColour::Green),
    ("yellow", BarColour::Yellow),
    ("purple", BarColour::Purple),
    ("white", BarColour::White),
];

const BAR_OVERLAYS: [(&str, BarOverlay); 5] = [
    ("progress", BarOverlay::Smooth),
    ("notched_6", BarOverlay::Six),
    ("notched_10", BarOverlay::Ten),
    ("notched_12", BarOverlay::Twelve),
    ("notched_20", BarOverlay::Twenty),
];

const SOUND_CATEGORIES: [(&str, SoundCategory); 10] = [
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
];

/// Each with the game's number for it.
const FIREWORK_SHAPES: [(&str, i8); 5] = [
    ("ball", 0),
    ("ball_large", 1),
    ("star", 2),
    ("creeper", 3),
    ("burst", 4),
];

const MAX_PARTICLES: i32 = 1000;

/// A key that is empty, such as `sound: ""`, switches that part off.
pub(super) fn block(field: &Field) -> Vec<Effect<Template>> {
    let parts: [(&str, fn(&Field) -> Option<Effect<Template>>); 6] = [
        ("title", title),
        ("action-bar", action_bar),
        ("boss-bar", boss_bar),
        ("sound", |field| field.optional().map(Effect::Sound)),
        ("particle", |field| field.optional().map(Effect::Particles)),
        ("firework", firework),
    ];
    let written = parts
        .into_iter()
        .map(|(key, read)| (field.get(key).whole(), read));
    written
        .filter(|(part, _)| !part.is_empty())
        .filter_map(|(part, read)| read(&part))
        .collect()
}

fn text(field: &Field) -> Template {
    if field.is_section() {
        field.get("text").or_default()
    } else {
        field.or_default()
    }
}

fn ticks(field: &Field) -> u32 {
    (field.or_default::<f32>() * TICKS_PER_SECOND as f32).round() as u32
}

fn title(field: &Field) -> Option<Effect<Template>> {
    Some(Effect::Title {
        text: text(field),
        subtitle: field.detail("subtitle").or_default(),
        fade_in: ticks(&field.detail("fade-in")),
        stay: ticks(&field.detail("stay")),
        fade_out: ticks(&field.detail("fade-out")),
    })
}

pub(super) fn action_bar(field: &Field) -> Option<Effect<Template>> {
    Some(Effect::ActionBar {
        text: text(field),
        ticks: ticks(&field.detail("duration")),
    })
}

fn boss_bar(field: &Field) -> Option<Effect<Template>> {
    let countdown = ticks(&field.detail("countdown"));
    let ticks = if countdown > 0 {
        countdown
    } else {
        5 * TICKS_PER_SECOND as u32
    };
    let progress = field.detail("progress").or_default();
    Some(Effect::BossBar {
        bar: Bar {
            progress,
            ..field.optional()?
        },
        ticks,
        drains: countdown > 0,
    })
}

/// A key that both spellings of English may name.
fn either<'a>(field: &Field<'a>, british: &str, american: &str) -> Field<'a> {
    let (british, american) = (field.detail(british), field.detail(american));
    if american.is_set() { american } else { british }
}

impl Read for Bar<Template> {
    fn read(field: &Field) -> Option<Self> {
        let text = text(field);
        let colour = either(field, "colour", "color").choice("colour", &BAR_COLOURS);
        let overlay = field.detail("overlay").choice("overlay", &BAR_OVERLAYS);
        Some(Self {
            text,
            colour: colour?,
            overlay: overlay?,
            progress: 1.0,
        })
    }
}

/// The name and the numbers of `NAME|1|2`.
fn one_line(field: &Field, text: &str, most: usize) -> Option<(String, Vec<f32>)> {
    let mut parts = text.split('|').map(str::trim);
    let name = parts.next()?.to_owned();
    let number = |part| {
        let number = number::unsigned(part)
            .map_err(|error| field.error(error.about(part)))
            .ok()?;
        f32::try_from(number).ok()
    };
    let numbers: Vec<_> = parts.map(number).collect::<Option<_>>()?;
    if numbers.len() > most {
        field.error(format!("takes at most {most} numbers after the name"));
    }
    Some((name, numbers))
}

/// `NAME|volume|pitch`
pub(super) fn sound_on_one_line(field: &Field, text: &str) -> Option<SoundEffect> {
    let (name, numbers) = one_line(field, text, 2)?;
    let [volume, pitch] = [0, 1].map(|at| numbers.get(at).copied().unwrap_or(1.0));
    let sound = field.name_or(&name, Sound::UiButtonClick);
    Some(SoundEffect {
        sound,
        volume,
        pitch,
        category: SoundCategory::Master,
    })
}

impl Read for SoundEffect {
    fn read(field: &Field) -> Option<Self> {
        if !field.is_section() {
            return sound_on_one_line(field, field.text()?);
        }
        let name = field.get("name");
        let volume = field.get("volume").or_default();
        let pitch = field.get("pitch").or_default();
        let category = field.get("category").choice("category", &SOUND_CATEGORIES);
        let sound = name.name_or(name.needed().text()?, Sound::UiButtonClick);
        Some(Self {
            sound,
            volume,
            pitch,
            category: category?,
        })
    }
}

impl Read for Particles {
    fn read(field: &Field) -> Option<Self> {
        let (name, count, spread, speed) = if field.is_section() {
            let [count, spread, speed] =
                ["count", "spread", "speed"].map(|key| field.get(key).or_default::<f32>());
            (
                field.get("name").required()?,
                count,
                Vec3::splat(spread),
                speed,
            )
        } else {
            let (name, numbers) = one_line(field, field.text()?, 5)?;
            let at = |index: usize| numbers.get(index).copied();
            match *numbers {
                [count, x, y, z, ..] => (name, count, Vec3::new(x, y, z), at(4).unwrap_or(0.0)),
                _ => (
                    name,
                    at(0).unwrap_or(1.0),
                    Vec3::splat(at(1).unwrap_or(0.0)),
                    at(2).unwrap_or(0.0),
                ),
            }
        };
        if count > MAX_PARTICLES as f32 {
            field.error(format!(
                "at most {MAX_PARTICLES} particles can be shown at once"
            ));
        }
        let kind = field.name_or(&name, ParticleKind::find("crit")?);
        Some(Self {
            kind,
            count: count as i32,
            spread,
            speed,
        })
    }
}

fn firework(field: &Field) -> Option<Effect<Template>> {
    let colours = either(field, "colours", "colors").or_default::<Vec<RgbColor>>();
    Some(Effect::Firework(Firework {
        colours: if colours.is_empty() {
            vec![RgbColor::new(255, 255, 255)]
        } else {
            colours
        },
        fades: field.get("fades").or_default(),
        shape: field
            .get("shape")
            .choice("shape", &FIREWORK_SHAPES)
            .unwrap_or_default(),
        flicker: field.get("flicker").or_default(),
        trail: field.get("trail").or_default(),
    }))
}
