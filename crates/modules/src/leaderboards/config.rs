//! `panels.yml`

use std::ops::RangeInclusive;
use std::sync::Arc;

use indexmap::IndexMap;
use rungstone_core::model::minecraft::title;
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::saving::{Board, Filter, Measure, Order};
use rungstone_core::stats::counters::Counter;
use rungstone_core::stats::variables::Variable;

use super::periods::Period;
use super::placement::{self, Placement};

pub(super) const FILE: &str = "modules/leaderboards/panels.yml";
const MAX_VARIABLES: usize = 10;
const MAX_COLUMNS: usize = 4;
const MAX_REWARDED: u32 = 100;

#[derive(Default)]
pub(super) struct Panels {
    pub(super) all: IndexMap<String, Arc<Panel>>,
    pub(super) most_per_room: usize,
}

pub(super) struct Panel {
    pub(super) id: String,
    pub(super) title: Styled,
    pub(super) description: Styled,
    /// Each with its label.
    pub(super) variables: Vec<(Counter, Styled)>,
    order: Order,
    filter: Option<(Counter, Option<Equals>)>,
    pub(super) page_size: u32,
    pub(super) columns: Vec<Column>,
    pub(super) placement: Option<Placement>,
    /// To the viewer's right and up, in blocks.
    pub(super) offset: [f64; 2],
    pub(super) period: Option<Period>,
    /// By position.
    pub(super) rewards: Vec<(RangeInclusive<u32>, Actions)>,
}

enum Equals {
    Number(i64),
    Global(Counter),
}

pub(super) struct Column {
    pub(super) kind: ColumnKind,
    /// `None` is the usual one for its kind.
    pub(super) name: Option<Styled>,
    pub(super) pixels: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ColumnKind {
    Username,
    Value,
    Text,
    Updated,
    Created,
    Level,
}

impl Config for Panels {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, rungstone_core::config::UNDECLARED, |file| {
            let definitions = file.guarded("panels").definitions().into_iter();
            let all = definitions
                .map(|(id, field)| (id.clone(), Arc::new(read_panel(id, &field))))
                .collect();
            Self {
                all,
                most_per_room: file.get("settings").get("max-panels-per-room").or_default(),
            }
        })
    }
}

/// Text whose length, without its colour codes, must be within `letters`.
fn label(field: &Field, letters: RangeInclusive<usize>) -> Option<Styled> {
    let text: Styled = field.optional()?;
    // The limit is on what the owner wrote, so that no translation can break it.
    let written = Template::new(field.text()?, field.world()).fixed().plain();
    if !letters.contains(&written.trim().chars().count()) {
        field.error(format!(
            "must be {} to {} characters long",
            letters.start(),
            letters.end()
        ));
    }
    Some(text)
}

fn read_panel(id: String, field: &Field) -> Panel {
    let (variables, offset) = (
        read_variables(field.get("variables").needed()),
        field.get("offset"),
    );
    let declared = variables
        .iter()
        .map(|(Counter(name), _)| Variable::declared(field.world(), name));
    // A counter is not known yet, and is always permanent and has a value.
    let rankable: Vec<_> = declared
        .filter(|it| it.as_ref().is_none_or(|it| it.ranked_as().is_some()))
        .collect();
    let has_value = rankable
        .iter()
        .any(|it| it.as_ref().is_none_or(Variable::has_value));
    let order = field
        .guarded("order")
        .choice("order", &Order::ALL)
        .unwrap_or(Order::ALL[if has_value { 0 } else { 2 }].1);
    if rankable.is_empty() {
        field
            .get("variables")
            .warn("none is a permanent player variable, so the panel will be empty");
    } else if order.by == Measure::Value && !has_value {
        field
            .get("order")
            .warn("none of the panel's variables has a value to be ordered by");
    }
    let period = field.guarded("period").choice("period", &Period::ALL);
    let rewards: Vec<_> = field
        .guarded("rewards")
        .entries()
        .into_iter()
        .filter_map(read_reward)
        .collect();
    if period.is_none() && !rewards.is_empty() {
        field
            .get("rewards")
            .error("are paid when a period ends, so the panel needs a `period`");
    }
    let columns = read_columns(&field.get("columns"));
    let has_levels = rankable
        .iter()
        .flatten()
        .any(|variable| variable.curve().is_some());
    if !has_levels
        && columns
            .iter()
            .any(|column| column.kind == ColumnKind::Level)
    {
        field
            .get("columns")
            .warn("none of the panel's variables has levels to show");
    }
    Panel {
        title: label(field.get("title").needed(), 1..=50).unwrap_or_default(),
        description: label(&field.get("description"), 0..=80).unwrap_or_default(),
        filter: Some(field.guarded("filter"))
            .filter(|it| !it.is_empty())
            .and_then(|it| read_filter(&it)),
        page_size: field
            .get("page-size")
            .choice("page size", &[("10", 10), ("15", 15), ("20", 20)])
            .unwrap_or(10),
        columns,
        placement: placement::read(&id, field),
        offset: [("side", -32..=32), ("up", 0..=4096)]
            .map(|(key, range)| f64::from(offset.get(key).within(range).unwrap_or(0)) / 16.0),
        id,
        variables,
        order,
        period,
        rewards,
    }
}

