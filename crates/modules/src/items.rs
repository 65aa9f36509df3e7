//! `give` and `clear`, in vanilla syntax.

use rungstone_core::commands::args::{self, COUNT};
use rungstone_core::goods::inventory::{self, CURSOR, item};
use rungstone_core::goods::total_cost::TotalCost;
use rungstone_core::model::minecraft::{ItemKind, ItemStack, Named, Tag, from_snbt_str, title};
use rungstone_core::prelude::*;
use rungstone_core::saving;

/// A hundred stacks, as in vanilla.
const MOST_GIVEN: i64 = 6400;

pub(crate) struct ItemsPlugin;

impl Plugin for ItemsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("items").add_commands([
            command("give <player> <item> [count]", give)
                .arg(ITEM)
                .arg(GIVEN)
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

const GIVEN: Arg<i64> = Arg::new("count", |_, text| args::between(text, 1, MOST_GIVEN));
const ITEM: Arg<ItemStack> = Arg::new("item", parse_item).suggesting(args::names::<ItemKind>);
const MATERIAL: Arg<ItemKind> =
    Arg::new("material", |_, text| args::named(text)).suggesting(args::names::<ItemKind>);

/// `diamond_pickaxe{Enchantments:[{id:efficiency,lvl:2}]}`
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
    let (stack, count) = (call.get(&ITEM)?, call.optional(&GIVEN).unwrap_or(1));
    inventory::grant(world, call.player()?, &stack, count, &call.reason);
    call.reply(
        world,
        notice("items.gave")
            .with("count", count)
            .with("item", title(stack.item.key())),
    );
    Ok(())
}

/// With a material, only plain items of it.
fn is_cleared(call: &Call, stack: &ItemStack) -> bool {
    call.optional(&MATERIAL)
        .is_none_or(|kind| stack.item == kind && item::is_plain(stack))
}

fn clearable(world: &World, call: &Call) -> Result<i64, Notice> {
    let stacks = inventory::slots(world, call.player()?).iter().flatten();
    Ok(stacks
        .filter(|stack| is_cleared(call, stack))
        .map(|stack| i64::from(stack.count()))
        .sum())
}

fn can_clear_all(world: &World, call: &Call, demand: &mut TotalCost) -> Outcome {
    let Some((kind, count)) = call.optional(&MATERIAL).zip(call.optional(&COUNT)) else {
        return Ok(());
    };
    let total = demand.add_items(kind, count);
    if clearable(world, call)? < total {
        return Err(notice("items.lacking")
            .with("count", total)
            .with("item", title(kind.key())));
    }
    Ok(())
}

fn clear(world: &mut World, call: &Call) -> Outcome {
    let (player, most) = (call.player()?, call.optional(&COUNT).unwrap_or(i64::MAX));
    if most == 0 {
        let count = clearable(world, call)?;
        call.reply(
            world,
            notice("items.counted").with("count", count).about(player),
        );
        return Ok(());
    }
    let count = inventory::remove(world, player, 0..=CURSOR, most, |stack| {
        is_cleared(call, stack)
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
    call.reply(
        world,
        notice("items.cleared").with("count", count).about(player),
    );
    Ok(())
}
