//! `/give` and `/clear`, in vanilla syntax.

use rungstone_core::commands::args::{self, COUNT};
use rungstone_core::goods::inventory::{self, CURSOR, item};
use rungstone_core::goods::total_cost::TotalCost;
use rungstone_core::model::minecraft::{ItemKind, ItemStack, Named, Tag, from_snbt_str, title};
use rungstone_core::prelude::*;
use rungstone_core::saving;

/// A hundred stacks, as in vanilla.
const MAX_GIVEN: i64 = 6400;

pub(crate) struct ItemsPlugin;

impl Plugin for ItemsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("items").add_commands([
            command("give <player> <item> [count]", give)
                .arg(ITEM)
                .arg(GIVE_COUNT)
                .changes(),
            command("clear [player] [material] [count]", clear)
                .arg(MATERIAL)
                .arg(COUNT)
                .changes()
                .punishes()
                .takes_from_target(can_clear_all),
        ]);
    }
}

const GIVE_COUNT: Arg<i64> = Arg::new("count", |_, text| args::between(text, 1, MAX_GIVEN));
const ITEM: Arg<ItemStack> = Arg::new("item", parse_item).suggesting(args::names::<ItemKind>);
const MATERIAL: Arg<ItemKind> =
    Arg::new("material", |_, text| args::named(text)).suggesting(args::names::<ItemKind>);

/// Reads an item with its data, such as `diamond_pickaxe{Enchantments:[{id:efficiency,lvl:2}]}`
fn parse_item(_: &World, text: &str) -> Result<ItemStack, Notice> {
    let (name, data) = text.split_at(text.find('{').unwrap_or(text.len()));
    let mut stack = item::one(args::named(name)?);
    if stack.item == ItemKind::Air {
        return Err(notice("core.argument.unknown").with("input", name));
    }
    if !data.is_empty() {
        let Ok(Tag::Compound(nbt)) = from_snbt_str(data) else {
            return Err(notice("items.bad-data").with("input", data));
        };
        stack.nbt = Some(nbt);
        item::remove_marks(&mut stack);
    }
    Ok(stack)
}

fn give(world: &mut World, call: &Call) -> Outcome {
    let stack = call.get(&ITEM)?;
    let count = call.optional(&GIVE_COUNT).unwrap_or(1);
    inventory::grant(world, call.player()?, &stack, count, &call.reason);
    let reply = notice("items.gave")
        .with("count", count)
        .with("item", title(stack.item.key()));
    call.reply(world, reply);
    Ok(())
}

/// A `clear` that names a material takes only plain items of it.
fn is_to_be_cleared(call: &Call, stack: &ItemStack) -> bool {
    call.optional(&MATERIAL)
        .is_none_or(|kind| stack.item == kind && item::is_plain(stack))
}

fn count_clearable(world: &World, call: &Call) -> Result<i64, Notice> {
    let stacks = inventory::slots(world, call.player()?).iter().flatten();
    Ok(stacks
        .filter(|stack| is_to_be_cleared(call, stack))
        .map(|stack| i64::from(stack.count()))
        .sum())
}

/// Refuses a `clear` that is used as a price, unless the player has all that it would take.
fn can_clear_all(world: &World, call: &Call, demand: &mut TotalCost) -> Outcome {
    let Some((kind, count)) = call.optional(&MATERIAL).zip(call.optional(&COUNT)) else {
        return Ok(());
    };
    let total = demand.add_items(kind, count);
    if count_clearable(world, call)? < total {
        return Err(notice("items.lacking")
            .with("count", total)
            .with("item", title(kind.key())));
    }
    Ok(())
}

fn clear(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let limit = call.optional(&COUNT).unwrap_or(i64::MAX);
    // As in vanilla, a limit of 0 only counts.
    if limit == 0 {
        let count = count_clearable(world, call)?;
        let reply = notice("items.counted").with("count", count).about(player);
        call.reply(world, reply);
        return Ok(());
    }
    let count = inventory::remove(world, player, 0..=CURSOR, limit, |stack| {
        is_to_be_cleared(call, stack)
    });
    let material = call.optional(&MATERIAL).map_or("*", Named::key);
    saving::audit(
        world,
        player,
        inventory::AUDITED_AS,
        material,
        -count,
        &call.reason,
    );
    let reply = notice("items.cleared").with("count", count).about(player);
    call.reply(world, reply);
    Ok(())
}
