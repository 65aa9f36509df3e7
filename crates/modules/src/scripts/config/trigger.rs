//! A rule's `trigger`.

use std::cmp::Ordering;
use std::time::Duration;

use rungstone_core::config::{Key, Kind, words};
use rungstone_core::model::minecraft::{BlockKind, BlockPos, EntityKind, ItemKind, Named};
use rungstone_core::prelude::*;

use super::part_kind::PartKind;
use super::reference::{Reference, ReferenceChecker};
use super::section::read_type;
use crate::scripts::arguments::VARIABLE;

const CHANGES: [&str; 5] = ["created", "increased", "decreased", "unchanged", "deleted"];

const KEYS: &[Key] = &[
    Key::new("type", Kind::Choice(|| words(&TYPES)), "The kind of event.").required(),
    Key::new(
        "keyword",
        Kind::LINES,
        "For `chat`: words or phrases, one of which must be in the message. Upper and lower \
         case are the same.",
    )
    .otherwise("any message")
    .guarded(),
    Key::new(
        "block",
        Kind::LINES,
        "For `block-break`: the materials that count. For `step-on`: a position, or the \
         materials that count.",
    )
    .otherwise("any block, for `block-break`")
    .guarded(),
    Key::new(
        "region",
        Kind::Text,
        "For `step-on`: the id of a room's region. `step-on` needs `block` or `region`, but not \
         both.",
    ),
    Key::new(
        "room",
        Kind::LINES,
        "For `enter-room`: the ids of the rooms that count.",
    )
    .otherwise("any room")
    .guarded(),
    Key::new(
        "hotspot",
        Kind::Text,
        "For `click`: the id of a hotspot or a character.",
    )
    .required(),
    Key::new(
        "item",
        Kind::LINES,
        "For `click`: items, one of which must be in the player's hand.",
    )
    .otherwise("any item, or none")
    .guarded(),
    Key::new(
        "verb",
        Kind::LINES,
        "For `click`: verbs, one of which the player must choose.",
    )
    .otherwise("any verb, or none")
    .guarded(),
    Key::new(
        "mob",
        Kind::LINES,
        "For `mob-kill`: the kinds of mob that count.",
    )
    .otherwise("any mob")
    .guarded(),
    Key::new(
        "rank",
        Kind::LINES,
        "For `rankup`: the ids of the ranks that count.",
    )
    .otherwise("any rank")
    .guarded(),
    Key::new(
        "every",
        Kind::Duration,
        "For `timer`: the time between two firings, in whole seconds from 1 up.",
    )
    .required(),
    Key::new(
        "variable",
        Kind::Text,
        "For `variable-change`: the name of a variable, or of one of its parts.",
    )
    .required(),
    Key::new(
        "on",
        Kind::List(&Kind::Choice(|| CHANGES.to_vec())),
        "For `variable-change`: the changes that count.",
    )
    .otherwise("any change")
    .guarded(),
];

/// The event that a rule waits for.
pub(crate) struct Trigger {
    pub(super) key: TriggerKey,
    filters: Vec<Filter>,
}

/// The kind of event. Rules are indexed by it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum TriggerKey {
    Join,
    Quit,
    Chat,
    StepOnPosition(BlockPos),
    /// A step on any block, for rules that ask what it is made of.
    StepOnMaterial,
    StepIntoRegion(String),
    EnterRoom,
    Click(String),
    BlockBreak,
    MobKill,
    Rankup,
    Prestige,
    CrateOpen,
    Timer,
    VariableChange(String),
}

/// A test of the values that come with an event.
enum Filter {
    /// The value of this name is one of these. An empty list accepts any.
    OneOf(&'static str, Vec<String>),
    /// The message has one of these, as whole words. An empty list accepts any.
    Keywords(Vec<String>),
    EverySeconds(u64),
}

/// What the reader of a rule needs to know about the file that the rule is in.
#[derive(Clone, Copy)]
pub(super) struct RuleScope<'a> {
    /// `None` in `rules.yml`.
    pub(super) room: Option<&'a str>,
    pub(super) checker: ReferenceChecker,
}

type Reader = fn(&Field, RuleScope) -> Option<Trigger>;

