//! Parsed text, and filling its holes.

use std::sync::Arc;

use super::gradient::Gradient;
use super::locale::Locale;
use super::plural;
use super::styled::{Span, Style, Styled};
use crate::minecraft::{ClickEvent, Color};
use crate::number;

/// Gives the value for a hole, by its name.
type Answer<'a> = &'a dyn Fn(&str) -> Option<Styled>;

/// The owner's text, with its colours parsed and holes where values go.
#[derive(Clone, Debug, Default)]
pub struct Markup(pub(super) Vec<Run>);

/// A stretch of markup that has one look.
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
    Plural(Arc<Plural>),
    /// The text in each language, English first.
    Wordings(Arc<[(Locale, Markup)]>),
}

/// `<plural:count:key:keys>`
#[derive(Debug)]
pub(super) struct Plural {
    /// The name of the hole that has the number.
    pub(super) count: String,
    /// Those written like `0=no keys`, which win over the rules.
    pub(super) exact_forms: Vec<(i64, Markup)>,
    pub(super) forms: Vec<Markup>,
    pub(super) locale: Locale,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Look {
    pub(super) paint: Paint,
    pub(super) decorations: u8,
    pub(super) hover: Option<Arc<Markup>>,
    pub(super) click: Option<(fn(String) -> ClickEvent, Arc<Markup>)>,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Paint {
    #[default]
    Inherited,
    Solid(Color),
    /// Runs that share one `Arc` are painted together, from the first colour to the last.
    Gradient(Arc<Gradient>),
}

impl Markup {
    /// One text from its wording in each language. English comes first.
    pub fn from_wordings(wordings: impl IntoIterator<Item = (Locale, Self)>) -> Self {
        let content = Content::Wordings(wordings.into_iter().collect());
        Self(vec![Run {
            content,
            look: Look::default(),
        }])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The names of the values that it shows, or chooses a plural by.
    pub fn holes(&self) -> Vec<&str> {
        let mut names = Vec::new();
        self.collect_holes(&mut names);
        names
    }

    fn collect_holes<'a>(&'a self, names: &mut Vec<&'a str>) {
        for run in &self.0 {
            match &run.content {
                Content::Literal(_) => {}
                Content::Hole { name, .. } => names.push(name),
                Content::Plural(plural) => {
                    names.push(&plural.count);
                    let exact_forms = plural.exact_forms.iter().map(|(_, form)| form);
                    for form in exact_forms.chain(&plural.forms) {
                        form.collect_holes(names);
                    }
                }
                Content::Wordings(wordings) => {
                    for (_, wording) in wordings.iter() {
                        wording.collect_holes(names);
                    }
                }
            }
        }
    }

    /// The bare English text, or `None` if a hole has no answer.
    pub fn resolve(&self, answer: Answer) -> Option<String> {
        let text_of = |run: &Run| match &run.content {
            Content::Literal(text) => Some(text.clone()),
            Content::Hole { name, .. } => Some(answer(name)?.plain()),
            Content::Plural(plural) => plural.form(answer)?.resolve(answer),
            Content::Wordings(wordings) => wordings.first()?.1.resolve(answer),
        };
        self.0.iter().map(text_of).collect()
    }

    /// A hole that has no answer stays as it is written.
    pub fn fill(&self, answer: Answer) -> Styled {
        let mut out = Styled::default();
        for runs in self.0.chunk_by(share_a_gradient) {
            let Paint::Gradient(gradient) = &runs[0].look.paint else {
                runs[0].fill(answer, &mut out);
                continue;
            };
            let mut unpainted = Styled::default();
            for run in runs {
                run.fill(answer, &mut unpainted);
            }
            for span in painted(&unpainted, gradient).0 {
                out.append(span);
            }
        }
        out
    }
}

fn share_a_gradient(first: &Run, second: &Run) -> bool {
    match (&first.look.paint, &second.look.paint) {
        (Paint::Gradient(first), Paint::Gradient(second)) => Arc::ptr_eq(first, second),
        _ => false,
    }
}

impl Run {
    fn fill(&self, answer: Answer, out: &mut Styled) {
        let style = self.look.style(answer);
        let value = match &self.content {
            Content::Literal(text) => return out.push(text, style),
            Content::Hole { written, name } => answer(name).unwrap_or_else(|| written.into()),
            Content::Plural(plural) => plural
                .form(answer)
                .map(|form| form.fill(answer))
                .unwrap_or_default(),
            Content::Wordings(wordings) => Styled::from_wordings(
                wordings
                    .iter()
                    .map(|(locale, wording)| (*locale, wording.fill(answer))),
            ),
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

impl Look {
    fn style(&self, answer: Answer) -> Style {
        let colour = match self.paint {
            Paint::Solid(colour) => Some(colour),
            _ => None,
        };
        let hover = self
            .hover
            .as_ref()
            .map(|hover| Arc::new(hover.fill(answer)));
        let click = self
            .click
            .as_ref()
            .map(|(event, value)| event(value.fill(answer).plain()));
        Style {
            colour,
            decorations: self.decorations,
            hover,
            click,
            only: None,
        }
    }
}

impl Plural {
    /// The last form serves for a value that is no whole number, and for each form left out.
    fn form(&self, answer: Answer) -> Option<&Markup> {
        let count = answer(&self.count).and_then(|value| number::whole::<i64>(&value.plain()).ok());
        if let Some((_, form)) = self
            .exact_forms
            .iter()
            .find(|(exact, _)| Some(*exact) == count)
        {
            return Some(form);
        }
        count
            .and_then(|count| plural::form_index(self.locale, count.unsigned_abs()))
            .and_then(|index| self.forms.get(index))
            .or(self.forms.last())
    }
}

/// Gives each letter that has no colour its own from the gradient.
fn painted(text: &Styled, gradient: &Gradient) -> Styled {
    if text.is_multilingual() {
        let wordings = text.wordings().into_iter();
        return Styled::from_wordings(
            wordings.map(|(locale, wording)| (locale, painted(&wording, gradient))),
        );
    }
    let steps = text.plain().chars().count().saturating_sub(1).max(1) as f32;
    let letters = text
        .0
        .iter()
        .flat_map(|span| span.text.chars().map(|letter| (letter, &span.style)));
    let mut out = Styled::default();
    for (index, (letter, style)) in letters.enumerate() {
        let colour = Color::Rgb(gradient.colour_at(index as f32 / steps));
        let style = Style {
            colour: style.colour.or(Some(colour)),
            ..style.clone()
        };
        out.push(letter.encode_utf8(&mut [0; 4]), style);
    }
    out
}
