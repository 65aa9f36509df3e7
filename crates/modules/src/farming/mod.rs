//! Counts broken blocks and killed mobs, and pays for every so many and at milestones.

mod commands;
mod config;
mod menu;
mod tally;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{HarvestEvent, KillEvent};

use self::config::{Categories, Category};

const HARVESTED: &str = "farming.harvested";

pub(crate) struct FarmingPlugin;

impl Plugin for FarmingPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("farming")
            .add_progress("farming", &["farming."])
            .add_config::<Categories>()
            .add_commands(commands::all())
            .add_placeholders(placeholders())
            .add_menu(menu::categories())
            .add_counters(counters)
            .on(|world, it: &HarvestEvent| {
                tally::count(world, it.player, |each| each.blocks_in(it))
            })
            .on(|world, it: &KillEvent| tally::count(world, it.player, |each| each.mobs_in(it)));
    }
}

fn counters(world: &World) -> Vec<String> {
    let categories = world.config::<Categories>();
    let each = categories
        .0
        .values()
        .flat_map(|it| [it.key("harvested"), it.key("count")]);
    each.chain([HARVESTED.to_owned()]).collect()
}

fn placeholders() -> [Placeholder; 3] {
    let of_category = |name: &str, description, answer: fn(&Category, i64) -> i64| {
        let pattern = format!("survivalcore_farming_{name}_<category>");
        Placeholder::of_player(pattern, description, move |world, player, id| {
            let categories = world.config::<Categories>();
            categories
                .0
                .get(id)
                .map(|category| answer(category, category.count(world, player)))
        })
        .with_ids(|world| world.config::<Categories>().0.keys().cloned().collect())
    };
    [
        of_category("count", "The count in a category", |_, count| count),
        of_category(
            "level",
            "Named milestones reached in a category",
            Category::level,
        ),
        Placeholder::of_player(
            "survivalcore_farming_total",
            "The sum of the counts",
            |world, player, _| {
                let categories = world.config::<Categories>();
                Some(
                    categories
                        .0
                        .values()
                        .map(|it| it.count(world, player))
                        .fold(0, i64::saturating_add),
                )
            },
        ),
    ]
}
