//! All skins, read from `skins.yml` and `animations.yml`.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexMap;
use rungstone_core::commands::args;
use rungstone_core::config::unknown;
use rungstone_core::crates::{CrateSettings, Tier};
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::{ItemKind, RgbColor};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;

use super::animation::Animation;
use super::effects::Effects;
use super::fields::{piece_names, read_name, read_trim_material, read_trim_pattern};
use super::keys::{ANIMATIONS_FILE, SKINS_FILE};
use super::look::{Look, Trim};
use super::motion;
use super::skin::Skin;
use crate::armorskin::settings::Settings;

const UNDYED_LEATHER: RgbColor = RgbColor::new(0xa0, 0x65, 0x40);

/// The `<skin>` of a command.
pub(in crate::armorskin) const SKIN: Arg<Arc<Skin>> = Arg::new("skin", parse_skin)
    .one_of(|world| world.config::<Catalogue>().ids().cloned().collect());

/// Every skin by its id, in the order of the file.
#[derive(Default)]
pub(in crate::armorskin) struct Catalogue(IndexMap<String, Arc<Skin>>);

/// The animations of `animations.yml`, by their ids.
type Presets = HashMap<String, Animation>;

impl Catalogue {
    pub(in crate::armorskin) fn get(&self, id: &str) -> Option<&Arc<Skin>> {
        self.0.get(id)
    }

    pub(in crate::armorskin) fn skins(&self) -> impl Iterator<Item = &Arc<Skin>> {
        self.0.values()
    }

    pub(in crate::armorskin) fn ids(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }
}

fn parse_skin(world: &World, text: &str) -> Result<Arc<Skin>, Notice> {
    let catalogue = world.config::<Catalogue>();
    match catalogue.get(&text.to_lowercase()) {
        Some(skin) => Ok(skin.clone()),
        None => Err(args::unknown(text, catalogue.ids())),
    }
}

impl Config for Catalogue {
    fn load(loader: &Loader) -> Self {
        let settings = loader.world().config::<Settings>();
        let presets = loader.read(
            "modules/armorskin/animations.yml",
            ANIMATIONS_FILE,
            read_presets,
        );
        loader.read("modules/armorskin/skins.yml", SKINS_FILE, |file| {
            let mut skins = IndexMap::new();
            for (id, field) in file.get("skins").definitions() {
                let skin = read_skin(id.clone(), &field, &settings, &presets);
                skins.insert(id, Arc::new(skin));
            }
            Self(skins)
        })
    }
}

fn read_presets(file: &Field) -> Presets {
    let definitions = file.get("animations").definitions().into_iter();
    definitions
        .filter_map(|(id, field)| Some((id, field.required()?)))
        .collect()
}

fn read_skin(id: String, field: &Field, settings: &Settings, presets: &Presets) -> Skin {
    let tier = read_tier(&field.get("tier"), &settings.crate_settings);
    let effects = field.get("effects");
    let icon = field.get("icon");
    let pieces = read_pieces(&field.get("pieces"));
    let colour = read_colour(&field.get("color"));
    let own_price =
        Some(field.get("price")).filter(|price| price.is_section() || price.text() != Some(""));
    let own_price = own_price.and_then(|price| price.optional());
    let price = own_price.or_else(|| settings.tier_prices.get(&tier.id).cloned());
    Skin {
        name: field
            .get("name")
            .or(Styled::from(&id))
            .coloured(tier.colour),
        purchase_gate: Gate {
            price,
            ..Gate::empty_for(field)
        },
        pieces,
        icon: read_icon(&icon),
        base_look: Look {
            colour,
            trim: read_trim(field),
        },
        animation: read_animation(&field.get("animation"), presets),
        worn_effects: Effects::read(&effects, "on-equip", "on-unequip"),
        set_effects: Effects::read(&effects.get("set"), "on-complete", "on-break"),
        tier,
        id,
    }
}

/// A skin that names no tier is common. One whose tier is gone counts as the first tier.
fn read_tier(field: &Field, crate_settings: &CrateSettings) -> Arc<Tier> {
    let name = read_name(field);
    if let Some(tier) = crate_settings.tier(name.as_deref().unwrap_or("common")) {
        return tier.clone();
    }
    if let Some(name) = name {
        let problem = unknown("tier", &name, crate_settings.tier_ids());
        field.warn(format!("{problem}; the skin counts as the first tier"));
    } else if crate_settings.tiers.len() > 1 {
        field.warn("is missing, and no tier is called `common`; the skin counts as the first tier");
    }
    crate_settings.tiers.first().cloned().unwrap_or_default()
}

/// An empty list means all four pieces.
fn read_pieces(field: &Field) -> Vec<Piece> {
    let listed: Vec<_> = field
        .list()
        .iter()
        .filter_map(|entry| entry.choice("piece", &piece_names()))
        .collect();
    Piece::ALL
        .into_iter()
        .filter(|piece| listed.is_empty() || listed.contains(piece))
        .collect()
}

fn read_colour(field: &Field) -> RgbColor {
    if field.is_set() && field.is_empty() {
        return UNDYED_LEATHER;
    }
    field.optional().unwrap_or(UNDYED_LEATHER)
}

fn read_icon(field: &Field) -> Option<ItemKind> {
    let name = read_name(field)?;
    Some(field.name_or(&name, ItemKind::LeatherChestplate))
}

fn read_trim(skin: &Field) -> Option<Trim> {
    let pattern = skin.get("trim-pattern");
    let material = skin.get("trim-material");
    if pattern.is_empty() != material.is_empty() {
        skin.warn("a trim needs both `trim-pattern` and `trim-material`, so none is drawn");
    }
    // Both are read before either is given up on, so that both can warn.
    let pattern = read_trim_pattern(&pattern);
    let material = read_trim_material(&material);
    Some(Trim {
        pattern: pattern?,
        material: material?,
    })
}

/// The name is that of a preset, or of a type with all its defaults.
fn read_animation(field: &Field, presets: &Presets) -> Option<Animation> {
    let name = read_name(field)?;
    if let Some(preset) = presets.get(&name) {
        return Some(preset.clone());
    }
    let animation = Animation::with_defaults(&name, field);
    if animation.is_none() {
        let known = presets.keys().map(String::as_str).chain(motion::TYPES);
        let problem = unknown("animation", &name, known);
        field.warn(format!("{problem}; the skin stands still"));
    }
    animation
}
