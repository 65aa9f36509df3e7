//! Finding what an id names in the rooms, and the state that a player keeps of it.

use std::sync::Arc;

use rungstone_core::commands::args;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault};

use super::actor::Actor;
use super::{Room, visit};
use crate::scripts::library::Library;

#[derive(Clone, Copy)]
pub(in crate::scripts) enum Part {
    Walkable,
    Region,
    Light,
    Effect,
    Door,
    /// A hotspot that is text, an item or a block.
    Prop,
    Character,
    /// A prop or a character.
    Actor,
    /// An actor or a door.
    Clickable,
}

#[derive(Clone)]
pub(in crate::scripts) struct Spot {
    pub(in crate::scripts) room: Arc<Room>,
    pub(in crate::scripts) id: String,
}

impl Part {
    fn ids(self, room: &Room) -> Vec<&String> {
        let actors = |is_character| {
            let all = room
                .actors
                .iter()
                .filter(|it| it.1.is_character() == is_character);
            all.map(|(id, _)| id).collect()
        };
        match self {
            Self::Walkable => room.walkables.keys().collect(),
            Self::Region => room.regions.keys().collect(),
            Self::Light => room.lights.keys().collect(),
            Self::Effect => room.effects.keys().collect(),
            Self::Door => room.doors.keys().collect(),
            Self::Prop => actors(false),
            Self::Character => actors(true),
            Self::Actor => room.actors.keys().collect(),
            Self::Clickable => room.actors.keys().chain(room.doors.keys()).collect(),
        }
    }

    /// Everything that `id` could mean: in the room of that name, or with none, in any.
    pub(in crate::scripts) fn candidates(
        self,
        world: &World,
        id: &str,
        room: &str,
    ) -> Result<Vec<Spot>, Notice> {
        let (library, id) = (world.config::<Library>(), id.trim().to_lowercase());
        let rooms = if room.is_empty() {
            &library.rooms
        } else {
            std::slice::from_ref(library.room(room)?)
        };
        let having = rooms.iter().filter(|room| self.ids(room).contains(&&id));
        let found: Vec<_> = having
            .map(|room| Spot {
                room: room.clone(),
                id: id.clone(),
            })
            .collect();
        if found.is_empty() {
            return Err(args::unknown(
                &id,
                rooms.iter().flat_map(|room| self.ids(room)),
            ));
        }
        Ok(found)
    }

    /// In the player's room, or their chain's, or else the only room that has it.
    pub(in crate::scripts) fn locate(
        self,
        world: &World,
        player: Player,
        tokens: &Tokens,
        id: &str,
        room: &str,
    ) -> Result<Spot, Notice> {
        let (library, found) = (world.config::<Library>(), self.candidates(world, id, room)?);
        let near = library.near(world, player, tokens);
        let near = near
            .iter()
            .find_map(|room| found.iter().find(|it| it.room.id == room.id));
        let only = found.first().filter(|_| found.len() == 1);
        near.or(only)
            .cloned()
            .ok_or_else(|| notice("scripts.fault.ambiguous").with("name", id))
    }

    /// What a token's `slot` names. Left out, it is the hotspot whose click started the chain.
    pub(in crate::scripts) fn of(
        self,
        world: &World,
        cue: &Cue,
        slot: &str,
    ) -> Result<Spot, Notice> {
        let clicked = cue
            .tokens
            .get("hotspot")
            .map(Styled::plain)
            .filter(|_| !cue.has(slot));
        let id = clicked.as_deref().unwrap_or(cue.text(slot));
        if id.is_empty() {
            return Err(notice("core.script.empty").with("argument", slot));
        }
        self.locate(world, cue.player, cue.tokens, id, cue.text("room"))
    }

    /// What a token's `slot` could name: nothing, if it is left out or a flag will fill it.
    pub(in crate::scripts) fn named_by(
        self,
        world: &World,
        arguments: &Arguments,
        slot: &str,
    ) -> Result<Vec<Spot>, Notice> {
        match arguments.text(slot) {
            "" => Ok(Vec::new()),
            id => self.candidates(world, id, arguments.text("room")),
        }
    }

