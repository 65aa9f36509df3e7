//! `skins.yml` and `animations.yml`

mod animation;
mod look;

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexMap;
use rungstone_core::commands::args;
use rungstone_core::config::unknown;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::{ItemKind, RgbColor, Vec3};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;
use rungstone_core::runtime::clock::TICKS_PER_SECOND;
use rungstone_core::view::effect::{Effect, Particles, SoundEffect};

use self::animation::Animation;
pub(super) use self::look::Look;
use self::look::{MATERIALS, PATTERNS, trim_name};
use crate::armorskin::crates::Tier;
use crate::armorskin::settings::Settings;

const UNDYED_LEATHER: RgbColor = RgbColor::new(0xa0, 0x65, 0x40);

#[derive(Default)]
pub(super) struct Catalogue(pub(super) IndexMap<String, Arc<Skin>>);

pub(super) struct Skin {
    pub(super) id: String,
    pub(super) name: Styled,
    pub(super) tier: Arc<Tier>,
    /// To buying it. The price is its own, or else its tier's; without one it is not for sale.
    pub(super) gate: Gate,
    /// From the head down.
    pub(super) pieces: Vec<Piece>,
    icon: Option<ItemKind>,
    plain: Look,
    animation: Option<Animation>,
    /// While any piece wears it, and while every piece that it fits does.
    pub(super) worn: Effects,
    pub(super) set: Effects,
}

pub(super) struct Effects {
    pub(super) on_start: Actions,
    pub(super) on_end: Actions,
    /// Played once in so many ticks.
    pub(super) ambient: Option<(u64, Vec<Effect<Styled>>)>,
}

pub(super) const SKIN: Arg<Arc<Skin>> = Arg::new("skin", |world, text| {
    let catalogue = world.config::<Catalogue>();
    catalogue
        .0
        .get(&text.to_lowercase())
        .cloned()
        .ok_or_else(|| args::unknown(text, catalogue.0.keys()))
})
.one_of(|world| world.config::<Catalogue>().0.keys().cloned().collect());

pub(super) fn piece_names() -> [(&'static str, Piece); 4] {
    Piece::ALL.map(|piece| (piece.name(), piece))
}

impl Config for Catalogue {
    fn load(loader: &Loader) -> Self {
        let settings = loader.world().config::<Settings>();
        let presets = loader.read(
            "modules/armorskin/animations.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let presets = file.get("animations").definitions().into_iter();
                presets
                    .filter_map(|(id, field)| Some((id, field.required()?)))
                    .collect()
            },
        );
        loader.read(
            "modules/armorskin/skins.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let skins = file.guarded("skins").definitions().into_iter();
                Self(
                    skins
                        .map(|(id, it)| {
                            (
                                id.clone(),
                                Arc::new(read_skin(id, &it, &settings, &presets)),
                            )
                        })
                        .collect(),
                )
            },
        )
    }
}

fn word(field: &Field) -> Option<String> {
    field
        .optional::<String>()
        .map(|it| it.trim().to_lowercase())
        .filter(|it| !it.is_empty())
}

fn read_skin(
    id: String,
    field: &Field,
    settings: &Settings,
    presets: &HashMap<String, Animation>,
) -> Skin {
    let (tier, effects, icon) = (
        read_tier(&field.guarded("tier"), settings),
        field.get("effects"),
        field.get("icon"),
    );
    let listed: Vec<_> = field
        .get("pieces")
        .list()
        .iter()
        .filter_map(|it| it.choice("piece", &piece_names()))
        .collect();
    let colour = Some(field.get("color"))
        .filter(|it| !it.is_set() || !it.is_empty())
        .and_then(|it| it.optional());
    let price = field.guarded("price").optional();
    let price = price.or_else(|| settings.tier_prices.get(&tier.id).cloned());
    Skin {
        name: field
            .get("name")
            .or(Styled::from(&id))
            .coloured(tier.colour),
        gate: Gate {
            price,
            ..Gate::around(field)
        },
        pieces: Piece::ALL
            .into_iter()
            .filter(|piece| listed.is_empty() || listed.contains(piece))
            .collect(),
        icon: word(&icon).map(|name| icon.name_or(&name, ItemKind::LeatherChestplate)),
        plain: Look {
            colour: colour.unwrap_or(UNDYED_LEATHER),
            trim: read_trim(field),
        },
        animation: read_animation(&field.get("animation"), presets),
        worn: read_effects(&effects, "on-equip", "on-unequip"),
        set: read_effects(&effects.get("set"), "on-complete", "on-break"),
        tier,
        id,
    }
}

