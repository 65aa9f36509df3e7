//! A skin at one moment, as the dyed and trimmed leather that a client can draw.

use rungstone_core::goods::inventory::item::{self, Piece};
use rungstone_core::model::minecraft::{ItemKind, ItemStack, Named, RgbColor, title};
use rungstone_core::prelude::*;

/// From the head down.
pub(super) const LEATHER: [ItemKind; 4] = [
    ItemKind::LeatherHelmet,
    ItemKind::LeatherChestplate,
    ItemKind::LeatherLeggings,
    ItemKind::LeatherBoots,
];
/// Hides the leather's own armor value, its dye and its trim from the tooltip.
const HIDE_FLAGS: i32 = 2 | 64 | 128;

/// The dye and the trim of one piece in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::armorskin) struct Look {
    pub(super) colour: RgbColor,
    pub(super) trim: Option<Trim>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Trim {
    pub(super) pattern: &'static str,
    pub(super) material: &'static str,
}

impl Look {
    /// A new piece of leather armor with this look.
    pub(in crate::armorskin) fn to_leather(self, piece: Piece) -> ItemStack {
        self.paint(item::one(LEATHER[piece as usize]))
    }

    /// Leather to show in place of a real piece. It keeps that piece's name, lore and glint.
    pub(in crate::armorskin) fn in_place_of(self, piece: Piece, real: &ItemStack) -> ItemStack {
        let mut stack = real.clone().with_item(LEATHER[piece as usize]);
        item::mark_for_show(&mut stack);
        let name = Styled::from(title(real.item.key())).to_item_json();
        item::edit_section(&mut stack, "display", |display| {
            display.entry("Name").or_insert(name);
        });
        self.paint(stack)
    }

    fn paint(self, mut stack: ItemStack) -> ItemStack {
        self.repaint(&mut stack, None);
        let nbt = stack.nbt.get_or_insert_default();
        nbt.insert("HideFlags", HIDE_FLAGS);
        stack
    }

    /// Changes only what differs from `before`.
    pub(in crate::armorskin) fn repaint(self, stack: &mut ItemStack, before: Option<Self>) {
        if before.is_none_or(|before| before.colour != self.colour) {
            item::edit_section(stack, "display", |display| {
                display.insert("color", item::packed(self.colour));
            });
        }
        if before.is_none_or(|before| before.trim != self.trim) {
            item::edit_section(stack, "Trim", |section| {
                section.clear();
                if let Some(Trim { pattern, material }) = self.trim {
                    section.insert("pattern", format!("minecraft:{pattern}"));
                    section.insert("material", format!("minecraft:{material}"));
                }
            });
        }
    }
}
