//! `warps.yml`, and the menu that lists it.

use rungstone_core::menus::{Entry, Menu, Offer, Page, Viewer};
use rungstone_core::model::minecraft::{DVec3, ItemKind};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Bill, Terms};
use rungstone_core::state::base_world;

pub(super) const FILE: &str = "modules/travel/warps.yml";
pub(super) const MENU: &str = "travel.warps";
pub(super) const TOTAL: &str = "travel.warped";
const DIRECTIONS: [(&str, f32); 4] = [
    ("south", 0.0),
    ("west", 90.0),
    ("north", 180.0),
    ("east", 270.0),
];

const KEYS: &[Key] = &[Key::new(
    "warps",
    Kind::Entries("id", &Kind::Section(WARP)),
    "The warps, each under an id that you choose.",
)];

const WARP: &[Key] = &[
    Key::new(
        "at",
        Kind::Position,
        "Where a player's feet arrive, as `x,y,z`.",
    )
    .required(),
    Key::new(
        "facing",
        Kind::Text,
        "The way that they then look: `north`, `east`, `south`, `west`, or degrees from south.",
    )
    .otherwise("as before"),
    Key::new(
        "base",
        Kind::Text,
        "The warp exists only in this base world.",
    )
    .otherwise("every base world"),
    Key::include(Offer::KEYS, "How it looks, and what it needs and costs."),
];

#[derive(Default)]
pub(super) struct Warps(Vec<Warp>);

pub(super) struct Warp {
    pub(super) offer: Offer,
    pub(super) position: DVec3,
    pub(super) yaw: Option<f32>,
    base: Option<String>,
}

impl Warps {
    /// Those of the base world that is in use.
    pub(super) fn here(&self, world: &World) -> Vec<&Warp> {
        let is_here = |warp: &&Warp| {
            warp.base
                .as_ref()
                .is_none_or(|it| base_world::is_called(world, it))
        };
        self.0.iter().filter(is_here).collect()
    }
}

impl Warp {
    pub(super) fn check(&self, world: &World, player: Player) -> Result<Bill, Notice> {
        let last_use = format!("travel.warp.{}.last", self.offer.id);
        Ok(self
            .offer
            .gate
            .check(world, player, Terms::with_cooldown(&last_use))?)
    }
}

impl Config for Warps {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, KEYS, |file| {
            let mut warps = Vec::new();
            for (id, field, lock) in file.get("warps").isolated_definitions() {
                warps.push(Warp {
                    offer: Offer::read(id, &field, lock, ItemKind::EnderPearl),
                    position: field.get("at").required().unwrap_or_default(),
                    yaw: field.get("facing").parse(parse_facing),
                    base: field.get("base").optional(),
                });
            }
            Self(warps)
        })
    }
}

fn parse_facing(text: &str) -> Result<f32, String> {
    let named = DIRECTIONS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text));
    let degrees = || text.parse().ok().filter(|yaw: &f32| yaw.abs() <= 360.0);
    let yaw = named.map(|&(_, yaw)| yaw).or_else(degrees);
    yaw.ok_or_else(|| format!("`{text}` is no direction; write `north`, or degrees such as 90"))
}

pub(super) fn warp_ids(world: &World) -> Vec<String> {
    let warps = world.config::<Warps>();
    warps
        .here(world)
        .iter()
        .map(|warp| warp.offer.id.clone())
        .collect()
}

pub(super) fn uses_of(id: &str) -> String {
    format!("travel.warp.{id}.used")
}

pub(super) fn counters(world: &World) -> Vec<String> {
    let warps = world.config::<Warps>();
    let of_each = warps.0.iter().map(|warp| uses_of(&warp.offer.id));
    of_each.chain([TOTAL.to_owned()]).collect()
}

pub(super) fn menu() -> Menu {
    Menu::new(MENU, "modules/travel/menus/warps.yml").paged_list("warps", Offer::STATES, entries)
}

fn entries(world: &World, viewer: &Viewer, page: &mut Page) -> Vec<Entry> {
    let entry = |warp: &Warp| {
        let verdict = warp.check(world, viewer.player).map(drop);
        warp.offer.entry(world, viewer, Styled::default(), verdict)
    };
    let warps = world.config::<Warps>();
    page.of(warps.here(world)).map(entry).collect()
}