    pub(in crate::scripts) fn check(
        self,
        world: &World,
        arguments: &Arguments,
        slot: &str,
    ) -> Result<(), Fault> {
        Ok(self.named_by(world, arguments, slot).map(drop)?)
    }
}

/// The room that a token is about: the player's, or else that of its chain.
pub(in crate::scripts) fn of_cue(world: &World, cue: &Cue) -> Result<Arc<Room>, Notice> {
    let library = world.config::<Library>();
    let near = library
        .near(world, cue.player, cue.tokens)
        .into_iter()
        .next()
        .cloned();
    near.ok_or_else(|| notice("scripts.fault.no-room"))
}

impl Spot {
    /// The player's variable for one `aspect` of it.
    pub(in crate::scripts) fn key(&self, aspect: &str) -> String {
        self.room.key(aspect, &self.id)
    }

    pub(in crate::scripts) fn actor(&self) -> Option<&Actor> {
        self.room.actors.get(&self.id)
    }
}

impl Room {
    pub(in crate::scripts) fn key(&self, aspect: &str, id: &str) -> String {
        format!("scripts.room.{}.{aspect}.{id}", self.id)
    }
}

/// Something that the room's file turns on or off, and a token may override for one player.
#[derive(Clone, Copy)]
pub(in crate::scripts) struct Switch {
    aspect: &'static str,
    pub(in crate::scripts) part: Part,
    authored: fn(&Room, &str) -> Option<bool>,
}

impl Switch {
    pub(in crate::scripts) const WALKABLE: Self =
        Self::new("walkable", Part::Walkable, |room, id| {
            Some(room.walkables.get(id)?.is_on)
        });
    pub(in crate::scripts) const REGION: Self = Self::new("region", Part::Region, |room, id| {
        Some(room.regions.get(id)?.is_on)
    });
    pub(in crate::scripts) const LIGHT: Self = Self::new("light", Part::Light, |room, id| {
        Some(room.lights.get(id)?.is_on)
    });
    pub(in crate::scripts) const EFFECT: Self = Self::new("effect", Part::Effect, |room, id| {
        Some(room.effects.get(id)?.is_on)
    });
    pub(in crate::scripts) const LOCKED: Self = Self::new("locked", Part::Door, |room, id| {
        Some(room.doors.get(id)?.is_locked)
    });
    pub(in crate::scripts) const OPEN: Self = Self::new("open", Part::Door, |room, id| {
        Some(room.doors.get(id)?.is_open)
    });
    pub(in crate::scripts) const TAKEN: Self = Self::new("taken", Part::Prop, |_, _| Some(false));
    pub(in crate::scripts) const GIVEN: Self =
        Self::new("given", Part::Clickable, |_, _| Some(false));
    /// Of the whole room, so its id is empty.
    pub(in crate::scripts) const DARK: Self =
        Self::new("dark", Part::Light, |room, _| Some(room.is_dark));

    const fn new(
        aspect: &'static str,
        part: Part,
        authored: fn(&Room, &str) -> Option<bool>,
    ) -> Self {
        Self {
            aspect,
            part,
            authored,
        }
    }

    pub(in crate::scripts) fn is_on(
        self,
        world: &World,
        player: Player,
        room: &Room,
        id: &str,
    ) -> bool {
        let stored = player
            .number(world, &room.key(self.aspect, id))
            .map(|it| it != 0);
        stored
            .or_else(|| (self.authored)(room, id))
            .unwrap_or(false)
    }

    /// `None` toggles it.
    pub(in crate::scripts) fn set(
        self,
        world: &mut World,
        player: Player,
        room: &Room,
        id: &str,
        to: Option<bool>,
    ) {
        let is_on = to.unwrap_or_else(|| !self.is_on(world, player, room, id));
        player.set(world, &room.key(self.aspect, id), i64::from(is_on));
        visit::redraw(world, player);
    }
}
