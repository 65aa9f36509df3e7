//! Boxes of the world with rules of their own. Where they overlap, the smallest decides.

use std::collections::HashMap;
use std::time::Duration;

use rungstone_core::model::minecraft::{Area, BlockKind, BlockPos, DVec3, EntityKind, Named};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::SecondEvent;
use rungstone_core::runtime::random::Random;
use rungstone_core::state::player;
use valence::prelude::Resource;

use crate::config::Settings;
use crate::protection::{self, Changer};
use crate::terrain::{self, Change};
use crate::{mobs, players};

/// As many as `/fill` takes.
pub(crate) const MAX_BLOCKS_AT_ONCE: i64 = 32_768;
const MAX_MOBS: usize = 200;

fn top_over(area: Area, feet: DVec3) -> DVec3 {
    DVec3 {
        y: f64::from(area.high.y + 1),
        ..feet
    }
}

pub(crate) struct Region {
    pub(crate) id: String,
    pub(crate) area: Area,
    pub(crate) breaks: Allowed,
    pub(crate) builds: Allowed,
    pub(crate) gate: Gate,
    /// If not, the gate also decides who may walk in.
    pub(crate) is_open_to_walkers: bool,
    /// How long a broken block takes to be back, and a crop to be ripe again.
    pub(crate) regrow: Option<Duration>,
    refill: Option<Refill>,
    pub(crate) herd: Option<Herd>,
}

pub(crate) enum Allowed {
    Everything,
    Only(Vec<BlockKind>),
}

struct Refill {
    every: Duration,
    /// Each with its weight.
    blocks: Vec<(BlockKind, u32)>,
}

pub(crate) struct Herd {
    pub(crate) kinds: Vec<EntityKind>,
    pub(crate) cap: usize,
    pub(crate) every: Duration,
}

impl Region {
    /// `None` for one that belongs to another base world.
    pub(crate) fn read(id: String, field: &Field, base: &str) -> Option<Self> {
        let is_here = field
            .get("base")
            .optional::<String>()
            .is_none_or(|it| it.trim().eq_ignore_ascii_case(base));
        let gate = Gate::read_conditions(field);
        let region = Self {
            id,
            is_open_to_walkers: read_enter(field, &gate),
            gate,
            area: rungstone_core::config::read_area(field),
            breaks: field.get("break").or(Allowed::Only(Vec::new())),
            builds: field.get("build").or(Allowed::Only(Vec::new())),
            regrow: field.guarded("regrow").optional(),
            refill: field.guarded("refill").optional(),
            herd: field.get("mobs").optional(),
        };
        if region.refill.is_some() && region.area.volume() > MAX_BLOCKS_AT_ONCE {
            field.get("refill").error(format!(
                "a region that refills holds at most {MAX_BLOCKS_AT_ONCE} blocks"
            ));
        }
        is_here.then_some(region)
    }
}

/// A value that cannot be read shuts the region.
fn read_enter(region: &Field, gate: &Gate) -> bool {
    let field = region.forgiving("enter", &gate.lock);
    let is_open = !field.is_set() || field.or(false);
    if !is_open && gate.permission.is_none() && gate.requirements.is_empty() {
        field.warn("keeps nobody out, since the region has no `permission` and no `requirements`");
    }
    is_open
}

impl Read for Allowed {
    fn read(field: &Field) -> Option<Self> {
        let is_switch =
            |text: &str| ["true", "false", "yes", "no"].contains(&text.to_lowercase().as_str());
        match field.list().as_slice() {
            [one] if is_switch(one.text()?) => Some(if one.required()? {
                Self::Everything
            } else {
                Self::Only(Vec::new())
            }),
            _ => field.required().map(Self::Only),
        }
    }
}

impl Read for Refill {
    fn read(field: &Field) -> Option<Self> {
        let weighted = |(name, weight): (&str, Field)| {
            BlockKind::from_name(name)
                .map_err(|cause| weight.error(cause))
                .ok()
                .zip(weight.required())
        };
        let blocks: Vec<_> = field
            .get("blocks")
            .entries()
            .into_iter()
            .filter_map(weighted)
            .collect();
        if blocks.iter().all(|(_, weight)| *weight == 0) {
            field
                .get("blocks")
                .error("needs a block with a weight above 0");
        }
        Some(Self {
            every: field.get("every").required()?,
            blocks,
        })
    }
}

impl Read for Herd {
    fn read(field: &Field) -> Option<Self> {
        let kinds: Vec<EntityKind> = field.get("types").required().unwrap_or_default();
        for kind in kinds.iter().filter(|kind| !mobs::is_mob(**kind)) {
            field
                .get("types")
                .error(format!("`{}` is not a mob", kind.key()));
        }
        let every = field.get("every").or(Duration::from_secs(5));
        Some(Self {
            kinds,
            every,
            cap: field.get("cap").needed().within(0..=MAX_MOBS)?,
        })
    }
}

impl Settings {
    pub(crate) fn region_at(&self, position: BlockPos) -> Option<&Region> {
        self.regions
            .iter()
            .find(|region| region.area.contains(position))
    }
}

/// Where someone who left from `feet` comes back: on top, if the place may have refilled since.
pub(crate) fn safe_return(world: &World, feet: DVec3) -> DVec3 {
    let settings = world.config::<Settings>();
    let mut mines = settings
        .regions
        .iter()
        .filter(|it| it.refill.is_some())
        .map(|it| it.area);
    mines
        .find(|area| area.contains(BlockPos::from_pos(feet)))
        .map_or(feet, |area| top_over(area, feet))
}

/// The uptime at which each region is next looked at.
#[derive(Resource, Default)]
pub(crate) struct Refills(HashMap<String, Duration>);

pub(crate) fn refill(world: &mut World, _: &SecondEvent) {
    let (settings, now) = (world.config::<Settings>(), clock::uptime(world));
    for region in &settings.regions {
        let Some(refill) = &region.refill else {
            continue;
        };
        let is_due = world
            .resource::<Refills>()
            .0
            .get(&region.id)
            .is_none_or(|due| *due <= now);
        // Part of a region that nobody is near is not loaded, and it waits until it is.
        let look = || {
            let blocks = region
                .area
                .blocks()
                .map(|at| Some((at, terrain::block(world, at)?)));
            blocks.collect::<Option<Vec<_>>>()
        };
        let Some(mut blocks) = is_due.then(look).flatten() else {
            continue;
        };
        world
            .resource_mut::<Refills>()
            .0
            .insert(region.id.clone(), now + refill.every);
        blocks.retain(|&(at, _)| protection::may_change(world, at, Changer::Refill(region)));
        if blocks.iter().any(|(_, block)| block.is_air()) {
            refill.run(world, region.area, blocks.into_iter().map(|(at, _)| at));
        }
    }
}

impl Refill {
    /// What players built there stays, and whoever is inside is lifted out.
    fn run(&self, world: &mut World, area: Area, places: impl Iterator<Item = BlockPos>) {
        for position in places {
            let drawn = world
                .resource_mut::<Random>()
                .weighted(&self.blocks, |it| it.1.into());
            if let Some((kind, _)) = drawn.filter(|_| !terrain::is_placed(world, position)) {
                terrain::set(world, position, Change::natural(kind.to_state()));
            }
        }
        for player in player::online(world).to_vec() {
            let Some(feet) = player.presence(world).map(|it| it.position) else {
                continue;
            };
            if area.contains(BlockPos::from_pos(feet)) {
                players::teleport(world, player, top_over(area, feet), None);
                notice("world.refilled").send(world, player);
            }
        }
    }
}
