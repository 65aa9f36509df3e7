//! `/region`. Each change is written to the owner's file, and takes effect at once.

use rungstone_core::commands::file_edits::{Entries, EntryDraft, NEW_ID};
use rungstone_core::commands::{Form, args};
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::{Area, BlockPos, ChunkPos};
use rungstone_core::prelude::*;
use rungstone_core::text::messages::time_left;

use super::coordinates::{self, PLACE, with_coordinates};
use super::region_settings::{KEY, place, position};
use crate::config::{FILE, WorldConfig, base_name, region_ids};
use crate::selection::{self, Corner, with_size};
use crate::terrain::{self, HEIGHTS};
use crate::{map_spawn, mines, players};

const REGIONS: Entries = Entries {
    file: FILE,
    key: "regions",
};
/// The shipped tour and vault appear wherever a region has this id.
const STARTER_VILLAGE: &str = "village";

const REGION: Arg<String> =
    Arg::new("id", |world, text| args::id_among(text, region_ids(world))).one_of(region_ids);

pub(super) fn commands() -> impl Iterator<Item = Form> {
    let first = |world: &mut World, call: &Call| set_corner(world, call, Corner::First);
    let second = |world: &mut World, call: &Call| set_corner(world, call, Corner::Second);
    [
        command("region wand", give_wand).changes(),
        command("region pos1", first),
        command("region pos1 <x> <y> <z>", first),
        command("region pos2", second),
        command("region pos2 <x> <y> <z>", second),
        command("region expand", expand),
        command("region deselect", deselect),
        command("region create <id>", create).arg(NEW_ID),
        command("region resize <id>", resize).arg(REGION),
        command("region delete <id>", delete).arg(REGION),
        command("region list", list),
        command("region info [id]", info).arg(REGION),
        command("region set <id> <key> <value...>", set)
            .arg(REGION)
            .arg(KEY),
        command("region reset <id>", reset).arg(REGION),
    ]
    .into_iter()
    .map(with_coordinates)
}

fn give_wand(world: &mut World, call: &Call) -> Outcome {
    let wand = selection::wand(world);
    inventory::give(world, call.sender()?, &wand, 1);
    call.reply(world, notice("world.region.wand"));
    Ok(())
}

fn set_corner(world: &mut World, call: &Call, corner: Corner) -> Outcome {
    if call.text("x").is_empty() {
        call.sender()?;
    }
    let at = BlockPos::from_pos(coordinates::read(world, call, PLACE)?);
    let reply = selection::set(world, call.sender.player(), corner, at);
    call.reply(world, reply);
    Ok(())
}

fn expand(world: &mut World, call: &Call) -> Outcome {
    let mut area = selection::selected(world, call.sender.player())?;
    area.low.y = HEIGHTS.start;
    area.high.y = HEIGHTS.end - 1;
    selection::select(world, call.sender.player(), area);
    call.reply(world, with_size(notice("world.region.expanded"), area));
    Ok(())
}

fn deselect(world: &mut World, call: &Call) -> Outcome {
    selection::clear(world, call.sender.player());
    call.reply(world, notice("world.region.deselected"));
    Ok(())
}

fn create(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&NEW_ID)?;
    if region_ids(world).contains(&id) {
        return Err(notice("core.edit.taken").with("id", id));
    }
    let is_in_file = || {
        REGIONS
            .open(world, &id)
            .is_ok_and(|it| !it.keys().is_empty())
    };
    if id == STARTER_VILLAGE && is_in_file() {
        return Err(notice("world.region.reserved").with("id", id));
    }
    let area = selection::selected(world, call.sender.player())?;
    let base = base_name(world);
    edit(world, call, &id, |region| {
        region.create(Some(base))?;
        write_area(region, area)
    })?;
    selection::clear(world, call.sender.player());
    call.reply(
        world,
        with_size(notice("world.region.created").with("id", id), area),
    );
    Ok(())
}

fn resize(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&REGION)?;
    let area = selection::selected(world, call.sender.player())?;
    edit(world, call, &id, |region| write_area(region, area))?;
    selection::clear(world, call.sender.player());
    call.reply(
        world,
        with_size(notice("world.region.resized").with("id", id), area),
    );
    Ok(())
}

fn delete(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&REGION)?;
    edit(world, call, &id, |region| region.delete())?;
    call.reply(world, notice("world.region.deleted").with("id", id));
    Ok(())
}

