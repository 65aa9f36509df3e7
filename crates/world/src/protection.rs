//! The one test of whether a block may change, and of who may walk into a region.

use rungstone_core::access::{ground, permissions};
use rungstone_core::model::minecraft::{Area, BlockKind, BlockPos, ChunkPos, DVec3, block_of};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{PriceMultiplier, Refusal, Terms};
use rungstone_core::state::bound_blocks::is_bound;

use crate::config::{Region, WorldConfig};

/// Passes every rule and gate of every region.
const BYPASS: &str = "rungstone.build";
/// In blocks. A long step is looked at this often, so that it cannot jump a thin region.
const STRIDE: f64 = 0.5;

/// What would change a block. Staff commands are not among these: they change anything.
#[derive(Clone, Copy)]
pub(crate) enum ChangeCause {
    Breaker(Player, BlockKind),
    Builder(Player, BlockKind),
    /// The block there grows into it, joins it or stops holding it up.
    Neighbour(BlockPos),
}

pub(crate) fn may_change(world: &World, at: BlockPos, cause: ChangeCause) -> bool {
    check_change(world, at, cause).is_ok()
}

pub(crate) fn check_change(world: &World, at: BlockPos, cause: ChangeCause) -> Outcome {
    let config = world.config::<WorldConfig>();
    let allow_if = |is_allowed: bool| is_allowed.then_some(()).ok_or_else(protected);
    allow_if(!is_bound(world, at))?;
    let Some(region) = config.region_at(at) else {
        return match cause {
            ChangeCause::Breaker(player, _) | ChangeCause::Builder(player, _) => {
                ground::check_land(world, player, at)
                    .or_else(|refusal| unless_bypassing(world, player, refusal))
            }
            ChangeCause::Neighbour(source) => {
                let is_near = ChunkPos::from_block_pos(source) == ChunkPos::from_block_pos(at);
                let is_alike = |owner| ground::owner_at(world, source) == Some(owner);
                allow_if(is_near || ground::owner_at(world, at).is_none_or(is_alike))
            }
        };
    };
    let (player, kind, allowed) = match cause {
        ChangeCause::Breaker(player, kind) => (player, kind, &region.breaks),
        ChangeCause::Builder(player, kind) => (player, kind, &region.builds),
        ChangeCause::Neighbour(source) => {
            let source_region = config.region_at(source);
            return allow_if(source_region.is_some_and(|other| other.id == region.id));
        }
    };
    // A region inside a gated one is behind that gate too.
    let around = config
        .regions
        .iter()
        .filter(|region| region.area.contains(at));
    let verdict = if allowed.includes(kind) {
        check_gates(world, player, around)
    } else {
        Err(protected())
    };
    verdict.or_else(|refusal| unless_bypassing(world, player, refusal))
}

/// Checks the gate of each closed region that a move enters. Whoever is inside already may walk
/// about, and out.
pub(crate) fn check_entry(world: &World, player: Player, from: DVec3, to: DVec3) -> Outcome {
    if block_of(from) == block_of(to) {
        return Ok(());
    }
    let strides = (from.distance(to) / STRIDE).ceil();
    let way = (1..=strides as u32).map(|stride| from.lerp(to, f64::from(stride) / strides));
    let is_entered = |region: &&Region| {
        !region.is_open_to_walkers
            && !is_in(region, from)
            && way.clone().any(|feet| is_in(region, feet))
    };
    let config = world.config::<WorldConfig>();
    let entered = config.regions.iter().filter(is_entered);
    check_gates(world, player, entered).or_else(|refusal| unless_bypassing(world, player, refusal))
}

/// Checks the gate of each closed region that a teleport would end in.
pub(crate) fn check_arrival(world: &World, player: Player, feet: DVec3) -> Outcome {
    let config = world.config::<WorldConfig>();
    let closed = config
        .regions
        .iter()
        .filter(|it| !it.is_open_to_walkers && is_in(it, feet));
    check_gates(world, player, closed).or_else(|refusal| unless_bypassing(world, player, refusal))
}

pub(crate) fn has_region(world: &World, area: Area) -> bool {
    let config = world.config::<WorldConfig>();
    config
        .regions
        .iter()
        .any(|it| it.area.overlap(area).is_some())
}

fn is_in(region: &Region, feet: DVec3) -> bool {
    let parts = [feet, feet + DVec3::Y];
    parts
        .into_iter()
        .any(|part| region.area.contains(block_of(part)))
}

fn check_gates<'a>(
    world: &World,
    player: Player,
    regions: impl Iterator<Item = &'a Region>,
) -> Outcome {
    for region in regions {
        check_gate(world, player, region)?;
    }
    Ok(())
}

/// A refusal is one line, since it is shown above the hotbar.
fn check_gate(world: &World, player: Player, region: &Region) -> Outcome {
    match region.gate.check(world, player, Terms::default()) {
        Ok(_nothing_is_charged) => Ok(()),
        Err(Refusal::Unmet(_)) => {
            let (progress, _) = region
                .gate
                .measure(world, player, PriceMultiplier::default());
            let first = progress
                .iter()
                .find(|requirement| !requirement.is_met())
                .ok_or_else(protected)?;
            Err(notice("world.gated").with("requirement", first.line(world, player)))
        }
        Err(Refusal::Denied) => Err(Refusal::Denied.into()),
        Err(_) => Err(protected()),
    }
}

fn unless_bypassing(world: &World, player: Player, refusal: Notice) -> Outcome {
    if permissions::has(world, player, BYPASS) {
        Ok(())
    } else {
        Err(refusal)
    }
}

fn protected() -> Notice {
    notice("world.protected")
}
