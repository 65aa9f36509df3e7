//! The things in a room that are on or off.

use rungstone_core::prelude::*;

use super::part_kind::PartKind;
use super::room::Room;

/// A yes-or-no property of a room's part. The file sets it, and each player may have an override.
#[derive(Clone, Copy)]
pub(crate) enum Switch {
    Walkable,
    Region,
    Light,
    Effect,
    Locked,
    Open,
    /// A prop has been picked up, and is gone.
    Taken,
    /// A character or a door has given its item.
    Given,
    /// It belongs to the whole room, so its id is empty.
    Dark,
}

impl Switch {
    pub(crate) fn is_on(self, world: &World, player: Player, room: &Room, id: &str) -> bool {
        match player.number(world, &self.storage_key(room, id)) {
            Some(stored) => stored != 0,
            None => self.value_in_file(room, id).unwrap_or(false),
        }
    }

    /// The name of the player variable that holds the override.
    pub(crate) fn storage_key(self, room: &Room, id: &str) -> String {
        let property = match self {
            Self::Walkable => "walkable",
            Self::Region => "region",
            Self::Light => "light",
            Self::Effect => "effect",
            Self::Locked => "locked",
            Self::Open => "open",
            Self::Taken => "taken",
            Self::Given => "given",
            Self::Dark => "dark",
        };
        room.storage_key(property, id)
    }

    fn value_in_file(self, room: &Room, id: &str) -> Option<bool> {
        Some(match self {
            Self::Walkable => room.walkables.get(id)?.is_on,
            Self::Region => room.regions.get(id)?.is_on,
            Self::Light => room.lights.get(id)?.is_on,
            Self::Effect => room.effects.get(id)?.is_on,
            Self::Locked => room.doors.get(id)?.is_locked,
            Self::Open => room.doors.get(id)?.is_open,
            Self::Taken | Self::Given => false,
            Self::Dark => room.is_dark,
        })
    }

    /// The kind of part that has this switch.
    pub(crate) fn part_kind(self) -> PartKind {
        match self {
            Self::Walkable => PartKind::Walkable,
            Self::Region => PartKind::Region,
            Self::Light | Self::Dark => PartKind::Light,
            Self::Effect => PartKind::Effect,
            Self::Locked | Self::Open => PartKind::Door,
            Self::Taken => PartKind::Prop,
            Self::Given => PartKind::Clickable,
        }
    }
}
