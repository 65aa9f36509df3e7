//! An item as the game writes it since 1.20.5: `{id: …, count: …, components: {…}}`.

use rungstone_core::model::minecraft::text_styles::DECORATIONS;
use rungstone_core::model::minecraft::{Compound, Fields, Tag, from_snbt_str};
use rungstone_map::block_entities::text;
use serde_json::Value;

use super::item::Item;

/// These change nothing that a player could miss.
const UNSEEN: [&str; 5] = [
    "tooltip_display",
    "hide_tooltip",
    "hide_additional_tooltip",
    "repair_cost",
    "rarity",
];

pub(crate) fn read_saved_item(snbt: &str) -> Result<Item, String> {
    let Ok(Tag::Compound(saved)) = from_snbt_str(snbt) else {
        return Err("its item is saved in a form that cannot be read".to_owned());
    };
    let mut item = Item::new(saved.string("id").unwrap_or_default())?;
    item.amount = saved
        .int("count")
        .or(saved.int("Count"))
        .unwrap_or(1)
        .into();
    // Before 1.20.5 an item's data was as it is here.
    item.data = saved.compound("tag").cloned().unwrap_or_default();
    if let Some(components) = saved.compound("components") {
        for key in components.keys() {
            let name = key.trim_start_matches("minecraft:");
            if !UNSEEN.contains(&name) && add(&mut item, name, components, key).is_none() {
                item.lost.push(name.to_owned());
            }
        }
    }
    Ok(item)
}

fn add(item: &mut Item, name: &str, components: &Compound, key: &str) -> Option<()> {
    let section = components.compound(key);
    match (name, components.get(key)?) {
        ("custom_name" | "item_name", words) => item.keys.set("name", markup(words)),
        ("lore", Tag::List(lines)) => {
            let lines: Vec<_> = text::items(lines).iter().map(markup).collect();
            item.keys.set("lore", lines);
        }
        ("enchantments" | "stored_enchantments", Tag::Compound(all)) => {
            let levels = all.compound("levels").unwrap_or(all);
            for name in levels.keys().filter(|&name| name != "show_in_tooltip") {
                item.add_detail(name, &levels.int(name)?.to_string());
            }
        }
        ("unbreakable", _) => item.keys.set("unbreakable", true),
        ("enchantment_glint_override", _) => item.keys.set("glow", components.is_set(key)),
        ("custom_model_data", _) => item.keys.set("custom-model-data", components.int(key)?),
        ("damage", _) => _ = item.data.insert("Damage", components.int(key)?),
        ("trim", Tag::Compound(trim)) => _ = item.data.insert("Trim", trim.clone()),
        ("potion_contents", _) => _ = item.data.insert("Potion", section?.string("potion")?),
        ("dyed_color", _) => {
            let rgb = components.int(key).or_else(|| section?.int("rgb"))?;
            item.keys.set("color", format!("#{:06x}", rgb & 0xff_ffff));
        }
        ("profile", _) => {
            let textures = section?.compounds("properties").first()?.string("value")?;
            item.keys.set("head", textures);
        }
        _ => return None,
    }
    Some(())
}

/// Until 1.21.5 the words were JSON in a string.
fn markup(words: &Tag) -> String {
    let json = match words {
        Tag::String(saved) => text::from_json(saved),
        saved => text::from_nbt(saved),
    };
    let line: Value = serde_json::from_str(&json).unwrap_or_default();
    let parts = line["extra"].as_array().cloned().unwrap_or(vec![line]);
    let with_tags = |part: &Value| {
        let styles = DECORATIONS.into_iter().filter(|&style| part[style] == true);
        let tags = part["color"].as_str().into_iter().chain(styles);
        let tags: String = tags.map(|tag| format!("<{tag}>")).collect();
        format!("{tags}{}", part["text"].as_str().unwrap_or_default())
    };
    Vec::from_iter(parts.iter().map(with_tags)).join("<reset>")
}
