//! Everything that players read. The owner's text is compiled into a [`Template`] at load. What is
//! filled into it is [`Styled`], which is never parsed, so a value stays text.
//!
//! - [`placeholders`] answers `%identifier_params%`. `built_in` adds those that are always there,
//!   `misspellings` warns of those that nothing answers, and `flags` has the short form `{flag}`.
//! - [`translations`] reads the language files, and [`language`] says who reads which.
//!   `proofreading` finds the mistakes in a translation.
//! - `template` is a text with holes, and [`condition`] compares two of them.
//! - [`redrawing`] says when text that stays on the screen must be worded again.
//! - [`messages`] words each [`Notice`](messages::Notice) from a module's `messages.yml`.

mod built_in;
pub mod condition;
mod flags;
pub mod language;
pub mod messages;
mod misspellings;
pub mod placeholders;
mod proofreading;
pub mod redrawing;
mod template;
pub mod translations;

use bevy_app::{App, Plugin};

pub use self::flags::with_flags;
pub(crate) use self::template::value_of;
pub use self::template::{Lines, Template};
use crate::config::{self, PlaceholderCheck, TextReader};
pub use crate::model::text::{Locale, Styled, Tokens, blend, hue, parse_colour, rgb_of};

use crate::runtime::events::listen;

pub(crate) struct TextPlugin;

impl Plugin for TextPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<placeholders::Placeholders>()
            .init_resource::<translations::LanguageSetting>()
            .insert_resource(messages::MessageFolders(vec!["core"]))
            .insert_resource(PlaceholderCheck(misspellings::objection))
            .insert_resource(TextReader {
                styled: template::read_styled,
                colour: template::read_colour,
            });
        let world = &mut app.world;
        config::register::<translations::Translations>(world);
        config::register::<messages::Messages>(world);
        placeholders::add(world, built_in::placeholders());
        listen(world, language::choose_again);
    }
}
