//! What can be said of one stack.

use super::layout::ARMOR;
use crate::model::minecraft::{Compound, ItemKind, ItemStack, List, RgbColor, Tag, title};
use crate::text::Styled;

/// The key of the data that only the server writes: on crate keys, skin items and skinned armor.
const MARKS: &str = "rungstone";

/// The mark of a stack that is only drawn.
const FOR_SHOW: &str = "for-show";

/// What one slot holds.
pub type Slot = Option<ItemStack>;

/// A piece of armor, or the place where it is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Piece {
    Helmet,
    Chestplate,
    Leggings,
    Boots,
}

impl Piece {
    /// From the head down, which is also the order of their slots.
    pub const ALL: [Self; 4] = [Self::Helmet, Self::Chestplate, Self::Leggings, Self::Boots];

    pub fn name(self) -> &'static str {
        ["helmet", "chestplate", "leggings", "boots"][self as usize]
    }

    pub fn slot(self) -> usize {
        ARMOR.start + self as usize
    }

    /// The piece that an item of armor is.
    pub fn of(kind: ItemKind) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|piece| kind.to_str().ends_with(piece.name()))
    }

    /// Where an item can be worn, armor or not.
    pub fn place_of(kind: ItemKind) -> Option<Self> {
        let name = kind.to_str();
        match kind {
            ItemKind::Elytra => Some(Self::Chestplate),
            ItemKind::CarvedPumpkin => Some(Self::Helmet),
            _ if name.ends_with("_head") || name.ends_with("_skull") => Some(Self::Helmet),
            _ => Self::of(kind),
        }
    }
}

/// A stack of one plain item.
pub fn one(kind: ItemKind) -> ItemStack {
    ItemStack::new(kind, 1, None)
}

pub fn can_stack(a: &ItemStack, b: &ItemStack) -> bool {
    a.item == b.item && a.nbt == b.nbt
}

/// Takes up to `count` items off a slot.
pub fn split(slot: &mut Slot, count: u8) -> Slot {
    match slot {
        _ if count == 0 => None,
        Some(stack) if stack.count() > count => {
            stack.set_count(stack.count() - count);
            Some(stack.clone().with_count(count))
        }
        _ => slot.take(),
    }
}

/// Moves up to `count` items onto `to`, which may end with `limit`, and says how many moved.
pub(super) fn pour(from: &mut Slot, to: &mut Slot, count: u8, limit: u8) -> u8 {
    let Some(stack) = from else { return 0 };
    let there = match to {
        Some(there) if !can_stack(there, stack) => return 0,
        Some(there) => there.count(),
        None => 0,
    };
    let room = limit.min(stack.item.max_stack()).saturating_sub(there);
    let Some(moved) = split(from, count.min(room)) else {
        return 0;
    };
    let count = moved.count();
    *to = Some(moved.with_count(there + count));
    count
}

/// Whether it is only its material, and so may be sold or handed in as that. A name, an
/// enchantment or any other data makes it more than that.
pub fn is_plain(stack: &ItemStack) -> bool {
    // The game adds these by itself.
    let says_nothing = |(key, value): (&String, &Tag)| {
        ["Damage", "RepairCost"].contains(&key.as_str()) && whole_number(value) == Some(0)
    };
    stack.nbt.iter().flat_map(Compound::iter).all(says_nothing)
}

/// Whether it is a key, a skin item or skinned armor.
pub fn is_marked(stack: &ItemStack) -> bool {
    marks(stack).is_some()
}

/// The words of its own name, or else of its material.
pub(super) fn name(stack: &ItemStack) -> String {
    fn words(text: &serde_json::Value) -> String {
        let own = text.as_str().or(text["text"].as_str()).unwrap_or_default();
        let parts = text
            .as_array()
            .or(text["extra"].as_array())
            .into_iter()
            .flatten();
        parts.fold(own.to_owned(), |all, part| all + &words(part))
    }
    let own = || {
        let Tag::Compound(display) = stack.nbt.as_ref()?.get("display")? else {
            return None;
        };
        let Tag::String(json) = display.get("Name")? else {
            return None;
        };
        Some(words(&serde_json::from_str(json).ok()?))
    };
    own().unwrap_or_else(|| title(stack.item.to_str()))
}

pub(super) fn marks(stack: &ItemStack) -> Option<&Tag> {
    stack.nbt.as_ref()?.get(MARKS)
}

/// Reads a mark: a text that only the server can write on an item.
pub fn mark<'a>(stack: &'a ItemStack, key: &str) -> Option<&'a str> {
    let Tag::Compound(marks) = marks(stack)? else {
        return None;
    };
    if let Tag::String(value) = marks.get(key)? {
        Some(value)
    } else {
        None
    }
}

