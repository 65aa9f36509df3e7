//! `rooms/<id>.yml`

use std::sync::Arc;
use std::time::Duration;

use indexmap::IndexMap;
use rungstone_core::config::{is_id, read_area};
use rungstone_core::model::minecraft::{Area, BlockPos, ItemKind, title};
use rungstone_core::prelude::*;
use rungstone_core::state::rooms;

use super::actor::Actor;
use super::effect::RoomEffect;
use super::library::ScriptLibrary;
use super::part_kind::PartKind;
use super::reference::ReferenceChecker;

/// Every block of a walkable area may be sent to a player at once.
const MAX_WALKABLE_BLOCKS: i64 = 4096;

/// A named box of the world, with its doors, lights, props and characters as its file has them.
pub(crate) struct Room {
    pub(crate) id: String,
    pub(crate) area: Area,
    pub(super) library: ScriptLibrary,
    /// The region of the world that its lowest corner must be in.
    only_in: Option<String>,
    pub(super) is_dark: bool,
    /// How long the darkness takes to come and go.
    pub(crate) fade_seconds: f64,
    /// Areas that are walled off while they are off.
    pub(crate) walkables: IndexMap<String, Zone>,
    /// Areas that fire `step-on` rules while they are on.
    pub(crate) regions: IndexMap<String, Zone>,
    pub(crate) lights: IndexMap<String, Light>,
    pub(crate) doors: IndexMap<String, Door>,
    /// The characters, and the hotspots that are not doors.
    pub(crate) actors: IndexMap<String, Actor>,
    pub(crate) effects: IndexMap<String, RoomEffect>,
}

/// An area that can be turned on and off.
pub(crate) struct Zone {
    pub(crate) area: Area,
    pub(super) is_on: bool,
}

/// Lamps that are lit and put out together.
pub(crate) struct Light {
    pub(crate) lamps: Vec<BlockPos>,
    pub(super) is_on: bool,
}

pub(crate) struct Door {
    /// Both halves of a door, or the one block of a gate or a trapdoor.
    pub(crate) blocks: Area,
    pub(super) is_open: bool,
    pub(super) is_locked: bool,
    /// The item that unlocks it.
    pub(crate) key: Option<ItemKind>,
}

/// One door, light, area, effect or actor, named by its room and its id.
#[derive(Clone)]
pub(crate) struct RoomPart {
    pub(crate) room: Arc<Room>,
    pub(crate) id: String,
}

impl Room {
    pub(super) fn read(
        id: String,
        file: &Field,
        library: ScriptLibrary,
        checker: ReferenceChecker,
    ) -> Self {
        if !is_id(&id) {
            file.error("a room's file is named with letters, digits, `_` and `-` only");
        }
        let hotspots = file.get("hotspots");
        let darkness = file.get("darkness");
        let mut room = Self {
            id,
            area: read_area(file),
            library,
            only_in: file
                .get("only-in")
                .optional::<String>()
                .map(|region| region.trim().to_lowercase()),
            is_dark: darkness.get("on").or_default(),
            fade_seconds: darkness.get("fade").or_default::<Duration>().as_secs_f64(),
            walkables: read_each(&file.get("walkable"), |_, field| {
                Some(Zone::read_walkable(field))
            }),
            regions: read_each(&file.get("regions"), |_, field| Some(Zone::read(field))),
            lights: read_each(&file.get("lights"), |_, field| Light::read(field)),
            doors: read_each(&hotspots, |_, field| {
                if is_door(field) {
                    Door::read(field)
                } else {
                    None
                }
            }),
            actors: read_each(&hotspots, |_, field| {
                if is_door(field) {
                    None
                } else {
                    Actor::read_prop(field, checker)
                }
            }),
            effects: read_each(&file.get("effects"), RoomEffect::read),
        };
        room.read_characters(&file.get("characters"), checker);

        for (id, region) in &room.regions {
            room.warn_if_outside(file, "regions", id, region.area);
        }
        for (id, door) in &room.doors {
            room.warn_if_outside(file, "hotspots", id, door.blocks);
        }
        room
    }

    fn read_characters(&mut self, section: &Field, checker: ReferenceChecker) {
        for (id, field) in section.definitions() {
            if id == "player" || self.doors.contains_key(&id) || self.actors.contains_key(&id) {
                field.error("this id is a hotspot's, or the player's");
            }
            if let Some(character) = Actor::read_character(&field, checker) {
                self.actors.insert(id, character);
            }
        }
    }

