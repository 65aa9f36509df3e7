//! `give` and `clear`, in vanilla syntax.

use rungstone_core::commands::args::{self, COUNT};
use rungstone_core::inventory::{self, CURSOR, item};
use rungstone_core::minecraft::{ItemKind, ItemStack, Named, Tag, from_snbt_str, title};
use rungstone_core::prelude::*;

/// A hundred stacks, as in vanilla.
const MOST_GIVEN: i64 = 6400;

pub(crate) struct ItemsPlugin;

impl Plugin for ItemsPlugin {
    fn build(&self, app: &mut App) {
        app.add_messages("items").add_commands([
            command("give <player> <item> [count]", give).arg(ITEM).arg(GIVEN).changes(),
            command("clear [player] [material] [count]", clear).arg(MATERIAL).arg(COUNT).changes(),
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
    inventory::give(world, call.player()?, &stack, count);
    call.reply(
        world,
        notice("items.gave").with("count", count).with("item", title(stack.item.key())),
    );
    Ok(())
}

fn clear(world: &mut World, call: &Call) -> Outcome {
    let (player, material) = (call.player()?, call.optional(&MATERIAL));
    let matches =
        |stack: &ItemStack| material.is_none_or(|it| stack.item == it && item::is_ordinary(stack));
    let most = call.optional(&COUNT).unwrap_or(i64::MAX);
    let reply = if most == 0 {
        let stacks = inventory::slots(world, player).iter().flatten().filter(|it| matches(it));
        notice("items.counted").with("count", stacks.map(|it| i64::from(it.count())).sum::<i64>())
    } else {
        notice("items.cleared")
            .with("count", inventory::remove(world, player, 0..=CURSOR, most, matches))
    };
    call.reply(world, reply.about(player));
    Ok(())
}
