//! A skin at one moment, as the dyed and trimmed leather that a client can draw.

use rungstone_core::config::unknown;
use rungstone_core::goods::inventory::item::{self, Piece};
use rungstone_core::model::minecraft::{ItemKind, ItemStack, Named, RgbColor, title};
use rungstone_core::prelude::*;

use super::Skin;

pub(super) const PATTERNS: [&str; 16] = [
    "coast",
    "dune",
    "eye",
    "host",
    "raiser",
    "rib",
    "sentry",
    "shaper",
    "silence",
    "snout",
    "spire",
    "tide",
    "vex",
    "ward",
    "wayfinder",
    "wild",
];
pub(super) const MATERIALS: [&str; 10] = [
    "amethyst",
    "copper",
    "diamond",
    "emerald",
    "gold",
    "iron",
    "lapis",
    "netherite",
    "quartz",
    "redstone",
];

const LEATHER: [ItemKind; 4] = [
    ItemKind::LeatherHelmet,
    ItemKind::LeatherChestplate,
    ItemKind::LeatherLeggings,
    ItemKind::LeatherBoots,
];
/// Hides the leather's own armor value, its dye and its trim from the tooltip.
const HIDDEN_LINES: i32 = 2 | 64 | 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::armorskin) struct Look {
    pub(super) colour: RgbColor,
    /// The pattern and the material.
    pub(super) trim: Option<(&'static str, &'static str)>,
}

/// One of `names`. Another only decorates, so it is a warning.
pub(super) fn trim_name(field: &Field, what: &str, names: &[&'static str]) -> Option<&'static str> {
    let name = super::word(field)?;
    let found = names
        .iter()
        .copied()
        .find(|known| *known == name.trim_start_matches("minecraft:"));
    if found.is_none() {
        field.warn(unknown(what, &name, names));
    }
    found
}

impl Look {
    pub(in crate::armorskin) fn on(self, piece: Piece) -> ItemStack {
        self.paint(item::one(LEATHER[piece as usize]))
    }

    /// In place of a real piece, with its name, its lore and its shimmer.
    pub(in crate::armorskin) fn over(self, piece: Piece, real: &ItemStack) -> ItemStack {
        let mut stack = real.clone().with_item(LEATHER[piece as usize]);
        item::mark_for_show(&mut stack);
        let name = Styled::from(title(real.item.key())).to_item_json();
        item::edit_section(&mut stack, "display", |display| {
            _ = display.entry("Name").or_insert(name)
        });
        self.paint(stack)
    }

    fn paint(self, mut stack: ItemStack) -> ItemStack {
        self.repaint(&mut stack, None);
        stack
            .nbt
            .get_or_insert_default()
            .insert("HideFlags", HIDDEN_LINES);
        stack
    }

    /// Changes only what differs from `before`.
    pub(in crate::armorskin) fn repaint(self, stack: &mut ItemStack, before: Option<Self>) {
        if before.is_none_or(|before| before.colour != self.colour) {
            let colour = item::packed(self.colour);
            item::edit_section(stack, "display", |it| _ = it.insert("color", colour));
        }
        if before.is_none_or(|before| before.trim != self.trim) {
            item::edit_section(stack, "Trim", |trim| {
                trim.clear();
                if let Some((pattern, material)) = self.trim {
                    trim.insert("pattern", format!("minecraft:{pattern}"));
                    trim.insert("material", format!("minecraft:{material}"));
                }
            });
        }
    }
}

impl Skin {
    /// For a menu: on `piece` if the skin fits it, and otherwise its icon or its largest piece.
    pub(in crate::armorskin) fn preview(&self, piece: Option<Piece>, tick: u64) -> ItemStack {
        let fitting = piece.filter(|piece| self.pieces.contains(piece));
        if let (None, Some(icon)) = (fitting, self.icon.filter(|icon| !LEATHER.contains(icon))) {
            return item::one(icon);
        }
        let largest = self
            .pieces
            .iter()
            .copied()
            .min_by_key(|&piece| piece != Piece::Chestplate);
        let piece = fitting
            .or(self.icon.and_then(Piece::of))
            .or(largest)
            .unwrap_or(Piece::Chestplate);
        self.looks(tick)[piece as usize].on(piece)
    }
}
