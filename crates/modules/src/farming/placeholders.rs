//! `%survivalcore_farming_…%`

use rungstone_core::prelude::*;

use super::config::{Categories, Category, category_ids};

pub(super) fn all() -> [Placeholder; 3] {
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
            |world, player, _| Some(total(world, player)),
        ),
    ]
}

/// `answer` is given the player's count in the category.
fn of_category(
    name: &str,
    description: &'static str,
    answer: fn(&Category, i64) -> i64,
) -> Placeholder {
    let pattern = format!("survivalcore_farming_{name}_<category>");
    Placeholder::of_player(pattern, description, move |world, player, id| {
        let categories = world.config::<Categories>();
        let category = categories.0.get(id)?;
        Some(answer(category, category.count(world, player)))
    })
    .with_ids(category_ids)
}

fn total(world: &World, player: Player) -> i64 {
    let categories = world.config::<Categories>();
    categories
        .0
        .values()
        .map(|category| category.count(world, player))
        .fold(0, i64::saturating_add)
}
