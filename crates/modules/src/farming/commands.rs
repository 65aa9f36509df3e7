use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, COUNT};
use rungstone_core::menus;
use rungstone_core::model::number::grouped;
use rungstone_core::prelude::*;

use super::config::{Categories, Category};
use super::tally;

const CATEGORY: Arg<String> =
    Arg::new("category", |world, text| args::id_among(text, ids(world))).one_of(ids);

fn ids(world: &World) -> Vec<String> {
    world.config::<Categories>().0.keys().cloned().collect()
}

pub(super) fn all() -> [Form; 5] {
    let writes = |form: Form| {
        form.arg(CATEGORY)
            .permission("survivalcore.farming.admin.set")
            .changes()
    };
    [
        command("farming", |world, call| {
            call.sender().map(|it| menus::open(world, it, "farming"))
        }),
        writes(command("farmingadmin set <player> <category> <count>", set).arg(COUNT)),
        writes(command("farmingadmin reset <player> <category>", reset)),
        writes(command("farmingadmin resetall <player>", reset)),
        command("farmingadmin info <player>", info),
    ]
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let (player, count) = (call.player()?, call.get(&COUNT)?);
    if let Some(category) = world.config::<Categories>().0.get(&call.get(&CATEGORY)?) {
        tally::set(world, player, category, count);
        call.reply(world, standing(world, player, category));
    }
    Ok(())
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    let category = call.optional(&CATEGORY);
    tally::reset(world, call.player()?, category.as_deref());
    let done = category.map_or(notice("farming.admin.reset-all"), |id| {
        notice("farming.admin.reset").with("category", id)
    });
    call.reply(world, done);
    Ok(())
}

fn info(world: &mut World, call: &Call) -> Outcome {
    for category in world.config::<Categories>().0.values() {
        call.reply(world, standing(world, call.player()?, category));
    }
    Ok(())
}

fn standing(world: &World, player: Player, category: &Category) -> Notice {
    let count = category.count(world, player);
    let line = notice("farming.admin.standing")
        .with("category", &category.card.name)
        .with("id", &category.id);
    line.with("count", grouped(count))
        .with("level", category.level(count))
}