fn set(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&REGION)?;
    let setting = call.get(&KEY)?;
    let here = feet(world, call);
    let value = setting.parse(call.text("value"), here)?;
    if value.is_some() && setting.section() == "refill" {
        refuse_to_bury_spawn(world, &id)?;
    }
    if value.is_some() && setting.key == "refill.exit" {
        refuse_unsafe_exit(world, position(call.text("value"), here)?)?;
    }
    let settings_of = |world: &World| settings(world, &id);
    let before = settings_of(world);
    edit(world, call, &id, |region| setting.write(region, value))?;

    call.reply(world, notice("world.region.changed").with("id", &id));
    for setting in settings_of(world).iter().filter(|it| !before.contains(it)) {
        show_setting(world, call, setting);
    }
    Ok(())
}

/// The region that holds the spawn is most likely the town, named by mistake.
fn refuse_to_bury_spawn(world: &World, id: &str) -> Outcome {
    let config = world.config::<WorldConfig>();
    let spawn = BlockPos::from_pos(players::spawn_place(world).position);
    match config.region_at(spawn) {
        Some(region) if region.id == id && region.refill.is_none() => {
            Err(notice("world.region.holds-spawn").with("id", id))
        }
        _ => Ok(()),
    }
}

fn refuse_unsafe_exit(world: &mut World, exit: BlockPos) -> Outcome {
    let at = ChunkPos::from_block_pos(exit);
    let is_in_world = exit.x.unsigned_abs().max(exit.z.unsigned_abs()) < coordinates::EDGE.x as u32
        && HEIGHTS.contains(&exit.y.saturating_sub(1));
    if is_in_world {
        terrain::load_now(world, at);
    }
    match terrain::chunk(world, at).filter(|_| is_in_world) {
        Some(chunk) if map_spawn::judge(exit, chunk).is_none() => Ok(()),
        _ => Err(notice("world.region.unsafe-exit")),
    }
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    let id = call.get(&REGION)?;
    let config = world.config::<WorldConfig>();
    let Some(mine) = config.region(&id).filter(|region| region.refill.is_some()) else {
        return Err(notice("world.region.no-mine").with("id", id));
    };
    mines::refill(world, mine);
    call.reply(world, notice("world.region.reset").with("id", id));
    Ok(())
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let mut ids = region_ids(world);
    ids.sort();
    let reply = match ids.len() {
        0 => notice("world.region.none"),
        count => notice("world.region.list").with("count", count),
    };
    call.reply(world, reply.with("ids", ids.join(", ")));
    Ok(())
}

/// Without an id, it tells of the region that decides where the sender stands.
fn info(world: &mut World, call: &Call) -> Outcome {
    let config = world.config::<WorldConfig>();
    let region = match call.optional(&REGION) {
        Some(id) => config.region(&id),
        None => feet(world, call).and_then(|feet| config.region_at(feet)),
    };
    let region = region.ok_or_else(|| notice("world.region.not-in-one"))?;

    let heading = notice("world.region.info").with("id", &region.id);
    call.reply(world, with_size(heading, region.area));
    for setting in settings(world, &region.id) {
        show_setting(world, call, &setting);
    }
    let left = mines::time_to_refill(world, region);
    if let Some((fill, left)) = terrain::fill(world, &region.id).zip(left) {
        let progress = notice("world.region.progress")
            .with("percent", mines::percent_dug(fill))
            .with("time", time_left(world, left));
        call.reply(world, progress);
    }
    Ok(())
}

/// Each key that the file has for a region, with its value.
fn settings(world: &World, id: &str) -> Vec<(String, String)> {
    let Ok(region) = REGIONS.open(world, id) else {
        return Vec::new();
    };
    let with_value = |key: String| Some((key.clone(), region.written(&key)?));
    region.keys().into_iter().filter_map(with_value).collect()
}

fn show_setting(world: &mut World, call: &Call, (key, value): &(String, String)) {
    let line = notice("world.region.setting")
        .with("key", key)
        .with("value", value);
    call.reply(world, line);
}

fn edit(
    world: &mut World,
    call: &Call,
    id: &str,
    change: impl FnOnce(&mut EntryDraft) -> Result<(), String>,
) -> Outcome {
    REGIONS.edit::<WorldConfig>(world, call, id, change)?;
    mines::follow_config(world);
    Ok(())
}

fn write_area(region: &mut EntryDraft, area: Area) -> Result<(), String> {
    region.set("from", place(area.low))?;
    region.set("to", place(area.high))
}

fn feet(world: &World, call: &Call) -> Option<BlockPos> {
    let presence = call.sender.player()?.presence(world)?;
    Some(BlockPos::from_pos(presence.position))
}
