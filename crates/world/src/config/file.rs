//! Reads `modules/world/config.yml`.

use std::time::Duration;

use rungstone_core::config::{Folder, Key, Kind, is_id};
use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::StartEvent;

use super::regions::{REGION_KEYS, Region};
use crate::terrain::{self, STARTER};

const KEYS: &[Key] = &[
    Key::new(
        "base",
        Kind::Text,
        "`starter`, or the name of a 1.20.1 world folder inside the server folder, without dots \
         or spaces. A change takes effect at the next start.",
    )
    .default(STARTER)
    .guarded(),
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
    /// `starter`, or an Anvil folder in the server folder.
    pub(crate) base: String,
    pub(crate) spawn: Option<BlockPos>,
    pub(crate) growth_time: Duration,
    pub(crate) drop_life: Duration,
    pub(crate) checks_movement: bool,
    /// Smallest first.
    pub(crate) regions: Vec<Region>,
}

impl Config for WorldConfig {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/world/config.yml", KEYS, |file| {
            let base = read_base(&file.get("base"));
            let regions = file.get("regions").definitions().into_iter();
            let mut regions: Vec<_> = regions
                .filter_map(|(id, region)| Region::read(id, &region, &base))
                .collect();
            regions.sort_by_key(|region| region.area.volume());
            Self {
                spawn: Some(file.get("spawn"))
                    .filter(|spawn| !spawn.is_empty())
                    .and_then(|spawn| spawn.optional()),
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
fn read_base(field: &Field) -> String {
    let written = field.or_default::<String>().trim().to_owned();
    let base = if written.eq_ignore_ascii_case(STARTER) {
        STARTER.to_owned()
    } else {
        written
    };
    let regions = field
        .world()
        .resource::<Folder>()
        .root()
        .join(&base)
        .join("region");
    if !is_id(&base) {
        field.error("write the name of a folder inside the server folder, without dots or spaces");
    } else if base != STARTER && !regions.is_dir() {
        field.error(format!(
            "{} is not there, so this is not an Anvil world",
            regions.display()
        ));
    }
    match terrain::base_name(field.world()) {
        Some(open) if open != base => {
            field.warn("takes effect at the next start");
            open.to_owned()
        }
        _ => base,
    }
}

impl WorldConfig {
    /// The region that decides at a place, which is the smallest that holds it.
    pub(crate) fn region_at(&self, position: BlockPos) -> Option<&Region> {
        self.regions
            .iter()
            .find(|region| region.area.contains(position))
    }
}

/// Opens the base world that the file names.
pub(crate) fn open_base_world(world: &mut World, _: &StartEvent) {
    let name = world.config::<WorldConfig>().base.clone();
    terrain::open(world, name);
}

/// The id of the region that decides at a place.
pub(crate) fn region_id_at(world: &World, position: BlockPos) -> Option<String> {
    let config = world.config::<WorldConfig>();
    Some(config.region_at(position)?.id.clone())
}