const TYPES: [(&str, Reader); 13] = [
    ("join", |_, _| Some(Trigger::on(TriggerKey::Join))),
    ("quit", |_, _| Some(Trigger::on(TriggerKey::Quit))),
    ("chat", read_chat),
    ("step-on", read_step_on),
    ("enter-room", read_enter_room),
    ("click", read_click),
    ("block-break", read_block_break),
    ("mob-kill", read_mob_kill),
    ("rankup", read_rankup),
    ("prestige", |_, _| Some(Trigger::on(TriggerKey::Prestige))),
    ("crate-open", |_, _| {
        Some(Trigger::on(TriggerKey::CrateOpen))
    }),
    ("timer", read_timer),
    ("variable-change", read_variable_change),
];

impl Trigger {
    pub(super) const KIND: Kind =
        Kind::Either(&[Kind::Choice(|| words(&TYPES)), Kind::Section(KEYS)]);

    /// Reads a section with a `type`, or the type alone.
    pub(super) fn read(field: &Field, scope: RuleScope) -> Option<Self> {
        if field.is_section() {
            let read = read_type(field, "trigger", &TYPES)?;
            read(field, scope)
        } else {
            let read = field.choice("trigger", &TYPES)?;
            read(&field.unset(), scope)
        }
    }

    fn on(key: TriggerKey) -> Self {
        Self {
            key,
            filters: Vec::new(),
        }
    }

    fn with(mut self, filter: Filter) -> Self {
        self.filters.push(filter);
        self
    }

    /// Whether an event that comes with these `values` passes every filter.
    pub(crate) fn accepts(&self, values: &Tokens) -> bool {
        self.filters.iter().all(|filter| filter.accepts(values))
    }
}

impl TriggerKey {
    /// Whether the player can cause the event again at no cost. Only such an event may be ignored
    /// while the store is stalled.
    pub(crate) fn can_be_repeated(&self) -> bool {
        matches!(
            self,
            Self::Chat
                | Self::StepOnPosition(_)
                | Self::StepOnMaterial
                | Self::StepIntoRegion(_)
                | Self::EnterRoom
                | Self::Click(_)
                | Self::Timer
        )
    }
}

impl Filter {
    fn accepts(&self, values: &Tokens) -> bool {
        let value = |name| values.get(name).map(Styled::plain).unwrap_or_default();
        match self {
            Self::OneOf(name, accepted) => accepted.is_empty() || accepted.contains(&value(name)),
            Self::Keywords(keywords) if keywords.is_empty() => true,
            Self::Keywords(keywords) => {
                let message = spaced_words(&value("message"));
                keywords.iter().any(|keyword| message.contains(keyword))
            }
            Self::EverySeconds(interval) => value("seconds")
                .parse()
                .is_ok_and(|seconds: u64| seconds.is_multiple_of(*interval)),
        }
    }
}

fn read_chat(section: &Field, _: RuleScope) -> Option<Trigger> {
    let written = read_ids(&section.get("keyword"));
    let keywords = written.iter().map(|text| spaced_words(text)).collect();
    Some(Trigger::on(TriggerKey::Chat).with(Filter::Keywords(keywords)))
}

/// `block` is either a position or a material.
fn read_step_on(section: &Field, scope: RuleScope) -> Option<Trigger> {
    let block = section.get("block");
    let region = section.get("region");
    if block.is_set() == region.is_set() {
        section.error("needs a `block` or a `region`, and not both");
        return None;
    }

    if region.is_set() {
        let id = scope.read_part_id(&region, PartKind::Region)?;
        Some(Trigger::on(TriggerKey::StepIntoRegion(id)))
    } else if block.list().iter().any(looks_like_position) {
        Some(Trigger::on(TriggerKey::StepOnPosition(block.required()?)))
    } else {
        let materials = read_kinds::<BlockKind>(section, "block");
        Some(Trigger::on(TriggerKey::StepOnMaterial).with(materials))
    }
}

fn looks_like_position(field: &Field) -> bool {
    field
        .text()
        .is_some_and(|text| text.ends_with(char::is_numeric))
}

