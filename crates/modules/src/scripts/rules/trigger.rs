//! What a rule waits for.

use std::time::Duration;

use rungstone_core::model::minecraft::{BlockKind, BlockPos, EntityKind, ItemKind, Named};
use rungstone_core::prelude::*;

use crate::scripts::arguments::VARIABLE;
use crate::scripts::library::{self, Library};
use crate::scripts::room::Part;

const CHANGES: [&str; 5] = ["created", "increased", "decreased", "unchanged", "deleted"];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Join,
    Quit,
    Chat,
    Place(BlockPos),
    /// A step on any block, for rules that ask what it is made of.
    Floor,
    Region(String),
    Enter,
    Click(String),
    Break,
    Kill,
    Rankup,
    Prestige,
    Crate,
    Timer,
    Variable(String),
}

impl Key {
    /// Nothing has been paid for it, so it can be turned away while the store is.
    pub(super) fn can_be_repeated(&self) -> bool {
        use self::Key::*;
        matches!(
            self,
            Chat | Place(_) | Floor | Region(_) | Enter | Click(_) | Timer
        )
    }
}

/// What it asks of the event's values.
pub(super) struct Trigger(Vec<Filter>);

enum Filter {
    /// The value of this name is one of these. None listed is any.
    Among(&'static str, Vec<String>),
    /// The message has one of these, as whole words.
    Keywords(Vec<String>),
    EverySeconds(u64),
}

type Reader = fn(&Field, Option<&str>) -> Option<(Key, Vec<Filter>)>;

const TYPES: [(&str, Reader); 13] = [
    ("join", |_, _| Some((Key::Join, Vec::new()))),
    ("quit", |_, _| Some((Key::Quit, Vec::new()))),
    ("chat", |it, _| {
        let keywords = ids(&it.guarded("keyword"))
            .iter()
            .map(|it| spaced(it))
            .collect();
        Some((Key::Chat, vec![Filter::Keywords(keywords)]))
    }),
    ("step-on", step_on),
    ("enter-room", enter_room),
    ("click", |it, room| {
        let hotspot = part(&it.get("hotspot"), Part::Clickable, room)?;
        let verb = Filter::Among("verb", ids(&it.guarded("verb")));
        Some((
            Key::Click(hotspot),
            vec![kinds::<ItemKind>(it, "item"), verb],
        ))
    }),
    ("block-break", |it, _| {
        Some((Key::Break, vec![kinds::<BlockKind>(it, "block")]))
    }),
    ("mob-kill", |it, _| {
        Some((Key::Kill, vec![kinds::<EntityKind>(it, "mob")]))
    }),
    ("rankup", |it, _| {
        Some((
            Key::Rankup,
            vec![Filter::Among("rank", ids(&it.guarded("rank")))],
        ))
    }),
    ("prestige", |_, _| Some((Key::Prestige, Vec::new()))),
    ("crate-open", |_, _| Some((Key::Crate, Vec::new()))),
    ("timer", timer),
    ("variable-change", variable_change),
];

impl Trigger {
    /// A section with a `type`, or the type alone.
    pub(super) fn read(field: &Field, room: Option<&str>) -> Option<(Key, Self)> {
        let (key, filters) = if field.is_section() {
            super::read_type(field, "trigger", &TYPES)?(field, room)?
        } else {
            field.choice("trigger", &TYPES)?(&field.unset(), room)?
        };
        Some((key, Self(filters)))
    }

    pub(super) fn accepts(&self, values: &Tokens) -> bool {
        let value = |name| values.get(name).map(Styled::plain).unwrap_or_default();
        self.0.iter().all(|filter| match filter {
            Filter::Among(name, all) => all.is_empty() || all.contains(&value(name)),
            Filter::Keywords(all) => {
                all.is_empty() || all.iter().any(|it| spaced(&value("message")).contains(it))
            }
            &Filter::EverySeconds(every) => value("seconds")
                .parse()
                .is_ok_and(|seconds: u64| seconds.is_multiple_of(every)),
        })
    }
}

/// `Open, sesame!` as ` open sesame `.
fn spaced(text: &str) -> String {
    let words = text
        .split(|it: char| !it.is_alphanumeric())
        .filter(|word| !word.is_empty());
    format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
}

fn ids(field: &Field) -> Vec<String> {
    field
        .or_default::<Vec<String>>()
        .iter()
        .map(|id| id.trim().to_lowercase())
        .collect()
}

fn kinds<T: Named + Read>(section: &Field, key: &'static str) -> Filter {
    let kinds: Vec<T> = section.guarded(key).or_default();
    Filter::Among(
        key,
        kinds
            .into_iter()
            .map(|kind| kind.key().to_owned())
            .collect(),
    )
}

/// The id of something in `room`, or without one, in any room.
pub(super) fn part(field: &Field, part: Part, room: Option<&str>) -> Option<String> {
    let id = field.required::<String>()?.trim().to_lowercase();
    let (checked, room) = (id.clone(), room.unwrap_or_default().to_owned());
    library::check_later(field, move |world| {
        part.candidates(world, &checked, &room).map(drop)
    });
    Some(id)
}

/// `block` is a place or a material.
fn step_on(section: &Field, room: Option<&str>) -> Option<(Key, Vec<Filter>)> {
    let (block, region) = (section.get("block"), section.get("region"));
    let is_place = |it: &Field| it.text().is_some_and(|it| it.ends_with(char::is_numeric));
    match (block.is_set(), region.is_set()) {
        (false, true) => Some((Key::Region(part(&region, Part::Region, room)?), Vec::new())),
        (true, false) if block.list().iter().any(is_place) => {
            Some((Key::Place(block.required()?), Vec::new()))
        }
        (true, false) => Some((Key::Floor, vec![kinds::<BlockKind>(section, "block")])),
        _ => {
            section.error("needs a `block` or a `region`, and not both");
            None
        }
    }
}

fn enter_room(section: &Field, _: Option<&str>) -> Option<(Key, Vec<Filter>)> {
    let (field, rooms) = (section.guarded("room"), ids(&section.guarded("room")));
    let checked = rooms.clone();
    library::check_later(&field, move |world| {
        checked
            .iter()
            .try_for_each(|id| world.config::<Library>().room(id).map(drop))
    });
    Some((Key::Enter, vec![Filter::Among("room", rooms)]))
}

fn timer(section: &Field, _: Option<&str>) -> Option<(Key, Vec<Filter>)> {
    let every: Duration = section.get("every").required()?;
    if every.is_zero() || every.subsec_nanos() != 0 {
        section
            .get("every")
            .error("must be a whole number of seconds, from 1 up");
    }
    Some((Key::Timer, vec![Filter::EverySeconds(every.as_secs())]))
}

fn variable_change(section: &Field, _: Option<&str>) -> Option<(Key, Vec<Filter>)> {
    let changes = CHANGES.map(|it| (it, it.to_owned()));
    let on = section
        .guarded("on")
        .list()
        .iter()
        .filter_map(|it| it.choice("change", &changes))
        .collect();
    let name = VARIABLE.read(section.get("variable").needed())?.name();
    Some((Key::Variable(name), vec![Filter::Among("change", on)]))
}

pub(super) fn change(before: Option<i64>, after: Option<i64>) -> &'static str {
    match before.zip(after).map(|(before, after)| after.cmp(&before)) {
        None if before.is_none() => "created",
        None => "deleted",
        Some(std::cmp::Ordering::Greater) => "increased",
        Some(std::cmp::Ordering::Less) => "decreased",
        Some(std::cmp::Ordering::Equal) => "unchanged",
    }
}
