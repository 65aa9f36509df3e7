use std::borrow::Cow;
use std::sync::Arc;

use bevy_ecs::world::World;

use super::bilingual::Tongue;
use super::colour::Palette;
use super::gradient::Gradient;
use super::styled::{Span, Style, Styled};
use super::{markup, tags};
use crate::config::{Configs, Field, Read};
use crate::language::{self, Dictionary, Language};
use crate::minecraft::{ClickEvent, Color};
use crate::placeholders;
use crate::player::Player;
use crate::settings::Settings;

/// The owner's text, with its colours parsed and holes where placeholders go.
#[derive(Clone, Debug, Default)]
pub struct Template(pub(super) Vec<Run>);

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) content: Content,
    pub(super) look: Look,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Literal(String),
    /// `written` has its percent signs; `name` is what to look up.
    Hole {
        written: String,
        name: String,
    },
    /// The English and the Spanish.
    Either(Arc<[Template; 2]>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Look {
    pub(super) paint: Paint,
    pub(super) decorations: u8,
    pub(super) hover: Option<Arc<Template>>,
    pub(super) click: Option<(fn(String) -> ClickEvent, Arc<Template>)>,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Paint {
    #[default]
    Inherited,
    Solid(Color),
    /// Runs that share one `Arc` share one sweep of colour.
    Gradient(Arc<Gradient>),
}

/// A message's own values, such as `%player%` and `%money%`.
#[derive(Clone, Debug, Default)]
pub struct Tokens(Vec<(Cow<'static, str>, Styled)>);

impl Tokens {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Styled>) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    pub fn and(mut self, others: &Self) -> Self {
        self.0.extend_from_slice(&others.0);
        self
    }

    pub fn get(&self, name: &str) -> Option<&Styled> {
        self.0
            .iter()
            .rev()
            .find(|(known, _)| *known == name)
            .map(|(_, value)| value)
    }

    pub(crate) fn to_plain(&self) -> Vec<(String, String)> {
        self.0
            .iter()
            .map(|(name, value)| (name.to_string(), value.plain()))
            .collect()
    }

    pub(crate) fn from_plain(values: Vec<(String, String)>) -> Self {
        Self(
            values
                .into_iter()
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }

    /// `%player%` is the player whom the text is about, unless a token says otherwise.
    pub(crate) fn fill(&self, world: &World, about: Option<Player>, name: &str) -> Option<Styled> {
        self.get(name).cloned().or_else(|| match name {
            "player" => Some(about?.name(world).into()),
            _ => placeholders::resolve(world, about, name),
        })
    }
}

impl Template {
    /// Text with colours, tags and placeholders.
    pub fn new(text: &str, world: &World) -> Self {
        Self::with_palette(text, &world.config::<Settings>().palette)
    }

    /// As [`Self::new`], for a text in a file: in the server's language, or in each reader's.
    pub fn translated(text: &str, world: &World) -> Self {
        match world.config::<Dictionary>().0.get(text) {
            None => Self::new(text, world),
            Some(spanish) if language::of_server(world) == Language::Spanish => {
                Self::new(spanish, world)
            }
            Some(spanish) => {
                let both = Arc::new([text, spanish].map(|it| Self::new(it, world)));
                Self(vec![Run {
                    content: Content::Either(both),
                    look: Look::default(),
                }])
            }
        }
    }

    /// As [`Self::translated`], with a warning for each tag that will be shown as it is written.
    pub fn written_in(field: &Field, text: &str) -> Self {
        for tag in tags::unsupported(text, &field.world().config::<Settings>().palette) {
            field.warn(format!(
                "the tag `{tag}` is not supported, and is shown as text"
            ));
        }
        Self::translated(text, field.world())
    }

    pub(super) fn with_palette(text: &str, palette: &Palette) -> Self {
        markup::parse(text, Some(palette))
    }

    /// Text with placeholders alone.
    pub fn plain(text: &str) -> Self {
        markup::parse(text, None)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The names between its percent signs.
    pub fn holes(&self) -> impl Iterator<Item = &str> {
        fn runs(run: &Run) -> impl Iterator<Item = &Run> {
            let both = if let Content::Either(both) = &run.content {
                both.as_slice()
            } else {
                &[]
            };
            both.iter().flat_map(|wording| &wording.0).chain([run])
        }
        self.0
            .iter()
            .flat_map(runs)
            .filter_map(|run| match &run.content {
                Content::Hole { name, .. } => Some(name.as_str()),
                _ => None,
            })
    }

    /// A placeholder that has no answer stays as written.
    pub fn render(&self, world: &World, about: Option<Player>, tokens: &Tokens) -> Styled {
        self.fill(&|name| tokens.fill(world, about, name))
    }

    /// For text that has no tokens and is about nobody, such as a rank's name.
    pub fn fixed(&self) -> Styled {
        self.fill(&|_| None)
    }

    /// The bare text, or `None` if a placeholder has no answer.
    pub fn resolve(&self, world: &World, about: Option<Player>, tokens: &Tokens) -> Option<String> {
        let text = |run: &Run| match &run.content {
            Content::Literal(text) => Some(text.clone()),
            Content::Either(both) => both[0].resolve(world, about, tokens),
            Content::Hole { name, .. } => Some(tokens.fill(world, about, name)?.plain()),
        };
        self.0.iter().map(text).collect()
    }

    pub(super) fn fill(&self, answer: &dyn Fn(&str) -> Option<Styled>) -> Styled {
        let mut out = Styled::default();
        let share_gradient = |a: &Run, b: &Run| match (&a.look.paint, &b.look.paint) {
            (Paint::Gradient(a), Paint::Gradient(b)) => Arc::ptr_eq(a, b),
            _ => false,
        };
        for runs in self.0.chunk_by(share_gradient) {
            if let Paint::Gradient(gradient) = &runs[0].look.paint {
                let mut unpainted = Styled::default();
                runs.iter().for_each(|run| run.fill(answer, &mut unpainted));
                sweep(unpainted, gradient, &mut out);
            } else {
                runs[0].fill(answer, &mut out);
            }
        }
        out
    }
}

impl Run {
    fn fill(&self, answer: &dyn Fn(&str) -> Option<Styled>, out: &mut Styled) {
        let look = &self.look;
        let style = Style {
            colour: if let Paint::Solid(colour) = look.paint {
                Some(colour)
            } else {
                None
            },
            decorations: look.decorations,
            hover: look
                .hover
                .as_ref()
                .map(|hover| Arc::new(hover.fill(answer))),
            click: look
                .click
                .as_ref()
                .map(|(event, value)| event(value.fill(answer).plain())),
            only: None,
        };
        let value = match &self.content {
            Content::Literal(text) => return out.push(text, style),
            Content::Either(both) => Styled::either(&both[0].fill(answer), &both[1].fill(answer)),
            Content::Hole { written, name } => answer(name).unwrap_or_else(|| written.into()),
        };
        for span in value.0 {
            let merged = Style {
                colour: span.style.colour.or(style.colour),
                decorations: span.style.decorations | style.decorations,
                hover: span.style.hover.or_else(|| style.hover.clone()),
                click: span.style.click.or_else(|| style.click.clone()),
                only: span.style.only,
            };
            out.append(Span {
                text: span.text,
                style: merged,
            });
        }
    }
}

fn sweep(text: Styled, gradient: &Gradient, out: &mut Styled) {
    if text.is_bilingual() {
        let [english, spanish] = [Tongue::English, Tongue::Spanish].map(|tongue| {
            let mut swept = Styled::default();
            sweep(text.marked(tongue, None), gradient, &mut swept);
            swept
        });
        return Styled::either(&english, &spanish)
            .0
            .into_iter()
            .for_each(|span| out.append(span));
    }
    let steps = text.plain().chars().count().saturating_sub(1).max(1) as f32;
    let letters = text
        .0
        .iter()
        .flat_map(|span| span.text.chars().map(|it| (it, &span.style)));
    for (index, (letter, style)) in letters.enumerate() {
        let swept = Color::Rgb(gradient.colour_at(index as f32 / steps));
        let style = Style {
            colour: style.colour.or(Some(swept)),
            ..style.clone()
        };
        out.push(letter.encode_utf8(&mut [0; 4]), style);
    }
}

impl Read for Template {
    fn read(field: &Field) -> Option<Self> {
        Some(Self::written_in(field, field.text()?))
    }
}

impl Read for Styled {
    fn read(field: &Field) -> Option<Self> {
        Template::read(field).map(|template| template.fixed())
    }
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
