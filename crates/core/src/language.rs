//! English and Spanish. A text in the files is looked up, as written, in a dictionary, so one that
//! the owner changes is never shown with a stale translation.
//!
//! With [`Language::Auto`] a [`Styled`] carries both wordings, and reads as the English one until
//! [`as_read_by`] chooses. So a message, a value in it or a broadcast is made once, for everyone.

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use crate::config::{Config, Loader};
use crate::player::Player;
use crate::script::with_flags;
use crate::text::Styled;

/// What players read.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// The files as they are written.
    #[default]
    English,
    /// The files through `modules/core/languages/es.yml`.
    Spanish,
    /// Spanish for a client that is set to it, and otherwise English.
    Auto,
}

#[derive(Component)]
struct ReadsSpanish;

#[derive(Default)]
pub(crate) struct Dictionary(pub(crate) FxHashMap<String, String>);

impl Config for Dictionary {
    fn load(loader: &Loader) -> Self {
        let (world, mut all) = (loader.world(), FxHashMap::default());
        if of_server(world) != Language::English {
            loader.read("modules/core/languages/es.yml", |file| {
                let texts = file.guarded("texts");
                for pair in texts.shipped().list().into_iter().chain(texts.list()) {
                    let [Some(english), Some(spanish)] =
                        ["en", "es"].map(|key| pair.get(key).required::<String>())
                    else {
                        continue;
                    };
                    if english == spanish {
                        all.remove(&english);
                        continue;
                    }
                    // A token's text is looked up with its flags already written as placeholders.
                    all.insert(with_flags(&english, world), with_flags(&spanish, world));
                    all.insert(english, spanish);
                }
            });
        }
        Self(all)
    }
}

pub fn of_server(world: &World) -> Language {
    world.get_resource().copied().unwrap_or_default()
}

/// `locale` is as the client sends it, such as `es_mx`.
pub fn set_locale(world: &mut World, player: Player, locale: &str) {
    player.take::<ReadsSpanish>(world);
    if of_server(world) == Language::Auto && locale.to_lowercase().starts_with("es_") {
        player.insert(world, ReadsSpanish);
    }
}

/// Whether what the player is sent must first be put [`Styled::in_spanish`].
pub fn reads_spanish(world: &World, player: Player) -> bool {
    world.get::<ReadsSpanish>(player.entity()).is_some()
}

pub fn as_read_by(world: &World, player: Player, text: Styled) -> Styled {
    if reads_spanish(world, player) {
        text.in_spanish()
    } else {
        text
    }
}
