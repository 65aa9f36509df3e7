//! `/npc`. Each change is written to the owner's file, and takes effect at once.

use rungstone_core::commands::file_edits::{Entries, EntryDraft, NEW_ID, exact_place};
use rungstone_core::commands::{Form, args};
use rungstone_core::config::Value;
use rungstone_core::model::minecraft::{EntityKind, Named, title};
use rungstone_core::prelude::*;
use rungstone_core::state::presence::Presence;
use rungstone_core::state::{base_world, player};

use super::config::{FILE, Npcs, ids, is_figure};
use super::display;

const NPCS: Entries = Entries {
    file: FILE,
    key: "npcs",
};
/// Typed as the value, it deletes the key.
const NONE: &str = "none";
const SETTINGS: [&str; 11] = [
    "name",
    "name-height",
    "type",
    "skin",
    "actions",
    "left-actions",
    "right-actions",
    "permission",
    "price",
    "cooldown",
    "view-distance",
];

const NPC: Arg<String> = Arg::new("id", |world, text| args::id_among(text, ids(world))).one_of(ids);
const TYPE: Arg<EntityKind> = Arg::new("type", |_, text| {
    let kind = EntityKind::find(text).filter(|&kind| is_figure(kind));
    kind.ok_or_else(|| args::unknown(text, type_names()))
})
.suggesting(|_| type_names());
const KEY: Arg<String> = Arg::new("key", |_, text| {
    args::id_among(text, args::words(&SETTINGS))
})
.suggesting(|_| args::words(&SETTINGS));

pub(super) fn all() -> [Form; 6] {
    [
        command("npc create <id> <type>", create)
            .arg(NEW_ID)
            .arg(TYPE),
        command("npc set <id> <key> <value...>", set)
            .arg(NPC)
            .arg(KEY),
        command("npc addaction <id> <action...>", add_action).arg(NPC),
        command("npc move <id>", move_here).arg(NPC),
        command("npc delete <id>", delete).arg(NPC),
        command("npc list", list),
    ]
}

fn type_names() -> Vec<String> {
    let kinds = EntityKind::all().filter(|&kind| is_figure(kind));
    kinds.map(|kind| kind.key().to_owned()).collect()
}

fn create(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&NEW_ID)?;
    if ids(world).contains(&id) {
        return Err(notice("core.edit.taken").with("id", id));
    }
    let kind = call.get(&TYPE)?;
    let sender = call.sender()?.presence(world).cloned().unwrap_or_default();
    let base = base_world::name(world);
    edit(world, call, notice("npcs.created"), |npc| {
        npc.create(base)?;
        npc.set("type", Value::text(kind.key().to_uppercase()))?;
        npc.set("name", Value::text(title(&id)))?;
        stand_like(npc, &sender)
    })
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let key = call.get(&KEY)?;
    let value = call.text("value");
    edit(world, call, notice("npcs.changed"), |npc| match value {
        _ if value.eq_ignore_ascii_case(NONE) => npc.remove(&key),
        _ if key.ends_with("actions") => npc.set(&key, Value::list([value])),
        _ => npc.set(&key, Value::text(value)),
    })
}

fn add_action(world: &mut World, call: &Call) -> Outcome {
    edit(world, call, notice("npcs.changed"), |npc| {
        npc.append("actions", call.text("action"))
    })
}

fn move_here(world: &mut World, call: &Call) -> Outcome {
    let sender = call.sender()?.presence(world).cloned().unwrap_or_default();
    edit(world, call, notice("npcs.moved"), |npc| {
        stand_like(npc, &sender)
    })
}

fn delete(world: &mut World, call: &Call) -> Outcome {
    edit(world, call, notice("npcs.deleted"), |npc| npc.delete())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let ids = ids(world);
    let reply = match ids.len() {
        0 => notice("npcs.none"),
        count => notice("npcs.list").with("count", count),
    };
    call.reply(world, reply.with("ids", ids.join(", ")));
    Ok(())
}

fn stand_like(npc: &mut EntryDraft, sender: &Presence) -> Result<(), String> {
    let yaw = sender.yaw.rem_euclid(360.0).round();
    npc.set("location", exact_place(sender.position))?;
    npc.set("yaw", Value::text(yaw.abs().to_string()))
}

fn edit(
    world: &mut World,
    call: &Call,
    done: Notice,
    change: impl FnOnce(&mut EntryDraft) -> Result<(), String>,
) -> Outcome {
    let id = call.get(&NPC)?;
    NPCS.edit::<Npcs>(world, call, &id, change)?;
    for player in player::online(world).to_vec() {
        display::draw(world, player);
    }
    call.reply(world, done.with("id", id));
    Ok(())
}
