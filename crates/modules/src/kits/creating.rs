//! Writes what a player carries and wears into `kits.yml`, as a new kit.

use rungstone_core::commands::file_edits::{Entries, NEW_ID};
use rungstone_core::config::Value;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::goods::inventory::{self, HOTBAR, MAIN, OFF_HAND, item};
use rungstone_core::model::minecraft::{ItemStack, Named, Tag, to_snbt_string};
use rungstone_core::prelude::*;

use super::config::{FILE, Kits, kit_ids};

const KITS: Entries = Entries {
    file: FILE,
    key: "kits",
};

/// The kit gets a permission, so that nobody can claim it before the owner has looked at it.
pub(super) fn create(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&NEW_ID)?;
    if kit_ids(world).contains(&id) {
        return Err(notice("core.edit.taken").with("id", id));
    }
    let items = written_items(world, call.sender()?);
    let count = items.len();
    if count == 0 {
        return Err(notice("kits.admin.empty-handed"));
    }
    let permission = format!("rungstone.kit.{id}");
    KITS.edit::<Kits>(world, call, &id, |kit| {
        kit.create(None)?;
        kit.set("permission", Value::text(&permission))?;
        kit.set("cooldown", Value::text("1d"))?;
        kit.set("items", Value::list_of(items))
    })?;
    let reply = notice("kits.admin.created")
        .with("id", id)
        .with("count", count);
    call.reply(world, reply.with("permission", permission));
    Ok(())
}

/// Keys and skin items are left out, since only the server can make one.
fn written_items(world: &World, player: Player) -> Vec<Value> {
    let worn = Piece::ALL.map(|piece| (piece.slot(), true));
    let carried = HOTBAR
        .chain(MAIN)
        .chain([OFF_HAND])
        .map(|slot| (slot, false));
    let write = |(slot, is_worn)| {
        let stack = inventory::slot(world, player, slot).filter(|it| !item::is_marked(it))?;
        Some(written(stack, is_worn))
    };
    worn.into_iter().chain(carried).filter_map(write).collect()
}

fn written(stack: &ItemStack, is_worn: bool) -> Value {
    let mut keys = vec![("material", stack.item.key().to_uppercase())];
    if stack.count() > 1 {
        keys.push(("amount", stack.count().to_string()));
    }
    if is_worn {
        keys.push(("equip", "true".to_owned()));
    }
    if let Some(data) = stack.nbt.clone().filter(|_| !item::is_plain(stack)) {
        keys.push(("data", to_snbt_string(&Tag::Compound(data))));
    }
    Value::section(keys.into_iter().map(|(key, text)| (key, Value::text(text))))
}
