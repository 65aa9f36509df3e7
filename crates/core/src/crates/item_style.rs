//! How a key, or another item that a module makes for itself, looks.

use crate::goods::inventory::item;
use crate::model::minecraft::{ItemKind, ItemStack};
use crate::prelude::*;

const KEYS: &[Key] = &[
    Key::new(
        "material",
        Kind::Text,
        "The item that it is made of. It cannot be air.",
    )
    .required(),
    Key::new("glow", Kind::Switch, "Makes the item shimmer.").default("false"),
];

/// An item's `material` and `glow`. Its words come from messages.
#[derive(Clone, Copy)]
pub struct ItemStyle {
    pub material: ItemKind,
    pub glows: bool,
}

impl ItemStyle {
    /// How one is written in a file.
    pub const KIND: Kind = Kind::Section(KEYS);

    /// Makes one item in this style.
    pub fn make(self, world: &World, name: &Notice, lore: &Notice) -> ItemStack {
        let mut stack = item::one(self.material);
        item::label(&mut stack, &name.bare(world), &lore.bare(world));
        item::hide_tooltip(&mut stack, self.glows);
        stack
    }
}

impl Default for ItemStyle {
    fn default() -> Self {
        Self {
            material: ItemKind::Paper,
            glows: false,
        }
    }
}

impl Read for ItemStyle {
    fn read(field: &Field) -> Option<Self> {
        let name = field.get("material");
        let glows = field.get("glow").or_default();
        let material = name.name_or(name.needed().text()?, ItemKind::Paper);
        if material == ItemKind::Air {
            name.error("an item cannot be made of air");
        }
        Some(Self { material, glows })
    }
}
