//! Reading and checking `panels.yml`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use indexmap::IndexMap;
use rungstone_core::config::Location;
use rungstone_core::config::Severity;
use rungstone_core::model::minecraft::{BlockPos, title};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::saving::{Measure, Order};
use rungstone_core::state::base_world;
use rungstone_core::state::rooms::room_at;
use rungstone_core::stats::counters::Counter;
use rungstone_core::stats::variables::Variable;

use super::sorting::{FilterValue, PanelFilter, Sorting};
use rungstone_core::periods::{self, BoardNames, PeriodBoard, Prize, read_prizes};
use rungstone_core::runtime::calendar::{Calendar, Period};
use std::time::Duration;

use super::keys::{COLUMN_KINDS, COLUMN_WIDTHS, FACINGS, KEYS, PAGE_SIZES};
use super::panel::{Column, ColumnKind, Panel, PanelVariable, Panels, Placement};

pub(in crate::leaderboards) const FILE: &str = "modules/leaderboards/panels.yml";
const MAX_VARIABLES: usize = 10;
const MAX_COLUMNS: usize = 4;

pub(in crate::leaderboards) const NAMES: BoardNames = BoardNames {
    module: "leaderboards",
    reason: "leaderboard",
    pay_command: "leaderboardadmin reward",
};

impl Config for Panels {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, KEYS, |file| {
            let mut all = IndexMap::new();
            for (id, field) in file.get("panels").definitions() {
                all.insert(id.clone(), Arc::new(read_panel(id, &field)));
            }
            Self {
                all,
                max_per_room: file.get("settings").get("max-panels-per-room").or_default(),
            }
        })
    }
}

pub(in crate::leaderboards) fn panel_ids(world: &World) -> Vec<String> {
    world.config::<Panels>().all.keys().cloned().collect()
}

fn read_panel(id: String, field: &Field) -> Panel {
    let variables = read_variables(field.get("variables").needed());
    let offset = field.get("offset");
    let ranked = RankedValues::of(field.world(), &variables);
    let order = read_order(field, &ranked);

    let period = field.get("period").choice("period", &Period::ALL);
    let rewards = read_prizes(&field.get("rewards"), |reward| {
        Actions::reward(reward, &["position", "panel"])
    });
    if period.is_none() && !rewards.is_empty() {
        field
            .get("rewards")
            .error("are paid when a period ends, so the panel needs a `period`");
    }

    let columns = read_columns(&field.get("columns"));
    let shows_levels = columns
        .iter()
        .any(|column| column.kind == ColumnKind::Level);
    if shows_levels && !ranked.has_levels {
        field
            .get("columns")
            .warn("none of the panel's variables has levels to show");
    }

    let sorting = Sorting {
        order,
        filter: read_filter(&field.get("filter")),
        is_of_gains: period.is_some(),
    };
    Panel {
        title: read_label(field.get("title").needed(), 1..=50).unwrap_or_default(),
        description: read_label(&field.get("description"), 0..=80).unwrap_or_default(),
        page_size: field
            .get("page-size")
            .choice("page size", &PAGE_SIZES)
            .unwrap_or_default(),
        columns,
        placement: read_placement(&id, field),
        offset_side: read_sixteenths(&offset.get("side")),
        offset_up: read_sixteenths(&offset.get("up")),
        gains: period.map(|period| gains_board(&id, period, &variables, sorting.clone(), rewards)),
        id,
        variables,
        sorting,
    }
}

fn gains_board(
    id: &str,
    period: Period,
    variables: &[PanelVariable],
    sorting: Sorting,
    prizes: Vec<Prize>,
) -> Arc<PeriodBoard> {
    Arc::new(PeriodBoard {
        names: NAMES,
        id: id.to_owned(),
        period,
        calendar: Calendar::default(),
        counters: variables
            .iter()
            .map(|variable| variable.name.clone())
            .collect(),
        ranking: Box::new(move |world, gains| sorting.board(world, gains)),
        prizes,
        least_winners: 0,
        close_delay: Duration::ZERO,
    })
}

fn read_variables(field: &Field) -> Vec<PanelVariable> {
    if field.is_set() && !(1..=MAX_VARIABLES).contains(&field.list().len()) {
        field.error(format!("a panel takes 1 to {MAX_VARIABLES} variables"));
    }
    field.list().iter().filter_map(read_variable).collect()
}

/// Reads a name, or a section with a `name` and a `label`.
fn read_variable(item: &Field) -> Option<PanelVariable> {
    let name: Counter = if item.is_section() {
        item.get("name").required()?
    } else {
        item.required()?
    };
    let label = match read_label(&item.detail("label"), 0..=22) {
        Some(label) if !label.is_empty() => label,
        _ => title(&name.0).into(),
    };
    let season = read_season(&item.detail("season"), &name);
    Some(PanelVariable {
        name,
        label,
        season,
    })
}

fn read_season(field: &Field, counter: &Counter) -> Option<String> {
    let id = field.text()?.trim().to_lowercase();
    let (season, counter) = (id.clone(), counter.clone());
    field.check_later(
        move |world| match periods::find(world, "seasons", &season) {
            Some(board) if board.counters.contains(&counter) => Ok(()),
            _ => Err((
                Severity::Warning,
                format!(
                    "no season `{season}` counts `{}`, so this list is empty",
                    counter.0
                ),
            )),
        },
    );
    Some(id)
}

/// What those of a panel's variables that can be ranked have to show, between them.
#[derive(Default)]
struct RankedValues {
    has_any: bool,
    has_value: bool,
    has_levels: bool,
}

