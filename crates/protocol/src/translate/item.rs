//! Item stacks. What 1.20.1 keeps in one NBT tag, a newer client wants as components.

use std::collections::BTreeMap;

use anyhow::Result;
use rungstone_model::minecraft::Fields;
use valence_nbt::Compound;
use valence_protocol::{ItemKind, ItemStack, VarInt};

use super::mappings::Mappings;
use super::names::bare;
use super::player_head::HeadOwner;
use super::text::text_to_nbt;
use crate::wire::Packets;

/// It carries the whole tag, so that a creative client gives back the stack that it was given.
pub(super) const CUSTOM_DATA: &str = "custom_data";
/// The most lines of lore, and explosions of a rocket, that a client takes.
const LONGEST_LIST: usize = 256;

/// For each bit of `HideFlags`, the components whose lines it hides.
const HIDDEN_BY_FLAG: [&[&str]; 8] = [
    &["enchantments"],
    &["attribute_modifiers"],
    &["unbreakable"],
    &["can_break"],
    &["can_place_on"],
    &[
        "banner_patterns",
        "bees",
        "block_entity_data",
        "block_state",
        "bundle_contents",
        "charged_projectiles",
        "container",
        "firework_explosion",
        "fireworks",
        "instrument",
        "jukebox_playable",
        "map_id",
        "painting/variant",
        "pot_decorations",
        "potion_contents",
        "profile",
        "stored_enchantments",
        "written_book_content",
    ],
    &["dyed_color"],
    &["trim"],
];

pub(super) fn write_item(
    stack: Option<&ItemStack>,
    mappings: &Mappings,
    to: &mut Packets,
) -> Result<()> {
    let Some(stack) = stack.filter(|stack| stack.item != ItemKind::Air) else {
        return to.var_int(0);
    };
    to.var_int(stack.count().into())?;
    to.var_int(item_id(stack, mappings)?)?;
    write_components(stack, mappings, to)
}

pub(super) fn item_id(stack: &ItemStack, mappings: &Mappings) -> Result<i32> {
    mappings
        .version
        .original_ids
        .item
        .get(stack.item.to_raw().into())
}

pub(super) fn write_components(
    stack: &ItemStack,
    mappings: &Mappings,
    to: &mut Packets,
) -> Result<()> {
    let mut components = Components {
        mappings,
        written: Packets::default(),
    };
    if let Some(tag) = stack.nbt.as_ref().filter(|tag| !tag.is_empty()) {
        components.add(CUSTOM_DATA)?.nbt(tag)?;
        components.add_display(tag)?;
        components.add_numbers(tag)?;
        components.add_enchantments(tag)?;
        components.add_trim(tag)?;
        components.add_contents(tag)?;
        components.add_hidden_lines(tag)?;
    }
    let removed = 0;
    to.length(components.written.iter().count())?;
    to.length(removed)?;
    for component in components.written.iter() {
        to.bytes(component);
    }
    Ok(())
}

/// The level of Efficiency; 0 without it.
pub(super) fn efficiency(stack: Option<&ItemStack>) -> u8 {
    let Some(tag) = stack.and_then(|stack| stack.nbt.as_ref()) else {
        return 0;
    };
    let mut all = enchantments(tag, "Enchantments");
    all.find(|&(name, _)| name == "efficiency")
        .map_or(0, |(_, level)| level)
}

fn enchantments<'a>(tag: &'a Compound, key: &str) -> impl Iterator<Item = (&'a str, u8)> {
    let enchantment = |entry: &'a Compound| {
        Some((
            bare(entry.string("id")?),
            entry.int("lvl")?.clamp(0, 255) as u8,
        ))
    };
    tag.compounds(key)
        .iter()
        .filter_map(enchantment)
        .filter(|&(_, level)| level > 0)
}

struct Components<'a> {
    mappings: &'a Mappings,
    /// Like a packet, each is an id and its data.
    written: Packets,
}