fn read_enter_room(section: &Field, scope: RuleScope) -> Option<Trigger> {
    let field = section.get("room");
    let rooms = read_ids(&field);
    scope
        .checker
        .check_later(&field, Reference::Rooms(rooms.clone()));
    Some(Trigger::on(TriggerKey::EnterRoom).with(Filter::OneOf("room", rooms)))
}

fn read_click(section: &Field, scope: RuleScope) -> Option<Trigger> {
    let hotspot = scope.read_part_id(&section.get("hotspot"), PartKind::Clickable)?;
    let verbs = Filter::OneOf("verb", read_ids(&section.get("verb")));
    let items = read_kinds::<ItemKind>(section, "item");
    Some(
        Trigger::on(TriggerKey::Click(hotspot))
            .with(items)
            .with(verbs),
    )
}

fn read_block_break(section: &Field, _: RuleScope) -> Option<Trigger> {
    let blocks = read_kinds::<BlockKind>(section, "block");
    Some(Trigger::on(TriggerKey::BlockBreak).with(blocks))
}

fn read_mob_kill(section: &Field, _: RuleScope) -> Option<Trigger> {
    let mobs = read_kinds::<EntityKind>(section, "mob");
    Some(Trigger::on(TriggerKey::MobKill).with(mobs))
}

fn read_rankup(section: &Field, _: RuleScope) -> Option<Trigger> {
    let ranks = Filter::OneOf("rank", read_ids(&section.get("rank")));
    Some(Trigger::on(TriggerKey::Rankup).with(ranks))
}

fn read_timer(section: &Field, _: RuleScope) -> Option<Trigger> {
    let field = section.get("every");
    let interval: Duration = field.required()?;
    if interval.is_zero() || interval.subsec_nanos() != 0 {
        field.error("must be a whole number of seconds, from 1 up");
    }
    Some(Trigger::on(TriggerKey::Timer).with(Filter::EverySeconds(interval.as_secs())))
}

fn read_variable_change(section: &Field, _: RuleScope) -> Option<Trigger> {
    let choices = CHANGES.map(|change| (change, change.to_owned()));
    let changes = section
        .get("on")
        .list()
        .iter()
        .filter_map(|item| item.choice("change", &choices))
        .collect();
    let variable = VARIABLE.read(section.get("variable").needed())?;
    let key = TriggerKey::VariableChange(variable.name());
    Some(Trigger::on(key).with(Filter::OneOf("change", changes)))
}

/// Which of [`CHANGES`] a write to a variable was.
pub(crate) fn change_name(before: Option<i64>, after: Option<i64>) -> &'static str {
    match (before, after) {
        (None, _) => "created",
        (Some(_), None) => "deleted",
        (Some(before), Some(after)) => match after.cmp(&before) {
            Ordering::Greater => "increased",
            Ordering::Less => "decreased",
            Ordering::Equal => "unchanged",
        },
    }
}

impl RuleScope<'_> {
    /// Reads the id of a part of this room, or of any room if the rule belongs to none.
    pub(super) fn read_part_id(self, field: &Field, kind: PartKind) -> Option<String> {
        let id = field.required::<String>()?.trim().to_lowercase();
        let reference = Reference::Part {
            kind,
            id: id.clone(),
            room: self.room.unwrap_or_default().to_owned(),
        };
        self.checker.check_later(field, reference);
        Some(id)
    }
}

fn read_ids(field: &Field) -> Vec<String> {
    let ids: Vec<String> = field.or_default();
    ids.iter().map(|id| id.trim().to_lowercase()).collect()
}

/// Reads a list of items, blocks or mobs as a filter on the event's value of the same name.
fn read_kinds<T: Named + Read>(section: &Field, key: &'static str) -> Filter {
    let kinds: Vec<T> = section.get(key).or_default();
    let names = kinds.into_iter().map(|kind| kind.key().to_owned());
    Filter::OneOf(key, names.collect())
}

/// Turns `Open, sesame!` into ` open sesame `, so that a search finds only whole words.
fn spaced_words(text: &str) -> String {
    let words: Vec<_> = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    format!(" {} ", words.join(" ").to_lowercase())
}
