//! `audio.yml`

use std::time::Duration;

use rungstone_core::config::{Key, Kind};
use rungstone_core::model::minecraft::{Named, Sound};
use rungstone_core::prelude::*;

pub(super) const SOUND_KEYS: &[Key] = &[
    Key::new(
        "key",
        Kind::Text,
        "One of the game's sounds, or a resource pack's key such as `mypack:door.creak`.",
    )
    .required(),
    Key::new(
        "length",
        Kind::Duration,
        "How long the sound lasts. It is required with `loop: true`.",
    ),
    Key::new(
        "loop",
        Kind::Switch,
        "Plays the sound again each time it ends.",
    )
    .default("false"),
    Key::new("pitch", Kind::Number, "How high the sound is.")
        .default("1")
        .between(0.5, 2.0),
];

/// An entry of `audio.yml`, or a sound that a token names directly.
#[derive(Clone)]
pub(crate) struct SoundDefinition {
    pub(crate) key: String,
    /// How long it lasts, if the file says.
    pub(crate) seconds: Option<f64>,
    pub(crate) loops: bool,
    pub(crate) pitch: f32,
}

impl SoundDefinition {
    /// A sound that has no entry in `audio.yml`.
    pub(crate) fn from_key(text: &str) -> Option<Self> {
        Some(Self {
            key: parse_key(text)?,
            seconds: None,
            loops: false,
            pitch: 1.0,
        })
    }
}

impl Read for SoundDefinition {
    fn read(field: &Field) -> Option<Self> {
        let length = field.get("length");
        let loops = field.get("loop").or_default();
        let length: Option<Duration> = if loops {
            length.required()
        } else {
            length.optional()
        };
        let pitch = field.get("pitch").or_default();
        let hint = "is neither a sound of the game's nor a key such as `pack:door.creak`";
        let key = field
            .get("key")
            .needed()
            .parse(|text| parse_key(text).ok_or(hint))?;
        Some(Self {
            key,
            seconds: length.map(|length| length.as_secs_f64()),
            loops,
            pitch,
        })
    }
}

/// Accepts a sound of the game's, or one with a namespace, which only a resource pack knows.
fn parse_key(text: &str) -> Option<String> {
    if let Some(sound) = Sound::find(text) {
        return Some(sound.key().to_owned());
    }
    let (namespace, path) = text.split_once(':')?;
    (is_key_part(namespace) && is_key_part(path)).then(|| text.to_owned())
}

fn is_key_part(part: &str) -> bool {
    let is_allowed = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-' | '.' | '/');
    !part.is_empty() && part.chars().all(is_allowed)
}
