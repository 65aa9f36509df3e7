//! The one test of whether a block may change, and of who may walk into a region.

use rungstone_core::fixtures::is_fixture;
use rungstone_core::gate::{Markup, Refusal, Terms};
use rungstone_core::minecraft::{BlockKind, BlockPos, DVec3, block_of};
use rungstone_core::permissions;
use rungstone_core::prelude::*;

use crate::config::{Allowed, Region, WorldConfig};

/// Passes every rule and gate of every region.
const BYPASS: &str = "rungstone.build";
/// In blocks. A long step is looked at this often, so that it cannot jump a thin region.
const STRIDE: f64 = 0.5;

/// What would change a block. Staff commands are not among these: they change anything.
#[derive(Clone, Copy)]
pub(crate) enum Changer<'a> {
    Breaker(Player, BlockKind),
    Builder(Player, BlockKind),
    /// The block there grows into it, joins it or stops holding it up.
    Neighbour(BlockPos),
    Refill(&'a Region),
}

pub(crate) fn may_change(world: &World, at: BlockPos, changer: Changer) -> bool {
    check_change(world, at, changer).is_ok()
}

pub(crate) fn check_change(world: &World, at: BlockPos, changer: Changer) -> Outcome {
    let settings = world.config::<WorldConfig>();
    let allow_if = |is_allowed: bool| is_allowed.then_some(()).ok_or_else(protected);
    allow_if(!is_fixture(world, at))?;
    let Some(region) = settings.region_at(at) else {
        return Ok(());
    };
    let (player, kind, allowed) = match changer {
        Changer::Breaker(player, kind) => (player, kind, &region.breaks),
        Changer::Builder(player, kind) => (player, kind, &region.builds),
        Changer::Neighbour(source) => {
            return allow_if(
                settings
                    .region_at(source)
                    .is_some_and(|it| it.id == region.id),
            );
        }
        Changer::Refill(mine) => return allow_if(region.area.volume() >= mine.area.volume()),
    };
    let is_listed = match allowed {
        Allowed::Everything => true,
        Allowed::Only(kinds) => kinds.contains(&kind),
    };
    // A region inside a gated one is behind that gate too.
    let mut around = settings
        .regions
        .iter()
        .filter(|region| region.area.contains(at));
    allow_if(is_listed)
        .and_then(|()| around.try_for_each(|region| check_gate(world, player, region)))
        .or_else(|refusal| unless_bypassing(world, player, refusal))
}

/// Whoever is inside already may walk about, and out.
pub(crate) fn check_entry(world: &World, player: Player, from: DVec3, to: DVec3) -> Outcome {
    if block_of(from) == block_of(to) {
        return Ok(());
    }
    let strides = (from.distance(to) / STRIDE).ceil();
    let way = (1..=strides as u32).map(|stride| from.lerp(to, f64::from(stride) / strides));
    let is_in = |region: &Region, feet: DVec3| {
        [feet, feet + DVec3::Y]
            .into_iter()
            .any(|part| region.area.contains(block_of(part)))
    };
    let is_entered = |region: &&Region| {
        !region.is_open_to_walkers
            && !is_in(region, from)
            && way.clone().any(|it| is_in(region, it))
    };
    let settings = world.config::<WorldConfig>();
    let mut entered = settings.regions.iter().filter(is_entered);
    entered
        .try_for_each(|region| check_gate(world, player, region))
        .or_else(|refusal| unless_bypassing(world, player, refusal))
}

/// A refusal is one line, since it is shown above the hotbar.
fn check_gate(world: &World, player: Player, region: &Region) -> Outcome {
    match region.gate.check(world, player, Terms::default()) {
        Ok(_nothing_is_charged) => Ok(()),
        Err(Refusal::Unmet(_)) => {
            let (progress, _) = region.gate.measure(world, player, Markup::default());
            let first = progress
                .iter()
                .find(|it| !it.is_met())
                .ok_or_else(protected)?;
            Err(notice("world.gated").with("requirement", first.line(world, player)))
        }
        Err(Refusal::Denied) => Err(Refusal::Denied.into()),
        Err(_) => Err(protected()),
    }
}

fn unless_bypassing(world: &World, player: Player, refusal: Notice) -> Outcome {
    if permissions::holds(world, player, BYPASS) {
        Ok(())
    } else {
        Err(refusal)
    }
}

fn protected() -> Notice {
    notice("world.protected")
}
