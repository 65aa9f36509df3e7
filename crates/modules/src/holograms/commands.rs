//! `/hologram`. Each change is written to the owner's file, and takes effect at once.

use rungstone_core::commands::file_edits::{Entries, EntryDraft, NEW_ID, exact_place};
use rungstone_core::commands::{Form, args};
use rungstone_core::config::Value;
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use rungstone_core::state::{base_world, player};

use super::config::{FILE, Holograms, ids};
use super::display;

const HOLOGRAMS: Entries = Entries {
    file: FILE,
    key: "holograms",
};
/// A hologram is put this far above the sender's feet, where it is easy to read.
const HEIGHT: f64 = 1.25;

const HOLOGRAM: Arg<String> =
    Arg::new("id", |world, text| args::id_among(text, ids(world))).one_of(ids);
const LINE: Arg<i64> = Arg::new("line", |_, text| args::between(text, 1, 1000));

pub(super) fn all() -> [Form; 7] {
    [
        command("hologram create <id> <text...>", create).arg(NEW_ID),
        command("hologram addline <id> <text...>", add_line).arg(HOLOGRAM),
        command("hologram setline <id> <line> <text...>", set_line)
            .arg(HOLOGRAM)
            .arg(LINE),
        command("hologram removeline <id> <line>", remove_line)
            .arg(HOLOGRAM)
            .arg(LINE),
        command("hologram move <id>", move_here).arg(HOLOGRAM),
        command("hologram delete <id>", delete).arg(HOLOGRAM),
        command("hologram list", list),
    ]
}

fn create(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&NEW_ID)?;
    if ids(world).contains(&id) {
        return Err(notice("core.edit.taken").with("id", id));
    }
    let location = location(world, call)?;
    let base = base_world::name(world);
    edit(world, call, notice("holograms.created"), |hologram| {
        hologram.create(base)?;
        hologram.set("location", location)?;
        hologram.set("lines", Value::list([call.text("text")]))
    })
}

fn add_line(world: &mut World, call: &Call) -> Outcome {
    edit(world, call, notice("holograms.changed"), |hologram| {
        hologram.append("lines", call.text("text"))
    })
}

fn set_line(world: &mut World, call: &Call) -> Outcome {
    let index = line_index(world, call)?;
    edit_lines(world, call, |lines| {
        if let Some(line) = lines.get_mut(index) {
            call.text("text").clone_into(line);
        }
    })
}

fn remove_line(world: &mut World, call: &Call) -> Outcome {
    let index = line_index(world, call)?;
    edit_lines(world, call, |lines| {
        if index < lines.len() {
            lines.remove(index);
        }
    })
}

fn move_here(world: &mut World, call: &Call) -> Outcome {
    let location = location(world, call)?;
    edit(world, call, notice("holograms.moved"), |hologram| {
        hologram.set("location", location)
    })
}

fn delete(world: &mut World, call: &Call) -> Outcome {
    edit(world, call, notice("holograms.deleted"), |it| it.delete())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let ids = ids(world);
    let reply = match ids.len() {
        0 => notice("holograms.none"),
        count => notice("holograms.list").with("count", count),
    };
    call.reply(world, reply.with("ids", ids.join(", ")));
    Ok(())
}

fn location(world: &World, call: &Call) -> Result<Value, Notice> {
    let sender = call.sender()?.presence(world).cloned().unwrap_or_default();
    Ok(exact_place(sender.position + DVec3::Y * HEIGHT))
}

fn line_index(world: &World, call: &Call) -> Result<usize, Notice> {
    let id = call.get(&HOLOGRAM)?;
    let line = call.get(&LINE)? as usize;
    match HOLOGRAMS.open(world, &id).map(|it| it.items("lines").len()) {
        Ok(count) if line > count => Err(notice("holograms.no-line").with("count", count)),
        _ => Ok(line - 1),
    }
}

fn edit_lines(world: &mut World, call: &Call, change: impl FnOnce(&mut Vec<String>)) -> Outcome {
    edit(world, call, notice("holograms.changed"), |hologram| {
        let mut lines = hologram.items("lines");
        change(&mut lines);
        hologram.set("lines", Value::list(lines))
    })
}

fn edit(
    world: &mut World,
    call: &Call,
    done: Notice,
    change: impl FnOnce(&mut EntryDraft) -> Result<(), String>,
) -> Outcome {
    let id = call.get(&HOLOGRAM)?;
    HOLOGRAMS.edit::<Holograms>(world, call, &id, change)?;
    for player in player::online(world).to_vec() {
        display::draw(world, player);
    }
    call.reply(world, done.with("id", id));
    Ok(())
}
