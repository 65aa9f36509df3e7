//! Reads `modules/world/config.yml`.

use std::path::{Component, Path};
use std::time::Duration;

use rungstone_core::config::{Folder, Key, Kind, STARTER, words};
use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::StartEvent;
use rungstone_core::runtime::game_rules::GameRules;
use rungstone_core::state::base_world;
use rungstone_core::state::holder::ThisServer;
use rungstone_map::Map;
use rungstone_map::blocks::Replacements;

use super::regions::{REGION_KEYS, Region};
use crate::terrain::{self, BaseSettings, Light};

pub(crate) const FILE: &str = "modules/world/config.yml";
const LIGHTS: [(&str, Light); 2] = [("natural", Light::Natural), ("full", Light::Full)];

const KEYS: &[Key] = &[
    Key::new(
        "base",
        Kind::Text,
        "`starter`, or the name of a world folder or a `.schem` file in the server folder. A \
         change takes effect at the next start.",
    )
    .default(STARTER)
    .guarded(),
    Key::new(
        "replace",
        Kind::Entries("saved block", &Kind::Text),
        "The block to show in the place of one that your map or a schematic has. A change takes \
         effect at the next start.",
    ),
    Key::new(
        "light",
        Kind::Choice(|| words(&LIGHTS)),
        "With `natural`, roofs give shade and lamps glow. With `full`, everything is evenly \
         bright. A change takes effect at the next start.",
    )
    .default("natural"),
    Key::new(
        "day-length",
        Kind::Duration,
        "How long a day and a night take together. In the game it is `20m`. With 0, the sun \
         stands still.",
    )
    .default("0"),
    Key::new(
        "spawn",
        Kind::Position,
        "The spawn, as `x,y,z`. Empty means the base world's own spawn, and `/setspawn` wins \
         over both.",
    ),
    Key::new(
        "growth-time",
        Kind::Duration,
        "How long a crop takes from seed to ripe, outside regions that have `regrow`.",
    ),
    Key::new(
        "drops-expire-after",
        Kind::Duration,
        "How long a dropped item lasts.",
    ),
    Key::new(
        "check-movement",
        Kind::Switch,
        "Puts back players who fly or walk through walls.",
    )
    .default("true"),
    Key::new(
        "regions",
        Kind::Entries("id", &Kind::Section(REGION_KEYS)),
        "The regions, each under an id that you choose.",
    )
    .guarded(),
];

#[derive(Default)]
pub(crate) struct WorldConfig {
    pub(crate) base: BaseSettings,
    pub(crate) day_length: Duration,
    pub(crate) spawn: Option<BlockPos>,
    pub(crate) growth_time: Duration,
    pub(crate) drop_life: Duration,
    pub(crate) checks_movement: bool,
    /// Smallest first.
    pub(crate) regions: Vec<Region>,
}

impl Config for WorldConfig {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, KEYS, |file| {
            let base = read_base(file);
            let regions = file.get("regions").definitions().into_iter();
            let mut regions: Vec<_> = regions
                .filter_map(|(id, region)| Region::read(id, &region, &base.name))
                .collect();
            regions.sort_by_key(|region| region.area.volume());
            Self {
                spawn: Some(file.get("spawn"))
                    .filter(|spawn| !spawn.is_empty())
                    .and_then(|spawn| spawn.optional()),
                day_length: file.leniently("day-length", Field::or_default),
                growth_time: file.get("growth-time").or_default(),
                drop_life: file.get("drops-expire-after").or_default(),
                checks_movement: file.get("check-movement").or_default(),
                regions,
                base,
            }
        })
    }
}

/// The base world cannot change under a running server, so a reload keeps the one that is open.
fn read_base(file: &Field) -> BaseSettings {
    let light = file.leniently("light", |light| light.choice("light", &LIGHTS));
    let written = BaseSettings {
        name: read_base_name(&file.get("base")),
        replacements: file.leniently("replace", read_replacements),
        light: light.unwrap_or_default(),
        is_larger: file.world().config::<GameRules>().has_larger_village,
    };
    let Some(open) = terrain::base_settings(file.world()) else {
        return written;
    };
    for (key, is_as_open) in [
        ("base", written.name == open.name),
        ("replace", written.replacements == open.replacements),
        ("light", written.light == open.light),
    ] {
        if !is_as_open {
            file.get(key).warn("takes effect at the next start");
        }
    }
    open.clone()
}

fn read_base_name(field: &Field) -> String {
    let name = base_world::tidy(&field.or_default::<String>());
    if name.eq_ignore_ascii_case(STARTER) {
        return STARTER.to_owned();
    }
    let root = field.world().resource::<Folder>().root();
    if !is_inside_folder(&name) {
        field.error("write the name of a world folder or a .schem file inside the server folder");
    } else if let Err(cause) = Map::check_path(&root.join(&name)) {
        field.error(format!("`{name}` {cause}"));
    }
    name
}

/// Whether a path leads only downwards.
pub(crate) fn is_inside_folder(path: &str) -> bool {
    let mut parts = Path::new(path).components();
    !path.is_empty() && parts.all(|part| matches!(part, Component::Normal(_)))
}

fn read_replacements(field: &Field) -> Replacements {
    let mut replacements = Replacements::default();
    for (saved_name, block) in field.entries() {
        if let Some(block) = block.required() {
            replacements.insert(saved_name, block);
        }
    }
    replacements
}

impl WorldConfig {
    pub(crate) fn region(&self, id: &str) -> Option<&Region> {
        self.regions.iter().find(|region| region.id == id)
    }

    /// The region that decides at a place, which is the smallest that holds it.
    pub(crate) fn region_at(&self, position: BlockPos) -> Option<&Region> {
        self.regions
            .iter()
            .find(|region| region.area.contains(position))
    }
}

/// Opens the base world that the file names.
pub(crate) fn open_base_world(world: &mut World, _: &StartEvent) {
    let config = world.config::<WorldConfig>();
    let fault = terrain::open(world, config.base.clone());
    let is_chosen = config.spawn.is_some() || ThisServer.has(world, &terrain::key(world, "spawn"));
    if let Some(fault) = fault.filter(|_| !is_chosen) {
        tracing::warn!("{fault}, so players start on the nearest ground; /setspawn moves it");
    }
}

pub(crate) fn base_name(world: &World) -> String {
    world.config::<WorldConfig>().base.name.clone()
}

pub(crate) fn region_ids(world: &World) -> Vec<String> {
    let config = world.config::<WorldConfig>();
    config.regions.iter().map(|it| it.id.clone()).collect()
}

/// The id of the region that decides at a place.
pub(crate) fn region_id_at(world: &World, position: BlockPos) -> Option<String> {
    let config = world.config::<WorldConfig>();
    Some(config.region_at(position)?.id.clone())
}