impl RankedValues {
    fn of(world: &World, variables: &[PanelVariable]) -> Self {
        let mut ranked = Self::default();
        for variable in variables {
            match Variable::declared(world, &variable.name.0) {
                Some(declared) if declared.ranked_as().is_some() => {
                    ranked.has_any = true;
                    ranked.has_value |= declared.has_value();
                    ranked.has_levels |= declared.curve().is_some();
                }
                Some(_) => {}
                // Counters are not known yet. Every one is permanent and has a value.
                None => {
                    ranked.has_any = true;
                    ranked.has_value = true;
                }
            }
        }
        ranked
    }
}

fn read_order(panel: &Field, ranked: &RankedValues) -> Order {
    let [(_, highest_value), _, (_, oldest_created), ..] = Order::ALL;
    let default = if ranked.has_value {
        highest_value
    } else {
        oldest_created
    };
    let order = panel
        .get("order")
        .choice("order", &Order::ALL)
        .unwrap_or(default);

    if !ranked.has_any {
        panel
            .get("variables")
            .warn("none is a permanent player variable, so the panel will be empty");
    } else if order.by == Measure::Value && !ranked.has_value {
        panel
            .get("order")
            .warn("none of the panel's variables has a value to be ordered by");
    }
    order
}

fn read_columns(field: &Field) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for item in field.list() {
        let kind_field = if item.is_section() {
            item.get("type")
        } else {
            item.clone()
        };
        let heading = read_label(&item.detail("name"), 2..=12);
        let width = item.detail("width").choice("width", &COLUMN_WIDTHS);
        let Some(kind) = kind_field.needed().choice("column type", &COLUMN_KINDS) else {
            continue;
        };

        if columns.iter().any(|other| other.kind == kind) {
            kind_field.error("each type of column can be used once");
        } else if columns.is_empty() && kind != ColumnKind::Username {
            kind_field.error("the first column must be `username`");
        }
        columns.push(Column::new(kind, heading, width));
    }

    if columns.len() > MAX_COLUMNS {
        field.error(format!("a panel has at most {MAX_COLUMNS} columns"));
    }
    if columns.is_empty() {
        columns.push(Column::new(ColumnKind::Username, None, None));
        columns.push(Column::new(ColumnKind::Value, None, None));
    }
    columns
}

impl Column {
    fn new(kind: ColumnKind, heading: Option<Styled>, width: Option<usize>) -> Self {
        let default_width = if kind == ColumnKind::Username {
            120
        } else {
            72
        };
        Self {
            kind,
            heading,
            min_pixels: width.unwrap_or(default_width),
        }
    }
}

fn read_filter(field: &Field) -> Option<PanelFilter> {
    if field.is_empty() {
        return None;
    }
    let variable_field = field.get("variable");
    let equals_field = field.get("equals");
    let compares = field
        .keys()
        .iter()
        .any(|key| key.eq_ignore_ascii_case("equals"));
    if compares && equals_field.is_empty() {
        equals_field.error("needs a number or a global variable");
    }
    let equals = read_filter_value(&equals_field);

    let variable: Counter = variable_field.required()?;
    if let Some(declared) = Variable::declared(field.world(), &variable.0)
        && (declared.whole().ranked_as().is_none()
            || (compares && (!declared.has_value() || declared.stored_range(Some(0)).is_none())))
    {
        variable_field.warn(
            "is not a permanent player variable fit to filter by, so the panel will be \
                empty",
        );
    }
    Some(PanelFilter { variable, equals })
}

fn read_filter_value(field: &Field) -> Option<FilterValue> {
    let text = field.text().filter(|text| !text.is_empty())?;
    if number::signed(text).is_ok() {
        return field.required().map(FilterValue::Number);
    }

    let name: Counter = field.required()?;
    if let Some(variable) = Variable::declared(field.world(), &name.0)
        && !(variable.declared.is_global && variable.has_value())
    {
        field.warn("is not a global variable with a value, so the panel will be empty");
    }
    Some(FilterValue::Global(name))
}

fn read_placement(id: &str, panel: &Field) -> Option<Placement> {
    let location = panel.get("location");
    let facing = panel.get("facing").choice("facing", &FACINGS);
    if location.is_empty() {
        return None;
    }
    let place: Location = location.optional()?;

    let id = id.to_owned();
    location.check_later(move |world| {
        if !base_world::holds(world, place) {
            return Ok(());
        }
        let panels = world.config::<Panels>();
        let earlier = panels
            .all
            .values()
            .take_while(|other| other.id != id)
            .filter_map(|other| other.placement)
            .filter(|other| base_world::holds(world, other.location));
        check_room_has_space(world, place.block, earlier)
            .map_err(|refusal| (Severity::Error, refusal.bare(world).plain()))
    });
    Some(Placement {
        location: place,
        facing: facing.unwrap_or_default(),
    })
}

/// Refuses a panel at `block` if the `others` already fill the room that it is in.
pub(in crate::leaderboards) fn check_room_has_space(
    world: &World,
    block: BlockPos,
    others: impl Iterator<Item = Placement>,
) -> Outcome {
    let Some(room) = room_at(world, block) else {
        return Ok(());
    };
    let max = world.config::<Panels>().max_per_room;
    let neighbours =
        others.filter(|other| room_at(world, other.location.block).as_ref() == Some(&room));
    if neighbours.count() >= max {
        return Err(notice("leaderboards.admin.room-full")
            .with("room", room)
            .with("most", max));
    }
    Ok(())
}

/// Reads a distance that is written in sixteenths of a block, as blocks.
fn read_sixteenths(field: &Field) -> f64 {
    f64::from(field.or_default::<i32>()) / 16.0
}

/// Reads text whose length, without its colour codes, must be within `letters`.
fn read_label(field: &Field, letters: RangeInclusive<usize>) -> Option<Styled> {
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
