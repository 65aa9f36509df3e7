//! The owner's text, ready to be filled in for a player.

use bevy_ecs::world::World;

use super::placeholders;
use super::translations::Translations;
use crate::config::{Configs, Field, Read};
use crate::model::minecraft::RgbColor;
use crate::model::text::{self, Locale, Markup, Styled, Syntax, Tokens};
use crate::runtime::settings::Settings;
use crate::state::player::Player;

/// The owner's text, with its colours parsed and holes where placeholders go.
#[derive(Clone, Debug, Default)]
pub struct Template(Markup);

impl Template {
    /// Text with colours, tags and placeholders.
    pub fn new(text: &str, world: &World) -> Self {
        Self(parse(text, Locale::ENGLISH, world))
    }

    /// Text with placeholders alone.
    pub fn plain(text: &str) -> Self {
        Self(text::parse_placeholders(text))
    }

    /// As [`Self::new`], for a text in a file: in the server's language, or in each reader's.
    pub fn translated(text: &str, world: &World) -> Self {
        let translations = world.config::<Translations>();
        let markup = |wording: &str, locale| parse(wording, locale, world);
        Self(translations.translate(text, markup, Markup::from_wordings))
    }

    /// As [`Self::translated`], with a warning for each tag that will be shown as it is written.
    pub fn written_in(field: &Field, text: &str) -> Self {
        let world = field.world();
        for tag in text::unsupported_tags(text, &world.config::<Settings>().palette) {
            field.warn(format!(
                "the tag `{tag}` is not supported, and is shown as text"
            ));
        }
        world.config::<Translations>().note_use(text);
        Self::translated(text, world)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The names between its percent signs.
    pub fn holes(&self) -> impl Iterator<Item = &str> {
        self.0.holes().into_iter()
    }

    /// A placeholder that has no answer stays as written.
    pub fn render(&self, world: &World, about: Option<Player>, tokens: &Tokens) -> Styled {
        self.0.fill(&|name| value_of(world, about, tokens, name))
    }

    /// For text that has no tokens and is about nobody, such as a rank's name.
    pub fn fixed(&self) -> Styled {
        self.0.fill(&|_| None)
    }

    /// The bare text, or `None` if a placeholder has no answer.
    pub fn resolve(&self, world: &World, about: Option<Player>, tokens: &Tokens) -> Option<String> {
        self.0.resolve(&|name| value_of(world, about, tokens, name))
    }
}

fn parse(text: &str, locale: Locale, world: &World) -> Markup {
    let palette = &world.config::<Settings>().palette;
    text::parse(text, Syntax { palette, locale })
}

/// What fills `%name%`: a token, or else the name of the player whom the text is about, or else a
/// placeholder.
pub(crate) fn value_of(
    world: &World,
    about: Option<Player>,
    tokens: &Tokens,
    name: &str,
) -> Option<Styled> {
    match tokens.get(name) {
        Some(value) => Some(value.clone()),
        None if name == "player" => Some(about?.name(world).into()),
        None => placeholders::resolve(world, about, name),
    }
}

impl Read for Template {
    fn read(field: &Field) -> Option<Self> {
        Some(Self::written_in(field, field.text()?))
    }
}

pub(super) fn read_styled(field: &Field) -> Option<Styled> {
    Template::read(field).map(|template| template.fixed())
}

/// A colour only decorates, so a bad one is a warning.
pub(super) fn read_colour(field: &Field) -> Option<RgbColor> {
    let written = field.text()?;
    let colour = text::parse_colour(written, &field.world().config::<Settings>().palette);
    if colour.is_none() {
        field.warn(format!(
            "`{written}` is not a colour; write it like \"#ffaa00\" or gold"
        ));
    }
    colour.map(text::rgb_of)
}

/// One line or a list of them.
#[derive(Clone, Debug, Default)]
pub struct Lines(Vec<Template>);

impl Lines {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn holes(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(Template::holes)
    }

    /// A line that holds nothing but empty values is left out; one written empty stays.
    pub fn render(&self, world: &World, about: Option<Player>, tokens: &Tokens) -> Styled {
        let line = |template: &Template| {
            let line = template.render(world, about, tokens);
            (template.is_empty() || !line.is_empty()).then_some(line)
        };
        Styled::join(self.0.iter().filter_map(line), "\n")
    }
}

impl From<Template> for Lines {
    fn from(line: Template) -> Self {
        Self(vec![line])
    }
}

impl Read for Lines {
    fn read(field: &Field) -> Option<Self> {
        Some(Self(field.list().iter().map(Field::or_default).collect()))
    }
}