impl Components<'_> {
    fn add(&mut self, name: &str) -> Result<&mut Packets> {
        self.written
            .start(self.mappings.version.ids.data_component_type.id(name)?)?;
        Ok(&mut self.written)
    }

    fn add_display(&mut self, tag: &Compound) -> Result<()> {
        let Some(display) = tag.compound("display") else {
            return Ok(());
        };
        let version = self.mappings.version;
        if let Some(name) = display.string("Name") {
            self.add("custom_name")?.nbt(&text_to_nbt(name, version))?;
        }
        let lines = first_few(display.strings("Lore"));
        if !lines.is_empty() {
            let lore = self.add("lore")?;
            lore.length(lines.len())?;
            for line in lines {
                lore.nbt(&text_to_nbt(line, version))?;
            }
        }
        if let Some(colour) = display.int("color") {
            self.add("dyed_color")?.write(colour)?;
        }
        Ok(())
    }

    fn add_numbers(&mut self, tag: &Compound) -> Result<()> {
        if let Some(damage @ 1..) = tag.int("Damage") {
            self.add("damage")?.var_int(damage)?;
        }
        if tag.is_set("Unbreakable") {
            self.add("unbreakable")?;
        }
        if let Some(model) = tag.int("CustomModelData") {
            let no_flags_strings_or_colours = [VarInt(0); 3];
            self.add("custom_model_data")?
                .write((vec![model as f32], no_flags_strings_or_colours))?;
        }
        Ok(())
    }

    fn add_enchantments(&mut self, tag: &Compound) -> Result<()> {
        let lists = [
            ("Enchantments", "enchantments"),
            ("StoredEnchantments", "stored_enchantments"),
        ];
        let Mappings {
            version,
            registries,
            ..
        } = self.mappings;
        for (key, component) in lists {
            let mut levels = BTreeMap::new();
            for (name, level) in enchantments(tag, key) {
                if let Ok(id) = registries.id("enchantment", version.renamed("enchantment", name)) {
                    levels.entry(id).or_insert(level);
                }
            }
            if !levels.is_empty() {
                let pairs = levels
                    .into_iter()
                    .map(|(id, level)| [VarInt(id), VarInt(level.into())]);
                self.add(component)?.write(pairs.collect::<Vec<_>>())?;
            } else if key == "Enchantments" && !tag.compounds(key).is_empty() {
                // In 1.20.1 any entry makes an item shimmer, which is how a menu's icon does.
                self.add("enchantment_glint_override")?.write(true)?;
            }
        }
        Ok(())
    }

    fn add_trim(&mut self, tag: &Compound) -> Result<()> {
        // 0 would say that the entry itself follows.
        let holder = |registry, key| {
            let name = tag.compound("Trim")?.string(key)?;
            Some(VarInt(
                self.mappings.registries.id(registry, name).ok()? + 1,
            ))
        };
        match holder("trim_material", "material").zip(holder("trim_pattern", "pattern")) {
            Some(trim) => self.add("trim")?.write(trim),
            None => Ok(()),
        }
    }

    /// Of a head, a potion or a rocket.
    fn add_contents(&mut self, tag: &Compound) -> Result<()> {
        if let Some(owner) = HeadOwner::of(tag) {
            owner.write(self.add("profile")?)?;
        }
        let potions = &self.mappings.version.ids.potion;
        let potion = tag
            .string("Potion")
            .and_then(|name| potions.id(bare(name)).ok());
        let colour = tag.int("CustomPotionColor");
        if potion.is_some() || colour.is_some() {
            let no_effects_or_name = (VarInt(0), false);
            self.add("potion_contents")?
                .write((potion.map(VarInt), colour, no_effects_or_name))?;
        }
        if let Some(rocket) = tag.compound("Fireworks") {
            let explosions = first_few(rocket.compounds("Explosions"));
            let fireworks = self.add("fireworks")?;
            fireworks.var_int(rocket.int("Flight").unwrap_or(0).clamp(0, 255))?;
            fireworks.length(explosions.len())?;
            for explosion in explosions {
                fireworks.var_int(explosion.int("Type").unwrap_or(0))?;
                fireworks.write((explosion.ints("Colors"), explosion.ints("FadeColors")))?;
                fireworks.write((explosion.is_set("Trail"), explosion.is_set("Flicker")))?;
            }
        }
        Ok(())
    }

    fn add_hidden_lines(&mut self, tag: &Compound) -> Result<()> {
        let flags = tag.int("HideFlags").unwrap_or(0);
        let types = &self.mappings.version.ids.data_component_type;
        let mut hidden = Vec::new();
        for (bit, components) in HIDDEN_BY_FLAG.into_iter().enumerate() {
            for name in components.iter().filter(|_| flags & (1 << bit) != 0) {
                hidden.push(VarInt(types.id(name)?));
            }
        }
        if hidden.is_empty() {
            return Ok(());
        }
        let hides_whole_tooltip = false;
        self.add("tooltip_display")?
            .write((hides_whole_tooltip, hidden))
    }
}

fn first_few<T>(list: &[T]) -> &[T] {
    &list[..list.len().min(LONGEST_LIST)]
}