/// One that names no tier is common, and one that names a tier that is gone is of the first.
fn read_tier(field: &Field, settings: &Settings) -> Arc<Tier> {
    let (crates, named) = (&settings.crates, word(field));
    let found = crates.tier(named.as_deref().unwrap_or("common"));
    if let (None, Some(named)) = (found, &named) {
        field.warn(format!(
            "{}; the skin counts as the first tier",
            unknown("tier", named, crates.tier_ids())
        ));
    }
    found.or(crates.tiers.first()).cloned().unwrap_or_default()
}

fn read_trim(skin: &Field) -> Option<(&'static str, &'static str)> {
    let (pattern, material) = (skin.get("trim-pattern"), skin.get("trim-material"));
    if pattern.is_empty() != material.is_empty() {
        skin.warn("a trim needs both `trim-pattern` and `trim-material`, so none is drawn");
    }
    trim_name(&pattern, "trim pattern", &PATTERNS).zip(trim_name(
        &material,
        "trim material",
        &MATERIALS,
    ))
}

fn read_animation(field: &Field, presets: &HashMap<String, Animation>) -> Option<Animation> {
    let name = word(field)?;
    let animation = presets
        .get(&name)
        .cloned()
        .or_else(|| Animation::bare(&name, field));
    if animation.is_none() {
        let known = presets.keys().map(String::as_str).chain(animation::TYPES);
        field.warn(format!(
            "{}; the skin stands still",
            unknown("animation", &name, known)
        ));
    }
    animation
}

/// Seconds in a file, as at least one tick.
pub(super) fn ticks(field: &Field, default_seconds: f64) -> u64 {
    (field.within(0.0..=3600.0).unwrap_or(default_seconds) * TICKS_PER_SECOND as f64)
        .round()
        .max(1.0) as u64
}

fn read_effects(field: &Field, on_start: &str, on_end: &str) -> Effects {
    let ambient = field.get("ambient");
    let part = |key| Some(ambient.get(key)).filter(|it| !it.is_empty());
    let spread = ambient.get("radius").within(0.0..=16.0).map(Vec3::splat);
    let particles = part("particle").and_then(|it| it.optional::<Particles>());
    let particles = particles.map(|it| {
        Effect::Particles(Particles {
            spread: spread.unwrap_or(it.spread),
            ..it
        })
    });
    let sound = part("sound")
        .and_then(|it| it.optional::<SoundEffect>())
        .map(Effect::Sound);
    let (every, effects) = (
        ticks(&ambient.get("interval"), 1.0),
        particles.into_iter().chain(sound).collect::<Vec<_>>(),
    );
    Effects {
        on_start: Actions::effects(&field.get(on_start)),
        on_end: Actions::effects(&field.get(on_end)),
        ambient: (!effects.is_empty()).then_some((every, effects)),
    }
}

impl Skin {
    /// From the head down. It depends only on the server's tick, so all wearers agree.
    pub(super) fn looks(&self, tick: u64) -> [Look; 4] {
        Piece::ALL.map(|piece| {
            self.animation
                .as_ref()
                .map_or(self.plain, |it| it.look(self.plain, tick, piece))
        })
    }

    pub(super) fn tokens(&self) -> Tokens {
        Tokens::new()
            .with("skin", &self.id)
            .with("name", &self.name)
            .with("reward", &self.name)
            .with("tier", &self.tier.name)
    }
}
