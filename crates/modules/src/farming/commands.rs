//! `/farming` and `/farmingadmin`.

use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, COUNT};
use rungstone_core::menus;
use rungstone_core::model::number::grouped;
use rungstone_core::prelude::*;

use super::config::{Categories, Category, category_ids};
use super::tally;

const CATEGORY: Arg<String> = Arg::new("category", |world, text| {
    args::id_among(text, category_ids(world))
})
.one_of(category_ids);

pub(super) fn all() -> [Form; 5] {
    let admin_write = |form: Form| {
        form.arg(CATEGORY)
            .permission("survivalcore.farming.admin.set")
            .changes()
    };
    [
        command("farming", open_menu),
        admin_write(command("farmingadmin set <player> <category> <count>", set).arg(COUNT)),
        admin_write(command("farmingadmin reset <player> <category>", reset)),
        admin_write(command("farmingadmin resetall <player>", reset)),
        command("farmingadmin info <player>", info),
    ]
}

fn open_menu(world: &mut World, call: &Call) -> Outcome {
    menus::open(world, call.sender()?, "farming");
    Ok(())
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let count = call.get(&COUNT)?;
    if let Some(category) = world.config::<Categories>().0.get(&call.get(&CATEGORY)?) {
        tally::set(world, player, category, count);
        call.reply(world, standing(world, player, category));
    }
    Ok(())
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    let category = call.optional(&CATEGORY);
    tally::reset(world, call.player()?, category.as_deref());
    let done = match category {
        Some(id) => notice("farming.admin.reset").with("category", id),
        None => notice("farming.admin.reset-all"),
    };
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