fn read_variables(field: &Field) -> Vec<(Counter, Styled)> {
    if field.is_set() && !(1..=MAX_VARIABLES).contains(&field.list().len()) {
        field.error(format!("a panel takes 1 to {MAX_VARIABLES} variables"));
    }
    let variable = |item: &Field| {
        let (name, written) = match item.is_section() {
            true => (
                item.get("name").required::<Counter>()?,
                label(&item.get("label"), 0..=22),
            ),
            false => (item.required()?, None),
        };
        let label = written
            .filter(|label| !label.is_empty())
            .unwrap_or_else(|| title(&name.0).into());
        Some((name, label))
    };
    field.list().iter().filter_map(variable).collect()
}

fn read_filter(field: &Field) -> Option<(Counter, Option<Equals>)> {
    let (variable, equals) = (field.get("variable"), field.guarded("equals"));
    let compares = field
        .keys()
        .iter()
        .any(|key| key.eq_ignore_ascii_case("equals"));
    if compares && equals.is_empty() {
        equals.error("needs a number or a global variable");
    }
    let warn_unless =
        |field: &Field, name: &Counter, is_fit: &dyn Fn(&Variable) -> bool, what: &str| {
            if Variable::declared(field.world(), &name.0).is_some_and(|it| !is_fit(&it)) {
                field.warn(format!("is not {what}, so the panel will be empty"));
            }
        };
    let equals = equals
        .text()
        .filter(|text| !text.is_empty())
        .and_then(|text| {
            if number::signed(text).is_ok() {
                return equals.required().map(Equals::Number);
            }
            let global = equals.required()?;
            warn_unless(
                &equals,
                &global,
                &|it| it.declared.is_global && it.has_value(),
                "a global variable with a value",
            );
            Some(Equals::Global(global))
        });
    let name = variable.required()?;
    warn_unless(
        &variable,
        &name,
        &|it| it.ranked_as().is_some() && (it.has_value() || !compares),
        "a permanent player variable fit to filter by",
    );
    Some((name, equals))
}

fn read_columns(field: &Field) -> Vec<Column> {
    use ColumnKind::*;
    let kinds = [
        ("username", Username),
        ("value", Value),
        ("text", Text),
        ("updated", Updated),
        ("created", Created),
        ("level", Level),
    ];
    let widths = [("small", 48), ("medium", 72), ("large", 96), ("xl", 120)];
    let usual = |kind| Column {
        kind,
        name: None,
        pixels: if kind == Username { 120 } else { 72 },
    };
    let mut columns: Vec<Column> = Vec::new();
    for item in field.list() {
        let part = |key| {
            if item.is_section() {
                item.get(key)
            } else {
                item.unset()
            }
        };
        let written = if item.is_section() {
            part("type")
        } else {
            item.clone()
        };
        let (name, pixels) = (
            label(&part("name"), 2..=12),
            part("width").choice("width", &widths),
        );
        let Some(kind) = written.needed().choice("column type", &kinds) else {
            continue;
        };
        if columns.iter().any(|other| other.kind == kind) {
            written.error("each type of column can be used once");
        } else if columns.is_empty() && kind != Username {
            written.error("the first column must be `username`");
        }
        columns.push(Column {
            kind,
            name,
            pixels: pixels.unwrap_or(usual(kind).pixels),
        });
    }
    if columns.len() > MAX_COLUMNS {
        field.error(format!("a panel has at most {MAX_COLUMNS} columns"));
    }
    if columns.is_empty() {
        vec![usual(Username), usual(Value)]
    } else {
        columns
    }
}

/// Under a key such as `1` or `2-5`.
fn read_reward((positions, field): (&str, Field)) -> Option<(RangeInclusive<u32>, Actions)> {
    let (first, last) = positions.split_once('-').unwrap_or((positions, positions));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last @ ..=MAX_REWARDED)) if first <= last => {
            return Some((
                first..=last,
                Actions::reward(&field, &["position", "panel"]),
            ));
        }
        _ => field.error(format!(
            "write a position from 1 to {MAX_REWARDED}, or a range such as 2-5"
        )),
    }
    None
}

impl Panel {
    pub(super) fn variable(&self, world: &World, index: usize) -> Option<Variable> {
        self.variables.get(index)?.0.find(world)
    }

    /// `None` is an empty board: something that it needs is missing or cannot be ranked.
    pub(super) fn board(&self, world: &World, index: usize) -> Option<Board> {
        let stored = self.variable(world, index)?.ranked_as()?;
        self.board_of(
            world,
            self.period.map_or(stored.clone(), |it| {
                self.gain_key(&it.current(world), &stored)
            }),
        )
    }

    pub(super) fn board_of(&self, world: &World, variable: String) -> Option<Board> {
        let filter = |(name, equals): &(Counter, Option<Equals>)| {
            let variable = name
                .find(world)
                .filter(|it| it.has_value() || equals.is_none())?
                .ranked_as()?;
            let equals = match equals {
                Some(Equals::Global(global)) => Some(
                    global
                        .find(world)
                        .filter(Variable::has_value)?
                        .value(world, None)?,
                ),
                Some(Equals::Number(number)) => Some(*number),
                None => None,
            };
            Some(Filter { variable, equals })
        };
        let filter = self
            .filter
            .as_ref()
            .map_or(Some(None), |it| filter(it).map(Some))?;
        let board = Board::highest(variable);
        // In any other order, someone who gained nothing could stand where a prize is paid.
        let is_positive_only = self.period.is_some() && self.order != board.order;
        Some(Board {
            order: self.order,
            filter,
            is_positive_only,
            ..board
        })
    }

    /// The player variable that holds what was gained in one period.
    pub(super) fn gain_key(&self, period: &str, stored: &str) -> String {
        format!("leaderboards.{}.{period}.{stored}", self.id)
    }
}
