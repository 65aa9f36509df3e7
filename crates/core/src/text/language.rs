//! Which language each player reads.
//!
//! With `language: auto` a [`Styled`] carries its wording in every language, and reads as the
//! English until [`as_read_by`] chooses. So a message or a broadcast is made once, for everyone.

use bevy_ecs::prelude::*;

use super::translations::{LanguageSetting, Translations};
use crate::config::Configs;
use crate::model::text::{Locale, Styled};
use crate::runtime::events::ReloadEvent;
use crate::state::player::{self, Player};

#[derive(Component)]
struct Reader {
    /// What their client is set to.
    client: Locale,
    /// The nearest to that of the server's languages.
    reads: Locale,
}

/// Whether each player reads their own language.
pub fn is_auto(world: &World) -> bool {
    *world.resource::<LanguageSetting>() == LanguageSetting::Auto
}

/// `code` is as the client sends it, such as `es_mx`.
pub fn set_locale(world: &mut World, player: Player, code: &str) {
    if is_auto(world) {
        choose(
            world,
            player,
            Locale::parse(code).unwrap_or(Locale::ENGLISH),
        );
    }
}

fn choose(world: &mut World, player: Player, client: Locale) {
    let reads = client.best_of(&world.config::<Translations>().locales());
    player.insert(world, Reader { client, reads });
}

/// A reload may have added or removed a language.
pub(super) fn choose_again(world: &mut World, _: &ReloadEvent) {
    for player in player::online(world).to_vec() {
        if let Some(reader) = world.get::<Reader>(player.entity()) {
            choose(world, player, reader.client);
        }
    }
}

/// The language into which what the player is sent must first be put. `None` if it is right as it
/// stands.
pub fn of_reader(world: &World, player: Player) -> Option<Locale> {
    let reader = world.get::<Reader>(player.entity())?;
    Some(reader.reads).filter(|locale| *locale != Locale::ENGLISH)
}

/// The wording of `text` that the player reads.
pub fn as_read_by(world: &World, player: Player, text: Styled) -> Styled {
    match of_reader(world, player) {
        Some(locale) => text.in_language(locale),
        None => text,
    }
}
