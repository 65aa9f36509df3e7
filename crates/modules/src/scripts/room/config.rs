//! `rooms/<id>.yml`

use indexmap::IndexMap;
use rungstone_core::config::is_id;
use rungstone_core::model::minecraft::{Area, BlockPos, ItemKind};
use rungstone_core::prelude::*;
use rungstone_core::state::rooms;

use super::actor::Actor;
use super::effect::Effect;
use crate::scripts::library::Repertoire;

/// Every block of these may be sent to a player at once.
const MAX_SHOWN_BLOCKS: i64 = 4096;

pub(in crate::scripts) struct Room {
    pub(in crate::scripts) id: String,
    pub(in crate::scripts) area: Area,
    pub(in crate::scripts) repertoire: Repertoire,
    /// The region of the world that its lowest corner must be in.
    only_in: Option<String>,
    pub(super) is_dark: bool,
    pub(in crate::scripts) fade_seconds: f64,
    pub(super) walkables: IndexMap<String, Zone>,
    pub(super) regions: IndexMap<String, Zone>,
    pub(super) lights: IndexMap<String, Light>,
    pub(in crate::scripts) doors: IndexMap<String, Door>,
    /// The characters, and the hotspots that are not doors.
    pub(in crate::scripts) actors: IndexMap<String, Actor>,
    pub(in crate::scripts) effects: IndexMap<String, Effect>,
}

pub(super) struct Zone {
    pub(super) area: Area,
    pub(super) is_on: bool,
}

pub(super) struct Light {
    pub(super) lamps: Vec<BlockPos>,
    pub(super) is_on: bool,
}

pub(in crate::scripts) struct Door {
    /// Both halves of a door, or the one block of a gate or a trapdoor.
    pub(in crate::scripts) blocks: Area,
    pub(super) is_open: bool,
    pub(super) is_locked: bool,
    pub(super) key: Option<ItemKind>,
}

fn each<T>(section: &Field, read: impl Fn(&str, &Field) -> Option<T>) -> IndexMap<String, T> {
    let all = section.definitions().into_iter();
    all.filter_map(|(id, field)| read(&id, &field).map(|it| (id, it)))
        .collect()
}

impl Room {
    pub(in crate::scripts) fn read(id: String, file: &Field, repertoire: Repertoire) -> Self {
        if !is_id(&id) {
            file.error("a room's file is named with letters, digits, `_` and `-` only");
        }
        let (hotspots, darkness) = (file.get("hotspots"), file.get("darkness"));
        let is_door = |field: &Field| field.guarded("door").is_set();
        let zone = |field: &Field| Zone {
            area: rungstone_core::config::read_area(field),
            is_on: field.guarded("on").or(true),
        };
        let mut room = Self {
            id,
            area: rungstone_core::config::read_area(file),
            repertoire,
            only_in: file
                .get("only-in")
                .optional::<String>()
                .map(|it| it.trim().to_lowercase()),
            is_dark: darkness.get("on").or(false),
            fade_seconds: darkness
                .get("fade")
                .or(std::time::Duration::from_secs(1))
                .as_secs_f64(),
            walkables: each(&file.guarded("walkable"), |_, field| {
                let walkable = zone(field);
                if walkable.area.volume() > MAX_SHOWN_BLOCKS {
                    field.error(format!(
                        "a walkable area holds at most {MAX_SHOWN_BLOCKS} blocks"
                    ));
                }
                Some(walkable)
            }),
            regions: each(&file.get("regions"), |_, field| Some(zone(field))),
            lights: each(&file.get("lights"), |_, field| {
                Some(Light {
                    lamps: field.get("lamps").required()?,
                    is_on: field.get("on").or(true),
                })
            }),
            doors: each(&hotspots, |_, field| {
                is_door(field).then(|| Door::read(field)).flatten()
            }),
            actors: each(&hotspots, |_, it| {
                (!is_door(it)).then(|| Actor::hotspot(it)).flatten()
            }),
            effects: each(&file.get("effects"), Effect::read),
        };
        for (id, field) in file.get("characters").definitions() {
            if id == "player" || room.doors.contains_key(&id) || room.actors.contains_key(&id) {
                field.error("this id is a hotspot's, or the player's");
            }
            room.actors
                .extend(Actor::character(&field).map(|character| (id, character)));
        }
        let regions = room
            .regions
            .iter()
            .map(|(id, region)| ("regions", id, region.area));
        let doors = room
            .doors
            .iter()
            .map(|(id, door)| ("hotspots", id, door.blocks));
        for (section, id, area) in regions.chain(doors) {
            if !room.area.contains(area.low) || !room.area.contains(area.high) {
                file.get(section).warn(format!(
                    "`{id}` reaches outside the room, where it does nothing"
                ));
            }
        }
        room
    }

    /// False in a world that the room was not made for.
    pub(in crate::scripts) fn is_built(&self, world: &World) -> bool {
        self.only_in.is_none() || self.only_in == rooms::room_at(world, self.area.low)
    }
}

impl Door {
    fn read(field: &Field) -> Option<Self> {
        let foot: BlockPos = field.get("door").required()?;
        let height = field.get("height").within(1..=2).unwrap_or(2);
        Some(Self {
            blocks: Area::between(foot, [foot.x, foot.y + height - 1, foot.z]),
            is_open: field.get("open").or(false),
            is_locked: field.guarded("locked").or(false),
            key: field.get("key").optional(),
        })
    }
}
