//! `/paste`.

use std::path::PathBuf;

use rungstone_core::commands::{self, Form};
use rungstone_core::config::Folder;
use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;

use super::coordinates::{self, PLACE, with_coordinates};
use crate::config::is_inside_folder;
use crate::pasting::{self, Anchor};

const FOLDER: &str = "schematics";
const ENDINGS: [&str; 3] = ["", ".schem", ".schematic"];

/// This only completes the name, since the file need not be there yet when a reward is loaded.
const FILE: Arg<()> = Arg::new("file", |_, _| Ok(())).suggesting(file_names);

pub(super) fn commands() -> [Form; 3] {
    [
        command("paste undo", undo),
        command("paste <file>", paste),
        command("paste <file> <x> <y> <z>", paste),
    ]
    .map(|form| with_coordinates(form).arg(FILE))
}

fn paste(world: &mut World, call: &Call) -> Outcome {
    let name = call.text("file");
    let path = find(world, name).ok_or_else(|| notice("world.paste.no-file").with("file", name))?;
    let place = BlockPos::from_pos(coordinates::read(world, call, PLACE)?);
    let anchor = if call.text("x").is_empty() {
        call.sender()?;
        Anchor::Feet(place)
    } else {
        Anchor::LowestCorner(place)
    };
    pasting::paste(world, call.sender, name.to_owned(), path, anchor)?;
    commands::reply_later(world);
    Ok(())
}

fn undo(world: &mut World, call: &Call) -> Outcome {
    pasting::undo(world, call.sender)?;
    commands::reply_later(world);
    Ok(())
}

fn folder(world: &World) -> PathBuf {
    world.resource::<Folder>().root().join(FOLDER)
}

/// The ending may be left off. A name with spaces is typed with `_` in their place.
fn find(world: &World, typed: &str) -> Option<PathBuf> {
    if !is_inside_folder(typed) {
        return None;
    }
    let names = ENDINGS.map(|ending| format!("{typed}{ending}"));
    let is_meant = |file: &String| {
        let mut names = names.iter();
        names.any(|name| name.eq_ignore_ascii_case(&file.replace(' ', "_")))
    };
    let loosely = files(world).into_iter().filter(is_meant);
    let paths = names.clone().into_iter().chain(loosely);
    paths
        .map(|name| folder(world).join(name))
        .find(|path| path.is_file())
}

fn files(world: &World) -> Vec<String> {
    let entries = std::fs::read_dir(folder(world))
        .into_iter()
        .flatten()
        .flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.collect()
}

fn file_names(world: &World) -> Vec<String> {
    files(world)
        .iter()
        .map(|name| name.replace(' ', "_"))
        .collect()
}
