//! Every line that a player reads comes from a module's `messages.yml`.

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use super::template::Lines;
use crate::config::{Config, Configs, Field, Key, Kind, Loader};
use crate::model::duration;
use crate::model::number::NumberError;
use crate::model::text::{Styled, Tokens};
use crate::state::player::Player;
use crate::view::outbox;
use crate::view::output::{Output, To};

const FILE: &[Key] = &[
    Key::new(
        "prefix",
        Kind::LINES,
        "What `%prefix%` shows in this module's messages.",
    )
    .otherwise("the prefix of `core`"),
    Key::shipped(Kind::LINES, "A message. One that is empty is not sent."),
];

const BAR_CELLS: usize = 20;

/// A message and its values, not yet worded. It is also how an action says why it was refused.
#[derive(Clone, Debug)]
#[must_use]
pub struct Notice {
    key: &'static str,
    tokens: Tokens,
    about: Option<Player>,
    lasts_until_fixed: bool,
}

/// `key` is the module's name, a dot, and the path in its `messages.yml`.
pub fn notice(key: &'static str) -> Notice {
    Notice {
        key,
        tokens: Tokens::new(),
        about: None,
        lasts_until_fixed: false,
    }
}

impl Notice {
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// Fills `%name%` in the message. The value is never parsed.
    pub fn with(mut self, name: &'static str, value: impl Into<Styled>) -> Self {
        self.tokens = self.tokens.with(name, value);
        self
    }

    pub fn with_all(mut self, tokens: &Tokens) -> Self {
        self.tokens = self.tokens.and(tokens);
        self
    }

    /// Fills `%player%` and the placeholders from this player instead of from the reader.
    pub fn about(mut self, player: Player) -> Self {
        self.about = Some(player);
        self
    }

    /// Marks a refusal whose cause the owner can remove, such as a mistake in a file. A grant to an
    /// absent player that meets it is kept and tried again, and in a file it is only a warning.
    pub fn until_fixed(self) -> Self {
        Self {
            lasts_until_fixed: true,
            ..self
        }
    }

    pub(crate) fn lasts_until_fixed(&self) -> bool {
        self.lasts_until_fixed
    }

    /// The finished message, with the prefix of its module.
    pub fn render(&self, world: &World, reader: Option<Player>) -> Styled {
        let messages = world.config::<Messages>();
        let module = self.key.split('.').next().unwrap_or_default();
        let prefix = messages
            .0
            .get(&format!("{module}.prefix"))
            .or(messages.0.get("core.prefix"));
        let prefix = prefix.map(|prefix| prefix.render(world, reader, &Tokens::new()));
        self.render_with(world, reader, prefix.unwrap_or_default())
    }

    /// Without its prefix, to be part of a menu or of another message.
    pub fn bare(&self, world: &World) -> Styled {
        self.render_with(world, None, Styled::default())
    }

    fn render_with(&self, world: &World, reader: Option<Player>, prefix: Styled) -> Styled {
        let tokens = Tokens::new().with("prefix", prefix).and(&self.tokens);
        match world.config::<Messages>().0.get(self.key) {
            Some(lines) => lines.render(world, self.about.or(reader), &tokens),
            None => self.key.into(),
        }
    }

    /// A message that the owner emptied is not sent.
    pub fn send(self, world: &mut World, to: impl Into<To>) {
        self.deliver(world, to.into(), outbox::send);
    }

    /// Sends it as the reason why something was not done.
    pub fn refuse(self, world: &mut World, to: impl Into<To>) {
        self.deliver(world, to.into(), outbox::send_refusal);
    }

    fn deliver(self, world: &mut World, to: To, send: fn(&mut World, To, Output)) {
        let text = self.render(world, to.player());
        // A shop that gets no reply sends its command again.
        if !text.is_empty() || matches!(to, To::Remote(_)) {
            send(world, to, Output::Chat(text));
        }
    }

    /// Disconnects the player with this as the reason.
    pub fn kick(self, world: &mut World, player: Player) {
        let reason = self.about(player).bare(world);
        outbox::send(world, player, Output::Kick(reason));
    }
}

/// The refusal of a number, for whoever typed it as `text`.
pub fn bad_number(error: NumberError, text: &str) -> Notice {
    let refusal = match error {
        NumberError::Invalid => notice("core.number.invalid"),
        NumberError::Comma => notice("core.number.comma"),
        NumberError::Negative => notice("core.number.negative"),
        NumberError::TooLarge => notice("core.number.too-large"),
        NumberError::NotWhole => notice("core.number.not-whole"),
        NumberError::Decimals(most) => notice("core.number.decimals").with("decimals", most),
    };
    refusal.with("input", text)
}

/// What stands for an empty row or a missing value.
pub fn dash(world: &World) -> Styled {
    notice("core.none").bare(world)
}

/// The time left to wait, or the word for none.
pub fn time_left(world: &World, left: std::time::Duration) -> Styled {
    if left.is_zero() {
        notice("core.now").bare(world)
    } else {
        duration::show_left(left).into()
    }
}

/// How far `have` is towards `need`, from 0 to 1.
pub fn fraction_done(have: i64, need: i64) -> f64 {
    if have >= need {
        1.0
    } else {
        (have.max(0) as f64 / need as f64).clamp(0.0, 0.999)
    }
}

/// A bar of text that is filled to `share`, from 0 to 1.
pub fn progress_bar(world: &World, share: f64) -> Styled {
    let filled = (share * BAR_CELLS as f64) as usize;
    let full = notice("core.bar.filled").bare(world).repeat(filled);
    let empty = notice("core.bar.empty")
        .bare(world)
        .repeat(BAR_CELLS.saturating_sub(filled));
    Styled::join([full, empty], "")
}

/// The modules that have a `messages.yml`.
#[derive(Resource, Default)]
pub(crate) struct MessageFolders(pub(crate) Vec<&'static str>);

/// The text of every message, by its key.
#[derive(Default)]
pub(crate) struct Messages(FxHashMap<String, Lines>);

impl Config for Messages {
    fn load(loader: &Loader) -> Self {
        let mut messages = Self::default();
        for module in &loader.world().resource::<MessageFolders>().0 {
            loader.read(&format!("modules/{module}/messages.yml"), FILE, |file| {
                if let Some(prefix) = file.get("prefix").optional() {
                    messages.0.insert(format!("{module}.prefix"), prefix);
                }
                messages.collect(module, file);
                if *module == "rankup" {
                    messages.override_with("core.requirement", &file.get("requirement"));
                }
                // The skins' manual has this message in their file.
                if *module == "armorskin"
                    && let Some(lines) = file.get("rewards-claimed").optional()
                {
                    messages
                        .0
                        .insert("core.deliveries.rewards-claimed".to_owned(), lines);
                }
            });
        }
        messages
    }
}

impl Messages {
    /// For a section that a folder from an earlier release has in another module's file.
    fn override_with(&mut self, path: &str, section: &Field) {
        for key in section.keys() {
            if let Some(lines) = self.0.get_mut(&format!("{path}.{key}")) {
                *lines = section.get(key).or(lines.clone());
            }
        }
    }

    fn collect(&mut self, path: &str, section: &Field) {
        for key in section.shipped_keys() {
            let path = format!("{path}.{key}");
            let field = section.get(key);
            if field.shipped_keys().is_empty() {
                self.0.insert(path, field.or_default());
            } else {
                self.collect(&path, &field);
            }
        }
    }
}