    fn warn_if_outside(&self, file: &Field, section: &str, id: &str, area: Area) {
        if !self.area.contains(area.low) || !self.area.contains(area.high) {
            let warning = format!("`{id}` reaches outside the room, where it does nothing");
            file.get(section).warn(warning);
        }
    }

    /// False in a world that the room was not made for.
    pub(crate) fn exists_in(&self, world: &World) -> bool {
        self.only_in.is_none() || self.only_in == rooms::room_at(world, self.area.low)
    }

    /// The door that `block` is part of, with its id.
    pub(crate) fn door_at(&self, block: BlockPos) -> Option<(&String, &Door)> {
        self.doors
            .iter()
            .find(|(_, door)| door.blocks.contains(block))
    }

    pub(super) fn part_ids(&self, kind: PartKind) -> Vec<&String> {
        match kind {
            PartKind::Walkable => self.walkables.keys().collect(),
            PartKind::Region => self.regions.keys().collect(),
            PartKind::Light => self.lights.keys().collect(),
            PartKind::Effect => self.effects.keys().collect(),
            PartKind::Door => self.doors.keys().collect(),
            PartKind::Prop => self.actor_ids(|actor| !actor.is_character()),
            PartKind::Character => self.actor_ids(Actor::is_character),
            PartKind::Actor => self.actors.keys().collect(),
            PartKind::Clickable => self.actors.keys().chain(self.doors.keys()).collect(),
        }
    }

    fn actor_ids(&self, is_wanted: fn(&Actor) -> bool) -> Vec<&String> {
        self.actors
            .iter()
            .filter(|(_, actor)| is_wanted(actor))
            .map(|(id, _)| id)
            .collect()
    }

    /// The name of the player variable that holds one `property` of the part `id`.
    pub(crate) fn storage_key(&self, property: &str, id: &str) -> String {
        format!("scripts.room.{}.{property}.{id}", self.id)
    }
}

fn read_each<T>(section: &Field, read: impl Fn(&str, &Field) -> Option<T>) -> IndexMap<String, T> {
    let mut parts = IndexMap::new();
    for (id, field) in section.definitions() {
        if let Some(part) = read(&id, &field) {
            parts.insert(id, part);
        }
    }
    parts
}

fn is_door(hotspot: &Field) -> bool {
    hotspot.get("door").is_set()
}

impl Zone {
    fn read_walkable(field: &Field) -> Self {
        let walkable = Self::read(field);
        if walkable.area.volume() > MAX_WALKABLE_BLOCKS {
            field.error(format!(
                "a walkable area holds at most {MAX_WALKABLE_BLOCKS} blocks"
            ));
        }
        walkable
    }

    fn read(field: &Field) -> Self {
        Self {
            area: read_area(field),
            is_on: field.get("on").or_default(),
        }
    }
}

impl Light {
    fn read(field: &Field) -> Option<Self> {
        Some(Self {
            lamps: field.get("lamps").required()?,
            is_on: field.get("on").or_default(),
        })
    }
}

impl Door {
    fn read(field: &Field) -> Option<Self> {
        let foot: BlockPos = field.get("door").required()?;
        let height: i32 = field.get("height").or_default();
        Some(Self {
            blocks: Area::between(foot, [foot.x, foot.y + height - 1, foot.z]),
            is_open: field.get("open").or_default(),
            is_locked: field.get("locked").or_default(),
            key: field.get("key").optional(),
        })
    }
}

impl RoomPart {
    pub(crate) fn new(room: &Arc<Room>, id: &str) -> Self {
        Self {
            room: room.clone(),
            id: id.to_owned(),
        }
    }

    /// The name of the player variable that holds one `property` of this part.
    pub(crate) fn storage_key(&self, property: &str) -> String {
        self.room.storage_key(property, &self.id)
    }

    /// The player variable that counts how many of an item this character has been given.
    pub(crate) fn carried_key(&self, item: &str) -> String {
        format!("{}.{item}", self.storage_key("carries"))
    }

    pub(crate) fn actor(&self) -> Option<&Actor> {
        self.room.actors.get(&self.id)
    }

    /// A character's name, or else the id written as a title.
    pub(crate) fn display_name(&self) -> Styled {
        match self.actor() {
            Some(actor) if !actor.name.is_empty() => actor.name.clone(),
            _ => title(&self.id).into(),
        }
    }
}
