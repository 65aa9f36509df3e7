//! The name, icon and description that an owner gives to something that a menu lists.

use bevy_ecs::world::World;

use super::entry::{Entry, Viewer};
use crate::config::{Field, Key, Kind};
use crate::model::minecraft::{ItemKind, title};
use crate::state::player::Player;
use crate::text::{Lines, Styled, Tokens};

/// How a rank, a reward or the like appears: its `display-name`, `icon` and `description`.
#[derive(Clone, Debug)]
pub struct Card {
    pub name: Styled,
    pub icon: ItemKind,
    description: Lines,
}

impl Card {
    /// The three keys that [`Self::read`] reads.
    pub const NAME_KEY: Key = Key::new("display-name", Kind::Text, "The name that players see.")
        .otherwise("made from the id");
    pub const ICON_KEY: Key = Key::new("icon", Kind::Text, "The material that menus show for it.")
        .otherwise("one that suits it");
    pub const DESCRIPTION_KEY: Key = Key::new(
        "description",
        Kind::LINES,
        "The lines that menus show under its name.",
    );

    pub fn read(id: &str, field: &Field, usual_icon: ItemKind) -> Self {
        let icon = field.get("icon");
        let name = icon.optional::<String>().filter(|name| !name.is_empty());
        Self {
            name: field.get("display-name").or(title(id).into()),
            icon: name.map_or(usual_icon, |name| icon.name_or(&name, usual_icon)),
            description: field.get("description").or_default(),
        }
    }

    pub fn description(&self, world: &World, player: Player, tokens: &Tokens) -> Styled {
        self.description.render(world, Some(player), tokens)
    }

    /// Adds `%name%` and `%description%` to `tokens`.
    pub fn entry(
        &self,
        world: &World,
        viewer: &Viewer,
        id: &str,
        state: &'static str,
        tokens: Tokens,
    ) -> Entry {
        let description = self.description(world, viewer.player, &tokens);
        Entry::new(
            id,
            state,
            self.icon,
            tokens
                .with("name", &self.name)
                .with("description", description),
        )
    }
}