pub fn set_mark(stack: &mut ItemStack, key: &str, value: &str) {
    edit_section(stack, MARKS, |marks| {
        marks.insert(key, value);
    });
}

pub fn remove_marks(stack: &mut ItemStack) {
    if let Some(nbt) = &mut stack.nbt {
        nbt.remove(MARKS);
    }
    stack.nbt.take_if(|nbt| nbt.is_empty());
}

/// For a menu's icon or a costume, which must not become an item if a creative client sends it
/// back. It loses its other marks.
pub fn mark_for_show(stack: &mut ItemStack) {
    remove_marks(stack);
    set_mark(stack, FOR_SHOW, "");
}

pub(super) fn is_for_show(stack: &ItemStack) -> bool {
    mark(stack, FOR_SHOW).is_some()
}

/// Changes the compound under `key` in a stack's NBT. One that ends up empty is removed.
pub fn edit_section(stack: &mut ItemStack, key: &str, edit: impl FnOnce(&mut Compound)) {
    let nbt = stack.nbt.get_or_insert_default();
    if !matches!(nbt.get(key), Some(Tag::Compound(_))) {
        nbt.insert(key, Compound::new());
    }
    if let Some(Tag::Compound(section)) = nbt.get_mut(key) {
        edit(section);
        if section.is_empty() {
            nbt.remove(key);
        }
    }
    stack.nbt.take_if(|nbt| nbt.is_empty());
}

/// Sets a stack's name and lore. An empty name or lore leaves the item's own.
pub fn label(stack: &mut ItemStack, name: &Styled, lore: &Styled) {
    edit_section(stack, "display", |display| {
        if !name.is_empty() {
            display.insert("Name", name.to_item_json());
        }
        if !lore.is_empty() {
            let lines = lore.lines().iter().map(Styled::to_item_json).collect();
            display.insert("Lore", List::String(lines));
        }
    });
}

/// `stack`, with the name and the lore of `usual` where it has none of its own.
pub fn over(mut stack: ItemStack, usual: &ItemStack) -> ItemStack {
    if let Some(Tag::Compound(labels)) = usual.nbt.as_ref().and_then(|nbt| nbt.get("display")) {
        edit_section(&mut stack, "display", |display| {
            for (key, label) in labels {
                display.entry(key.clone()).or_insert(label.clone());
            }
        });
    }
    stack
}

/// Adds a line at the end of the lore, or with `None` takes the last one off.
pub fn set_last_lore(stack: &mut ItemStack, line: Option<&Styled>) {
    edit_section(stack, "display", |display| {
        let mut lines = match display.remove("Lore") {
            Some(Tag::List(List::String(lines))) => lines,
            _ => Vec::new(),
        };
        match line {
            Some(line) => lines.push(line.to_item_json()),
            None => {
                lines.pop();
            }
        }
        if !lines.is_empty() {
            display.insert("Lore", List::String(lines));
        }
    });
}

/// Hides the game's own tooltip lines, and may add the shimmer of an enchantment.
pub fn hide_tooltip(stack: &mut ItemStack, glows: bool) {
    let nbt = stack.nbt.get_or_insert_default();
    nbt.insert("HideFlags", 255);
    if glows {
        nbt.insert("Enchantments", List::Compound(vec![Compound::new()]));
    }
}

/// The level of an enchantment such as `efficiency`; 0 without it.
pub fn enchantment(stack: &ItemStack, name: &str) -> i32 {
    let all = stack.nbt.as_ref().and_then(|nbt| nbt.get("Enchantments"));
    let Some(Tag::List(List::Compound(all))) = all else {
        return 0;
    };
    let is_named = |entry: &&Compound| match entry.get("id") {
        Some(Tag::String(id)) => id.trim_start_matches("minecraft:") == name,
        _ => false,
    };
    let level = all.iter().find(is_named).and_then(|entry| entry.get("lvl"));
    level.and_then(whole_number).unwrap_or(0).clamp(0, 255)
}

pub(super) fn whole_number(tag: &Tag) -> Option<i32> {
    match *tag {
        Tag::Byte(number) => Some(number.into()),
        Tag::Short(number) => Some(number.into()),
        Tag::Int(number) => Some(number),
        _ => None,
    }
}

/// A colour as item data holds it.
pub fn packed(colour: RgbColor) -> i32 {
    i32::from_be_bytes([0, colour.r, colour.g, colour.b])
}
