//! The multiplier that a player has from their groups: the highest of them.

use bevy_ecs::world::World;
use rust_decimal::Decimal;

use super::grants;
use super::groups::{self, DeclaredGroups};
use super::multipliers::Multiplier;
use crate::config::Configs;
use crate::model::minecraft::{ItemKind, title};
use crate::state::player::Player;
use crate::text::messages::notice;

pub(super) fn of(world: &World, player: Player) -> Option<Multiplier> {
    Some(Multiplier {
        factor: best(world, player)?.0,
        icon: ItemKind::NameTag,
        origin: |world, player| {
            let (_, group) = best(world, player).unwrap_or_default();
            notice("core.group-multiplier")
                .with("group", title(&group))
                .bare(world)
        },
    })
}

fn best(world: &World, player: Player) -> Option<(Decimal, String)> {
    let declared = world.config::<DeclaredGroups>();
    // This runs for every payment, and most servers have no such group.
    declared.0.values().find_map(|group| group.multiplier)?;
    let own = groups::inherited(world, grants::groups(world, player)).into_iter();
    own.filter_map(|id| Some((declared.0.get(&id)?.multiplier?, id)))
        .max()
}
